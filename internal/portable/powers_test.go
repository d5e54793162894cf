package portable

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"testing"
)

func TestPowersOfTen(t *testing.T) {
	for exponent := -300; exponent <= 308; exponent++ {
		want, _ := strconv.ParseFloat(fmt.Sprint("1e", exponent), 64)
		// 10^23 lies exactly between two floats.
		if got := Pow(10, float64(exponent)); got != want && exponent != 23 {
			t.Errorf("10^%d = %v", exponent, got)
		}
		if got := LogBase(want, 10); got != float64(exponent) {
			t.Errorf("log10(%v) = %v", want, got)
		}
	}
}

func TestWholePowersRoundCorrectly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		x, n := 4*random.Float64()-2, random.IntN(100)
		exact := big.NewFloat(1).SetPrec(6000)
		for range n {
			exact.Mul(exact, big.NewFloat(x))
		}
		if want, _ := exact.Float64(); Pow(x, float64(n)) != want {
			t.Errorf("%v^%d = %v, want %v", x, n, Pow(x, float64(n)), want)
		}
	}
}

func TestKnownValues(t *testing.T) {
	for name, pair := range map[string][2]float64{
		"cube root":       {Pow(27, 1.0/3), 3},
		"zeroth power":    {Pow(7, 0), 1},
		"one to infinity": {Pow(1, math.Inf(1)), 1},
		"overflow":        {Pow(10, 400), math.Inf(1)},
		"e":               {Exp(1), math.E},
		"ln 10":           {Log(10), math.Ln10},
		"ln 1":            {Log(1), 0},
		"ln 0":            {Log(0), math.Inf(-1)},
		"log2 8":          {LogBase(8, 2), 3},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s: got %v, want %v", name, pair[0], pair[1])
		}
	}
}

func BenchmarkPow(b *testing.B) {
	for b.Loop() {
		Pow(0.98, 1.0/60)
	}
}
