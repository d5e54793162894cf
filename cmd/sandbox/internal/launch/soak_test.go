package launch_test

import (
	"io"
	"runtime"
	"testing"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/scripting"
)

// soak plays the shipped game for a number of travels, and returns the size of Go's heap after
// each tenth of them.
func soak(t testing.TB, travels, framesBetween int) (heaps []float64) {
	t.Helper()
	p, err := project.Load("../../../..", nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Close() })
	engine, err := scripting.New(launch.Options(p, io.Discard))
	if err == nil {
		err = launch.Load(p, engine)
	}
	if err != nil {
		t.Fatal(err)
	}
	game := engine.Game()
	for travel := 1; travel <= travels; travel++ {
		game.Input.Press("t")
		game.Input.Release("t")
		for range framesBetween {
			game.Step()
		}
		if travel%(travels/10) == 0 {
			game.Collect()
			runtime.GC()
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			heaps = append(heaps, float64(stats.HeapAlloc))
		}
	}
	if r := engine.End(); len(r.Worlds) <= travels || r.Failed(true) {
		t.Fatalf("%d worlds, findings %v, warnings %v", len(r.Worlds), r.Findings, r.Warnings)
	}
	return heaps
}

func TestTravelLeavesNothingInGosHeap(t *testing.T) {
	const travels = 100
	heaps := soak(t, travels, 10)
	// This covers the report's line about each world, its timeline and noise, but not a leaked world.
	const allowedForATravel = 5000
	if growth := (heaps[9] - heaps[4]) / (travels / 2); growth > allowedForATravel {
		t.Errorf("the heap grows by %.0f bytes a travel: %.0f", growth, heaps)
	}
}

// BenchmarkAnHourInTheArena plays 216,000 frames with a thousand travels.
func BenchmarkAnHourInTheArena(b *testing.B) {
	for b.Loop() {
		heaps := soak(b, 1000, 216)
		b.ReportMetric(heaps[0]/1024, "KiB-after-6-min")
		b.ReportMetric(heaps[9]/1024, "KiB-after-60-min")
	}
}
