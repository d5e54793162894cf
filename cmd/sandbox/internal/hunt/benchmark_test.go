package hunt

import (
	"testing"

	"sandbox/cmd/sandbox/internal/project"
)

func BenchmarkShippedGame(b *testing.B) {
	p, err := project.Load("../../../..", nil)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		result, err := Run(b.Context(), p, Options{Seed: 1, Runs: 40, Workers: 2})
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(result.Frames), "frames")
	}
}

// BenchmarkSmallGame shows what a run costs besides its scripts.
func BenchmarkSmallGame(b *testing.B) {
	p, err := project.Load("../../../../tests/testdata/innocent/tidy_ending.lua", nil)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := Run(b.Context(), p, Options{Seed: 1, Runs: 200, Workers: 2}); err != nil {
			b.Fatal(err)
		}
	}
}
