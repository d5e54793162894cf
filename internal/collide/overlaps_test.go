package collide

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"sandbox/internal/geom"
)

func at(x, y float64) geom.Point { return geom.Point{X: x, Y: y} }

// randomColliders mixes sizes, kinds and layers around one place, some on whole numbers so that edges
// meet each other and the cells'.
func randomColliders(r *rand.Rand) []Collider {
	pick := func(from ...float64) float64 { return from[r.IntN(len(from))] }
	scale := pick(1, 1, 1, 1e-9, 1e9)
	origin, spread := pick(0, 0, -1e6, 1e13)*scale, pick(1, 10, 100, 2000)*scale
	size := func() float64 {
		return scale * pick(0, 1e-30, 1, 4, 8, 16, 20*r.Float64(), 20*r.Float64(), 500*r.Float64())
	}
	coordinate := func() float64 {
		if r.IntN(50) == 0 {
			return pick(math.NaN(), math.Inf(-1), 1e30, -1e300)
		}
		offset := (r.Float64() - 0.5) * spread
		return origin + pick(offset, math.Round(offset))
	}
	colliders := make([]Collider, r.IntN(150))
	perOwner, filtered := int(pick(1, 1, 3, 60)), pick(0.15, 0.9)
	for i := range colliders {
		center := at(coordinate(), coordinate())
		c := Collider{Circle(center, size()), Filter{Layer: DefaultLayer(), Unmasked: true}, uint32(i / perOwner)}
		switch r.IntN(20) {
		case 0:
			c.Shape = Circle(center, pick(math.Inf(1), math.NaN(), 1e40))
		case 1, 2, 3, 4, 5, 6:
			c.Shape = Rectangle(center, size(), size(), pick(0, 7*r.Float64()))
		}
		if r.Float64() < filtered {
			c.Filter = Filter{Layer: Layers{Numbered: r.Uint64N(4)}, Mask: Layers{Numbered: r.Uint64N(4)}}
		}
		colliders[i] = c
	}
	return colliders
}

func bruteForce(colliders []Collider) (found []Pair) {
	for i := range colliders {
		for j := range i {
			a, b := &colliders[i], &colliders[j]
			_, hasA := a.bounds()
			_, hasB := b.bounds()
			if hasA && hasB && a.Owner != b.Owner && a.notices(&b.Filter) && a.overlaps(&b.Shape) {
				found = append(found, pairOf(a.Owner, b.Owner))
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func TestFindsWhatBruteForceDoes(t *testing.T) {
	var o Overlaps
	total := 0
	for seed := range uint64(1000) {
		colliders := randomColliders(rand.New(rand.NewPCG(seed, 0)))
		got, _ := o.Find(colliders)
		if want := bruteForce(colliders); !slices.Equal(got, want) {
			t.Fatalf("seed %d: the grid found %d pairs, and brute force %d", seed, len(got), len(want))
		}
		total += len(got)
	}
	if total < 10_000 {
		t.Errorf("only %d pairs overlapped in all", total)
	}
}

func pile(count int, change func(i int, c *Collider)) []Collider {
	colliders := make([]Collider, count)
	for i := range colliders {
		colliders[i] = Collider{Circle(at(0, 0), 5), Filter{Layer: DefaultLayer(), Unmasked: true}, uint32(i)}
		change(i, &colliders[i])
	}
	return colliders
}

func TestTwoOwnersOfManyCollidersAreOnePair(t *testing.T) {
	pairs, ok := new(Overlaps).Find(pile(20_000, func(i int, c *Collider) { c.Owner = uint32(i % 2) }))
	if !ok || !slices.Equal(pairs, []Pair{pairOf(0, 1)}) {
		t.Errorf("found %d pairs, fitting: %v", len(pairs), ok)
	}
}

func TestAPileIsRefused(t *testing.T) {
	if _, ok := new(Overlaps).Find(pile(2100, func(int, *Collider) {})); ok {
		t.Error("more than MaxPairs were accepted")
	}
}

func BenchmarkBulletsThatIgnoreEachOther(b *testing.B) {
	colliders := pile(10_000, func(_ int, c *Collider) { c.Filter = Filter{Layer: Layers{Named: 1}, Mask: Layers{Named: 2}} })
	var o Overlaps
	for b.Loop() {
		o.Find(colliders)
	}
}

func TestShapesOverlap(t *testing.T) {
	square := func(x, y, angle float64) Shape { return Rectangle(at(x, y), 2, 2, angle) }
	plank := func(angle float64) Shape { return Rectangle(at(0, 0), 10, 1, angle) }
	disc := func(x, y float64) Shape { return Circle(at(x, y), 1) }
	for name, test := range map[string]struct {
		a, b Shape
		want bool
	}{
		"discs":                    {disc(0, 0), disc(1.9, 0), true},
		"discs that touch":         {disc(0, 0), disc(2, 0), false},
		"tiles":                    {square(0, 0, 0), square(2, 0, 0), false},
		"a turned square's corner": {square(0, 0, 0), square(2.4, 0, math.Pi/4), true},
		"a turned square's side":   {square(0, 0, 0), square(1.8, 1.8, math.Pi/4), false},
		"a disc on a corner":       {square(0, 0, 0), disc(1.7, 1.7), true},
		"a disc off a corner":      {square(0, 0, 0), disc(1.8, 1.8), false},
		"a plank turned to a disc": {plank(math.Pi / 4), disc(3, 3), true},
		"a plank turned away":      {plank(-math.Pi / 4), disc(3, 3), false},
		"crossed planks":           {plank(0), plank(math.Pi / 2), true},
		"a point in a square":      {square(0, 0, 0), Circle(at(0.5, 0), 0), true},
	} {
		if test.a.overlaps(&test.b) != test.want || test.b.overlaps(&test.a) != test.want {
			t.Errorf("%s: want %v", name, test.want)
		}
	}
}
