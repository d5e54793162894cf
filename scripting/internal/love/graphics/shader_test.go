package graphics

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const declarations = `extern number time = 1.0; uniform highp vec2 size = vec2(1, 2), shift[2];
	uniform Light[4] lights; extern
	Image mask; float uniformity;`

func TestUniformsAreReadFromTheCode(t *testing.T) {
	want := map[string]string{"time": "number", "size": "vec2", "shift": "vec2", "lights": "Light", "mask": "Image"}
	if diff := cmp.Diff(want, uniformsIn(declarations)); diff != "" {
		t.Error(diff)
	}
}

func FuzzUniforms(f *testing.F) {
	f.Add(declarations)
	f.Fuzz(func(t *testing.T, code string) {
		for name, kind := range uniformsIn(code) {
			if name == "" || !strings.Contains(code, kind) {
				t.Errorf("%q has the type %q", name, kind)
			}
		}
	})
}

func TestHalfPrecision(t *testing.T) {
	for half, x := range map[uint16]float64{0: 0, 0x3c00: 1, 0xc000: -2, 0x7bff: 65504, 1: math.Ldexp(1, -24)} {
		if fromHalf(half) != x || toHalf(x) != half {
			t.Errorf("%04x gives %g, and %g gives %04x", half, fromHalf(half), x, toHalf(x))
		}
	}
}
