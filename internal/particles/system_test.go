package particles

import (
	"math"
	"slices"
	"testing"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
)

func lasting(capacity int, seconds float64) *System {
	s := New(capacity, 1)
	s.Lifetime = Range{seconds, seconds}
	return s
}

func looks(s *System) []Look { return slices.Collect(s.Looks(geom.Rect{W: 2, H: 2})) }

func TestAnEmitterKeepsItsRateAndThenStops(t *testing.T) {
	s := lasting(1000, 10)
	s.Rate = 25
	s.SetDuration(2)
	for range 64 {
		s.Update(1.0 / 64)
	}
	if s.Pause(); s.Count() != 24 && s.Count() != 25 || !s.IsPaused() {
		t.Errorf("after a second there are %d", s.Count())
	}
	s.Start()
	for range 200 {
		s.Update(1.0 / 64)
	}
	if s.Count() != 50 || !s.IsStopped() {
		t.Errorf("in the end there are %d", s.Count())
	}
	if s.Update(10); s.Count() != 0 {
		t.Errorf("%d outlived their lifetime", s.Count())
	}
}

func TestAnyRateStopsAtTheCapacityOrTheMemoryAllowed(t *testing.T) {
	for _, rate := range []float64{1e300, math.Inf(1)} {
		s := lasting(100, 1)
		s.Rate = rate
		if s.Update(0.1); s.Count() != 100 {
			t.Errorf("at a rate of %v there are %d", rate, s.Count())
		}
	}
	s, allowed := lasting(1<<30, 1), 100_000
	s.MayGrow = func(bytes int) bool {
		allowed -= bytes
		return allowed >= 0
	}
	if s.Emit(1 << 30); s.Count() == 0 || s.Bytes() > 100_000 {
		t.Errorf("%d particles take %d bytes", s.Count(), s.Bytes())
	}
}

func TestAParticleChangesDuringItsLife(t *testing.T) {
	s := lasting(1, 2)
	s.Speed, s.AccelerationY, s.Offset = Range{10, 10}, Range{4, 4}, geom.Point{X: 1, Y: 1}
	s.Sizes, s.Colors = []float64{1, 5}, []gfx.Color{{R: 1, A: 1}, {B: 1}}
	s.Frames = []geom.Rect{{X: 0}, {X: 8}, {X: 16}}
	s.Emit(1)
	s.Update(1)
	want := Look{geom.Rect{X: 8}, geom.Transform{A: 3, D: 3, X: 7, Y: 1}, gfx.Color{R: 0.5, B: 0.5, A: 0.5}}
	if got := looks(s)[0]; got != want {
		t.Errorf("got %+v", got)
	}
}

func TestParticlesAreBornInTheirArea(t *testing.T) {
	for distribution, fits := range map[Distribution]func(x, y float64) bool{
		Uniform:         func(x, y float64) bool { return x <= 1 && y <= 1 },
		Ellipse:         func(x, y float64) bool { return x*x+y*y <= 1 },
		BorderEllipse:   func(x, y float64) bool { return math.Abs(x*x+y*y-1) < 1e-9 },
		BorderRectangle: func(x, y float64) bool { return max(x, y) == 1 },
	} {
		s := lasting(200, 1)
		s.Area = Area{Distribution: distribution, Reach: geom.Point{X: 8, Y: 2}}
		s.Emit(200)
		quadrants := map[[2]bool]bool{}
		for _, look := range looks(s) {
			quadrants[[2]bool{look.At.X > 0, look.At.Y > 0}] = true
			if !fits(math.Abs(look.At.X/8), math.Abs(look.At.Y/2)) {
				t.Fatalf("%s: one is at %v", DistributionNames()[distribution], look.At)
			}
		}
		if len(quadrants) != 4 {
			t.Errorf("%s: they are in %d quadrants", DistributionNames()[distribution], len(quadrants))
		}
	}
}

func TestBottomDrawsTheNewestFirst(t *testing.T) {
	s := lasting(3, 1)
	s.Insert = Bottom
	for x := range 3 {
		s.SetPosition(geom.Point{X: float64(x)})
		s.Emit(1)
	}
	if got := looks(s); got[0].At.X != 2 || got[2].At.X != 0 {
		t.Errorf("got %v", got)
	}
}
