package main

import (
	"fmt"
	"runtime"

	"sandbox/internal/rerun"
	"sandbox/world"
)

const (
	oneHolder = `held = {}
		for i = 1, COUNT do held[i] = game.world:spawn(Actor) held[i]:destroy() end game:step(10)`
	manyHolders = `for _ = 1, COUNT do
			local target = game.world:spawn(Actor)
			game.world:spawn(Actor, { target = target })
			target:destroy()
		end game:step(10)`
	oneZombie = idleCrowd + `held = game.world:spawn(Actor) held:destroy() game:step(10)`
)

func (b *bench) audit() error {
	return b.atTwoSizes("Count", []row{
		{"one", "Collection and audit, for each zombie of one holder", "ns"},
		{"many", "Collection and audit, for each zombie with its own holder", "ns"},
		{"first", "Longest frame in which one zombie among the crowd is found", "ms"},
		{"known", "Longest frame once it has been reported", "ms"},
	}, b.perZombie("one", oneHolder), b.perZombie("many", manyHolders), b.zombieInCrowd)
}

func (b *bench) perZombie(name, script string) func(figures, int) error {
	return func(f figures, count int) error {
		for range b.runs {
			e, err := newScene(count, script)
			if err != nil {
				return err
			}
			runtime.GC()
			f.keepBest(figures{name: timed(func() { e.Game().Collect() }) / float64(count)})
			if found := e.Game().Report().Findings; len(found) != 1 || found[0].Count != count {
				return fmt.Errorf("%d zombies were reported as %+v", count, found)
			}
		}
		return nil
	}
}

func (b *bench) zombieInCrowd(f figures, count int) error {
	var first, later [][]float64
	for range b.runs {
		e, err := newScene(count, oneZombie)
		if err != nil {
			return err
		}
		game := e.Game()
		rerun.Record(game, rerun.Soak{}) // it counts for pile-ups too, as the window does
		first, later = append(first, auditedFrames(game)), append(later, auditedFrames(game))
		if found := e.Game().Report().Findings; len(found) != 1 {
			return fmt.Errorf("one zombie gave %d findings", len(found))
		}
	}
	f["first"], f["known"] = longestFrame(first)/millisecond, longestFrame(later)/millisecond
	return nil
}

// auditedFrames returns the time of each frame of a sliced collection, of the audit that follows it,
// and of any count for pile-ups that is under way.
func auditedFrames(game *world.Game) []float64 {
	frames := slicedFrames(game)
	for game.Audit().IsSearching() {
		frames = append(frames, timed(game.Step))
	}
	for frames = append(frames, timed(game.Step)); game.Stage.Heap.IsSearching(); {
		frames = append(frames, timed(game.Step))
	}
	return frames
}
