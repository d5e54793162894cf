package portable

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"runtime"
	"testing"
)

type unary struct {
	name          string
	ours, library func(float64) float64
}

func unaries() []unary {
	return []unary{
		{"sin", Sin, math.Sin}, {"cos", Cos, math.Cos}, {"tan", Tan, math.Tan}, {"atan", Atan, math.Atan},
		{"exp", Exp, math.Exp}, {"log", Log, math.Log},
		{"sinh", Sinh, math.Sinh}, {"cosh", Cosh, math.Cosh}, {"tanh", Tanh, math.Tanh},
	}
}

func samples() []float64 {
	all := []float64{0, math.Copysign(0, -1), 1, -1, 2, -2, 0.5, -0.5, 3, -3, 1e22, -1e300, 1e-300, math.Inf(1), math.Inf(-1), math.NaN()}
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		all = append(all, math.Ldexp(float64(random.IntN(1<<30)-1<<29), random.IntN(70)-60))
	}
	return all
}

func isNear(got, want float64) bool {
	if math.IsNaN(want) {
		return math.IsNaN(got)
	}
	return math.Signbit(got) == math.Signbit(want) && (got == want || math.Abs(got/want-1) < 1e-13)
}

func TestAgreesWithPackageMath(t *testing.T) {
	for _, x := range samples() {
		for _, f := range unaries() {
			if got, want := f.ours(x), f.library(x); !isNear(got, want) {
				t.Errorf("%s(%v) = %v, want %v", f.name, x, got, want)
			}
		}
		for _, y := range samples()[:16] {
			if got, want := Pow(x, y), math.Pow(x, y); !isNear(got, want) {
				t.Errorf("%v^%v = %v, want %v", x, y, got, want)
			}
			// Package math takes the wrong side of the cut when y/x is too small for a float64.
			if got, want := Atan2(y, x), math.Atan2(y, x); !isNear(got, want) && (y/x != 0 || y == 0) {
				t.Errorf("atan2(%v, %v) = %v, want %v", y, x, got, want)
			}
		}
	}
}

// Every processor must arrive at this sum.
func TestGivesTheSameBitsEverywhere(t *testing.T) {
	hash := fnv.New64a()
	for _, x := range samples() {
		results := []float64{Pow(x, 1.7), Atan2(x, -3), Asin(x), Acos(x), Hypot(x, 0.1), LogBase(x, 3)}
		for _, f := range unaries() {
			results = append(results, f.ours(x))
		}
		for _, result := range results {
			if !math.IsNaN(result) {
				_ = binary.Write(hash, binary.LittleEndian, result)
			}
		}
	}
	if got := hash.Sum64(); got != 0x9285c5d6a83425e2 {
		t.Errorf("the results' checksum is %#x", got)
	}
}

func TestTrigonometryMatchesOldReplays(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Log("package math rounds differently here, so the checksum stands in for this test")
		return
	}
	random := rand.New(rand.NewPCG(5, 6))
	for range 50_000 {
		x := math.Ldexp(random.Float64()-0.5, random.IntN(39)-10)
		for _, f := range unaries()[:4] {
			if got, want := f.ours(x), f.library(x); got != want {
				t.Fatalf("%s(%v) = %v, want %v", f.name, x, got, want)
			}
		}
		if y := random.NormFloat64(); Atan2(y, x) != math.Atan2(y, x) {
			t.Fatalf("atan2(%v, %v) = %v, want %v", y, x, Atan2(y, x), math.Atan2(y, x))
		}
	}
}
