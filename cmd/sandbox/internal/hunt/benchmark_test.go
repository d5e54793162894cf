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
