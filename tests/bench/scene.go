package main

import (
	"fmt"
	"io"
	"math"
	"runtime"
	"testing/fstest"
	"time"

	"sandbox/scripting"
	"sandbox/world"
)

// newScene returns an engine in this process, in which a script has run in an open level with COUNT
// set. It has the default gc.slice, and no collection starts by itself.
func newScene(count int, script string) (*scripting.Engine, error) {
	return newSceneWith(fstest.MapFS{}, count, script)
}

// newSceneWith is newScene for a script that loads files.
func newSceneWith(files fstest.MapFS, count int, script string) (*scripting.Engine, error) {
	const plenty = 1 << 40
	e, err := scripting.New(scripting.Options{
		Output: io.Discard,
		Game: world.Config{
			TickRate: 60, Grace: 0.1, MaxObjects: math.MaxInt32,
			GC: world.GCConfig{Interval: 1e6, EliminateGarbage: true, Slice: 20_000},
		},
		Limits: scripting.Limits{
			Instructions: plenty, DriverInstructions: plenty, Memory: plenty, StringSize: plenty,
			CallDepth: 200, CoroutineDepth: 200, EventDepth: 200, SourceSize: 1 << 20, SourceNesting: 200, AssetSize: plenty, ImageSize: 4096,
		},
	})
	if err != nil {
		return nil, err
	}
	files["scene.lua"] = &fstest.MapFile{Data: fmt.Appendf(nil, "COUNT = %d game:open(Level) %s", count, script)}
	return e, e.RunDriver(files, "scene.lua")
}

// timed returns the nanoseconds that work takes.
func timed(work func()) float64 {
	start := time.Now()
	work()
	return float64(time.Since(start))
}

// fastest is timed for the best of the runs, each of which starts with Go's collector at rest.
func (b *bench) fastest(work func()) float64 {
	best := math.Inf(1)
	for range b.runs {
		runtime.GC()
		best = min(best, timed(work))
	}
	return best
}

// A row is a figure that is measured at two sizes.
type row struct{ name, title, unit string }

// atTwoSizes prints what the measures find in a small and a large heap.
func (b *bench) atTwoSizes(heading string, rows []row, measures ...func(f figures, count int) error) error {
	small, large := figures{}, figures{}
	for _, measure := range measures {
		if err := measure(small, b.small); err != nil {
			return err
		}
		if err := measure(large, 10*b.small); err != nil {
			return err
		}
	}
	table := [][]string{{heading, shown(float64(b.small), ""), shown(float64(10*b.small), "")}}
	for _, r := range rows {
		table = append(table, []string{r.title, shown(small.get(r.name), r.unit), shown(large.get(r.name), r.unit)})
	}
	return b.print(table)
}
