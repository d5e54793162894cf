package easing_test

import (
	"math"
	"testing"

	"sandbox/internal/easing"
)

func TestCurvesLeadFromZeroToOneWithoutJumps(t *testing.T) {
	for _, name := range easing.Names() {
		curve, last := easing.Named(name), 0.0
		for i := range 10_001 {
			now := curve(float64(i) / 10_000)
			if !(math.Abs(now-last) < 0.02) {
				t.Fatalf("%s jumps from %g to %g at step %d", name, last, now, i)
			}
			last = now
		}
		if curve(0) != 0 || last != 1 {
			t.Errorf("%s leads from %g to %g", name, curve(0), last)
		}
	}
}

func TestValuesHalfway(t *testing.T) {
	for name, want := range map[string]float64{
		"in_quad": 0.25, "out_cubic": 0.875, "in_out_quint": 0.5, "out_sine": math.Sqrt2 / 2, "in_expo": 1.0 / 32,
		"in_back": -0.0876975, "out_elastic": 1.015625, "out_bounce": 0.765625,
	} {
		if got := easing.Named(name)(0.5); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s is %g, want %g", name, got, want)
		}
	}
	if easing.Named("in_") != nil || easing.Named("quad") != nil {
		t.Error("half a name names a curve")
	}
}
