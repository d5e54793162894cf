package collide

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomTiles(r *rand.Rand) *Tiles {
	tiles := NewTiles(20, 18, 16, 12)
	tiles.Origin = at(float64(r.IntN(50))*0.1, -30)
	for range 70 {
		tiles.Set(r.IntN(20), r.IntN(18), Tile(1+r.IntN(2)))
	}
	for range 40 {
		tiles.Set(r.IntN(20), r.IntN(18), Tile(1+r.IntN(2)).WithSlope(r.IntN(SlopeSteps+1), r.IntN(SlopeSteps)))
	}
	return tiles
}

func TestASliderNeverEndsUpInsideAnObstacle(t *testing.T) {
	hits := 0
	for seed := range uint64(100) {
		r := rand.New(rand.NewPCG(seed, 1))
		var o Obstacles
		o.AddTiles(randomTiles(r), 0, 1, at(0, 0))
		for id := 1; id < 30; id++ {
			box := BoxAround(at(320*r.Float64(), 200*r.Float64()), at(20*r.Float64(), 5*r.Float64()))
			o.AddBlock(Block{Box: box, Layer: DefaultLayer(), ID: id, Owner: 1}, 0)
		}
		s := Slider{Center: at(160, 100), Half: at(3.3, 5), Mask: AllLayers()}
		if _, stuck := o.overlapped(&s); stuck {
			continue
		}
		for range 200 {
			if o.Slide(&s, at(r.NormFloat64(), r.NormFloat64()).Times(math.Ldexp(1, r.IntN(7)))) != NoHits() {
				hits++
			}
			box := s.box()
			for _, b := range o.blocks {
				if box.overlaps(&b.Box) {
					t.Fatalf("seed %d: %v is inside %v", seed, box, b.Box)
				}
			}
			if around, stuck := o.overlapped(&s); stuck {
				t.Fatalf("seed %d: %v is inside %v", seed, box, around)
			}
		}
	}
	if hits < 1000 {
		t.Errorf("only %d moves hit anything", hits)
	}
}

func TestASliderCrossesTheSeamsOfAFloor(t *testing.T) {
	tiles := NewTiles(100, 1, 0.7, 0.7)
	tiles.Origin = at(0.1, 0.3)
	for column := range 100 {
		tiles.Set(column, 0, Solid)
	}
	var o Obstacles
	o.AddTiles(tiles, 7, 1, at(0, 0))
	s := Slider{Center: at(1, -1e9), Half: at(0.3, 0.45), Mask: AllLayers()}
	for i := range 500 {
		if hits := o.Slide(&s, at(0.1, 1e10)); hits != (Hits{7, NoHit, NoHit, NoHit}) {
			t.Fatalf("move %d hit %v", i, hits)
		}
	}
}

func TestARayAtTilesHitsWhatItWouldAtEachBox(t *testing.T) {
	hits := 0
	for seed := range uint64(3000) {
		r := rand.New(rand.NewPCG(seed, 2))
		tiles := randomTiles(r)
		from, to := at(500*r.Float64()-90, 400*r.Float64()-130), at(500*r.Float64()-90, 400*r.Float64()-130)
		if seed%5 == 0 {
			to.X = from.X
		}
		if column, row, right, bottom := tiles.CellsIn(BoxAround(from, at(0, 0))); right >= 0 && bottom >= 0 {
			tiles.Set(column, row, Empty)
		}
		got, want := NewRay(from, to), NewRay(from, to)
		if hit, _ := got.CastAtTiles(tiles); hit {
			hits++
		}
		for i, tile := range tiles.cells {
			if tile != Empty {
				var b Block
				tiles.shape(&b, i%20, i/20)
				want.CastAtBlock(&b)
			}
		}
		if math.Abs(got.Fraction-want.Fraction) > 1e-9 || got.Normal != want.Normal {
			t.Fatalf("seed %d: got %+v, want %+v", seed, got, want)
		}
	}
	if hits < 1000 {
		t.Errorf("only %d rays hit anything", hits)
	}
}

func TestARayHitsShapes(t *testing.T) {
	for name, test := range map[string]struct {
		shape Shape
		x     float64
	}{
		"a circle":        {Circle(at(10, 0), 2), 8},
		"a turned plank":  {Rectangle(at(10, 0), 8, 2, math.Pi/2), 9},
		"one behind":      {Circle(at(-10, 0), 2), 20},
		"one around it":   {Circle(at(0, 0), 2), 20},
		"one beyond it":   {Rectangle(at(30, 0), 2, 2, 0), 20},
		"one to the side": {Circle(at(10, 3), 2), 20},
	} {
		ray := NewRay(at(0, 0), at(20, 0))
		if hit := ray.CastAtShape(&test.shape); hit != (test.x < 20) || math.Abs(ray.Point().X-test.x) > 1e-9 ||
			hit && math.Abs(ray.Normal.X+1) > 1e-9 {
			t.Errorf("%s: %+v", name, ray)
		}
	}
}
