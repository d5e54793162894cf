package main

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"testing"

	"sandbox/world"
)

const (
	bareActors  = `for _ = 1, COUNT do game.world:spawn(Actor) end`
	smallTables = `all = {} for i = 1, COUNT do all[i] = { x = i, name = "a", owner = all } end`
	idleCrowd   = `for _ = 1, COUNT do
		local actor = game.world:spawn(Actor, { x = 0, y = 0, vx = 1, vy = 2 })
		actor:add_component(Component)
		actor:add_component(Component)
	end `
)

const microsecond, millisecond = 1e3, 1e6

func (b *bench) collector() error {
	return b.atTwoSizes("Count", []row{
		{"object", "Full collection, for each object with no fields", "ns"},
		{"table", "Full collection, for each table of three fields", "ns"},
		{"full", "Full collection of the crowd", "ms"},
		{"allocations", "Go allocations in that collection", ""},
		{"sliced", "Longest frame while it is sliced", "ms"},
		{"slicedGarbage", "Longest frame when the whole crowd is garbage", "ms"},
		{"idle", "A frame of the crowd with no `tick` or `draw`", "ns"},
		{"destroy", "Spawning and destroying one actor beside the crowd", "µs"},
		{"unload", "Loading and unloading a level of ten beside the crowd", "µs"},
	}, b.perNode("object", bareActors), b.perNode("table", smallTables), b.crowdAtRest, b.crowdAsGarbage, b.smallChanges)
}

func (b *bench) perNode(name, script string) func(figures, int) error {
	return func(f figures, count int) error {
		e, err := newScene(count, script+" gc.collect()")
		if err == nil {
			f[name] = b.fastest(func() { e.Game().Collect() }) / float64(count)
		}
		return err
	}
}

func (b *bench) crowdAtRest(f figures, count int) error {
	e, err := newScene(count, idleCrowd+"gc.collect()")
	if err != nil {
		return err
	}
	game := e.Game()
	collect := func() { game.Collect() }
	f["full"] = b.fastest(collect) / millisecond
	f["allocations"] = testing.AllocsPerRun(b.runs, collect)
	const frames = 1000
	f["idle"] = b.fastest(func() {
		for range frames {
			game.Step()
		}
	}) / frames
	var cycles [][]float64
	for range b.runs {
		cycles = append(cycles, slicedFrames(game))
	}
	f["sliced"] = longestFrame(cycles) / millisecond
	return nil
}

func (b *bench) crowdAsGarbage(f figures, count int) error {
	var cycles [][]float64
	for range b.runs {
		e, err := newScene(count, idleCrowd+"for _, actor in ipairs(game.world:actors()) do actor:destroy() end game:step()")
		if err != nil {
			return err
		}
		cycles = append(cycles, slicedFrames(e.Game()))
		if e.Game().Stage.Heap.Stats().Dead > 0 {
			return errors.New("the crowd was not collected")
		}
	}
	f["slicedGarbage"] = longestFrame(cycles) / millisecond
	return nil
}

// slicedFrames returns the time of each frame of one sliced collection.
func slicedFrames(game *world.Game) []float64 {
	resting := game.GCConfig()
	due := resting
	due.Interval = 0
	game.ConfigureGC(due)
	defer game.ConfigureGC(resting)
	runtime.GC()
	frames := []float64{timed(game.Step)}
	for game.Stage.Heap.InProgress() {
		frames = append(frames, timed(game.Step))
	}
	return frames
}

// longestFrame takes each frame at its best over the cycles, which all do the same work in it.
func longestFrame(cycles [][]float64) float64 {
	best := cycles[0]
	for _, frames := range cycles {
		for i := range min(len(best), len(frames)) {
			best[i] = min(best[i], frames[i])
		}
	}
	return slices.Max(best)
}

func (b *bench) smallChanges(f figures, count int) error {
	e, err := newScene(count, idleCrowd)
	if err != nil {
		return err
	}
	const repeats = 1000
	for _, change := range [][2]string{
		{"destroy", "game.world:spawn(Actor):destroy()"},
		{"unload", "local level = game.world:load_level(Level) for _ = 1, 10 do level:spawn(Actor) end level:unload()"},
	} {
		f[change[0]] = b.fastest(func() {
			_, failure := e.Eval(fmt.Sprintf("for _ = 1, %d do %s end", repeats, change[1]))
			err = errors.Join(err, failure)
		}) / repeats / microsecond
	}
	return err
}
