package census

import (
	"math"
	"math/rand/v2"
	"testing"
)

var anyLine = Line{"a.lua", 1, Entries}

// samplesOf counts plain values at each of so many steps, and once before them.
func samplesOf(steps int, count func(step float64) float64) []Sample {
	samples := make([]Sample, steps+1)
	for i := range samples {
		n := int(count(float64(i)))
		samples[i] = Sample{Frame: 60 * i, search: i + 1, Tallies: map[Line]Tally{anyLine: {Count: n, Stayed: n}}}
	}
	return samples
}

func TestTrends(t *testing.T) {
	for name, c := range map[string]struct {
		count func(float64) float64
		want  Trend
	}{
		"a steady gain":              {func(x float64) float64 { return 5 * x }, Gaining},
		"a gain that speeds up":      {func(x float64) float64 { return x * x }, Gaining},
		"a staircase":                {func(x float64) float64 { return 4 * math.Floor(x/12) }, Gaining},
		"a leak under a pool":        {func(x float64) float64 { return min(40*x, 400) + x }, Gaining},
		"a gain that is slowing":     {func(x float64) float64 { return 1000 * (1 - math.Exp(-x/130)) }, Slowing},
		"a logarithm":                {func(x float64) float64 { return 100 * math.Log(1+x) }, Fading},
		"a cache that has filled":    {func(x float64) float64 { return min(5*x, 550) }, Level},
		"a buffer that was flushed":  {func(x float64) float64 { return 5 * math.Mod(x, 100) }, Level},
		"two things made on demand":  {func(x float64) float64 { return math.Floor(x / 50) }, Level},
		"something that never moves": {func(float64) float64 { return 7 }, Level},
	} {
		if got := (&Series{Samples: samplesOf(120, c.count)}).Trend(anyLine); got != c.want {
			t.Errorf("%s has the trend %d, want %d", name, got, c.want)
		}
	}
}

func TestNoiseIsNoPileUpAndARandomLeakIs(t *testing.T) {
	const trials = 500
	random := rand.New(rand.NewPCG(1, 2))
	falseAlarms, misses := 0, 0
	for range trials {
		noise := &Series{Samples: samplesOf(120, func(float64) float64 { return 200 + 15*random.NormFloat64() })}
		if noise.Trend(anyLine) >= Slowing {
			falseAlarms++
		}
		leaked := 0.0
		leak := &Series{Samples: samplesOf(120, func(float64) float64 {
			for range 10 {
				if random.IntN(10) == 0 {
					leaked++
				}
			}
			return leaked
		})}
		if leak.Trend(anyLine) < Slowing {
			misses++
		}
	}
	if falseAlarms > 0 || misses > trials/100 {
		t.Errorf("%d false alarms and %d misses in %d trials", falseAlarms, misses, trials)
	}
}

func TestWhatIsSuspect(t *testing.T) {
	for name, c := range map[string]struct {
		counts         []float64
		hadInput, want bool
	}{
		"one every five seconds":    {[]float64{0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2}, false, true},
		"a noisy rise":              {[]float64{0, 9, 7, 14, 13, 22, 19, 27, 31, 28, 36}, false, true},
		"a pool that fills at once": {[]float64{0, 20, 40, 40, 40, 40, 40, 40, 40, 40, 40}, false, false},
		"the same, with input":      {[]float64{0, 20, 40, 40, 40, 40, 40, 40, 40, 40, 40}, true, true},
		"something loaded late":     {[]float64{0, 0, 0, 0, 0, 0, 0, 30, 30, 30, 30}, false, false},
		"a crowd that varies":       {[]float64{0, 22, 18, 25, 19, 21, 17, 24, 20, 23, 22}, false, false},
	} {
		samples := samplesOf(len(c.counts)-1, func(step float64) float64 { return c.counts[int(step)] })
		if got := roseOverTime(samples, anyLine, c.hadInput); got != c.want {
			t.Errorf("%s: suspect is %v", name, got)
		}
	}
}

func TestAHistoryStaysSmallAndEven(t *testing.T) {
	var h history
	for frame := range 1000 {
		h.offer(Sample{Frame: frame})
	}
	if len(h.samples) >= mostSamples || h.samples[0].Frame != 0 {
		t.Fatalf("%d samples, from frame %d", len(h.samples), h.samples[0].Frame)
	}
	for i, s := range h.samples {
		if s.Frame != i*h.samples[1].Frame {
			t.Fatalf("sample %d is of frame %d, and sample 1 of frame %d", i, s.Frame, h.samples[1].Frame)
		}
	}
}
