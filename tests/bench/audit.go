package main

import (
	"fmt"
	"runtime"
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
		first, later = append(first, slicedFrames(e.Game())), append(later, slicedFrames(e.Game()))
		if found := e.Game().Report().Findings; len(found) != 1 {
			return fmt.Errorf("one zombie gave %d findings", len(found))
		}
	}
	f["first"], f["known"] = longestFrame(first)/millisecond, longestFrame(later)/millisecond
	return nil
}
