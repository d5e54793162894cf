package actors

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomColliders mixes sizes, kinds and layers around one place, some on whole numbers so that edges
// meet each other and the cells'.
func randomColliders(r *rand.Rand) []*Collider {
	pick := func(from ...float64) float64 { return from[r.IntN(len(from))] }
	scale := pick(1, 1, 1, 1e-9, 1e9)
	origin, spread := pick(0, 0, -1e6, 1e13)*scale, pick(10, 100, 2000)*scale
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
	colliders := make([]*Collider, r.IntN(150))
	for i := range colliders {
		c := &Collider{Figure: Figure{Radius: size()}}
		c.place, c.actorID = &Place{coordinate(), coordinate(), pick(0, 7*r.Float64())}, uint64(i)
		switch r.IntN(20) {
		case 0:
			c.Radius = pick(math.Inf(1), math.NaN(), 1e40)
		case 1, 2, 3:
			c.Layer, c.Mask = Layers{Numbered: r.Uint64N(4)}, Layers{Numbered: r.Uint64N(4)}
		case 4, 5, 6, 7, 8, 9:
			c.W, c.H = size(), size()
		}
		colliders[i] = c
	}
	return colliders
}

func bruteForce(colliders []*Collider) (found []uint64) {
	for i, first := range colliders {
		for j := i + 1; j < len(colliders); j++ {
			var a, b solid
			_, hasA := first.solidify(&a)
			_, hasB := colliders[j].solidify(&b)
			if hasA && hasB && a.notices(&b) && a.overlaps(&b) {
				found = append(found, uint64(i)<<32|uint64(j))
			}
		}
	}
	return found
}

func TestGridFindsWhatBruteForceDoes(t *testing.T) {
	var c contacts
	total := 0
	for seed := range uint64(1000) {
		colliders := randomColliders(rand.New(rand.NewPCG(seed, 0)))
		c.find(colliders)
		slices.Sort(c.found)
		got, want := slices.Compact(c.found), bruteForce(colliders)
		if !slices.Equal(got, want) {
			t.Fatalf("seed %d: the grid found %d pairs, and brute force %d", seed, len(got), len(want))
		}
		total += len(want)
	}
	if total < 10_000 {
		t.Errorf("only %d pairs overlapped in all", total)
	}
}

func TestFiguresOverlap(t *testing.T) {
	square, plank, disc := Figure{W: 2, H: 2}, Figure{W: 10, H: 1}, Figure{Radius: 1}
	for name, test := range map[string]struct {
		a, b     Figure
		atA, atB Place
		want     bool
	}{
		"discs":                    {disc, disc, Place{}, Place{X: 1.9}, true},
		"discs that touch":         {disc, disc, Place{}, Place{X: 2}, false},
		"tiles":                    {square, square, Place{}, Place{X: 2}, false},
		"a turned square's corner": {square, square, Place{}, Place{2.4, 0, math.Pi / 4}, true},
		"a turned square's side":   {square, square, Place{}, Place{1.8, 1.8, math.Pi / 4}, false},
		"a disc on a corner":       {square, disc, Place{}, Place{X: 1.7, Y: 1.7}, true},
		"a disc off a corner":      {square, disc, Place{}, Place{X: 1.8, Y: 1.8}, false},
		"a plank turned to a disc": {plank, disc, Place{Angle: math.Pi / 4}, Place{X: 3, Y: 3}, true},
		"a plank turned away":      {plank, disc, Place{Angle: -math.Pi / 4}, Place{X: 3, Y: 3}, false},
		"crossed planks":           {plank, plank, Place{}, Place{Angle: math.Pi / 2}, true},
		"a point in a square":      {square, Figure{}, Place{}, Place{X: 0.5}, true},
	} {
		var a, b solid
		(&Collider{Figure: test.a, seat: seat{place: &test.atA}}).solidify(&a)
		(&Collider{Figure: test.b, seat: seat{place: &test.atB}}).solidify(&b)
		if a.overlaps(&b) != test.want || b.overlaps(&a) != test.want {
			t.Errorf("%s: want %v", name, test.want)
		}
	}
}
