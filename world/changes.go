package world

import (
	"errors"
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
)

// A phase says when an unload, a teardown or a travel that is asked for happens. In every phase it
// waits for the end of a destroy or a collection that is under way.
type phase uint8

const (
	// idle is between frames: at once.
	idle phase = iota
	// loading is while mods load: at once, but travel waits until they all have.
	loading
	// inFrame is during a frame: at its end.
	inFrame
	// changing is during another change outside a frame: after that one.
	changing
	// ended is from the start of the shutdown: never.
	ended
)

// A change is a level to unload, a world to tear down or a journey, with the line that asked for it.
type change struct {
	level   *Level
	world   *World
	journey *journey
	site    *lifetime.Site
}

// A journey is a travel to a new world, and the actors to take along.
type journey struct {
	to   *World
	keep []lifetime.Weak[*actors.Actor]
}

// changes is the queue of what has been asked for. It has at most one journey, which comes last.
type changes struct {
	queue []change
	// arriving is the world of the journey that has left the queue and is being made.
	arriving *World
}

// removals counts the changes that come before the journey.
func (c *changes) removals() int {
	if last := len(c.queue) - 1; last >= 0 && c.queue[last].journey != nil {
		return last
	}
	return len(c.queue)
}

// awaited returns the world of the journey in the queue, or nil.
func (c *changes) awaited() *World {
	if i := c.removals(); i < len(c.queue) {
		return c.queue[i].journey.to
	}
	return nil
}

// destinations returns the worlds that only the queue holds. Either may be nil.
func (c *changes) destinations() [2]*World { return [2]*World{c.awaited(), c.arriving} }

// take removes the first changes from the queue.
func (c *changes) take(count int) []change {
	taken := c.queue[:count]
	c.queue = append([]change(nil), c.queue[count:]...)
	return taken
}

// Open travels to a new world with a prepared level, and takes along those of keep that are still
// live by then. It acts at the end of the frame, or at once when none is running.
func (g *Game) Open(first *Level, keep []*actors.Actor) (*World, error) {
	w, err := g.newWorld(first)
	if err != nil {
		return nil, err
	}
	j := &journey{to: w}
	for _, a := range keep {
		j.keep = append(j.keep, lifetime.NewWeak(a))
	}
	g.Stage.Enter()
	defer g.Stage.Exit()
	g.abandonJourney()
	g.changes.queue = append(g.changes.queue, change{journey: j, site: g.Stage.Here()})
	w.admit()
	return w, nil
}

// abandonJourney kills the world of a travel that will not happen. It was never in play.
func (g *Game) abandonJourney() {
	if w := g.changes.awaited(); w != nil {
		g.changes.queue = slices.Delete(g.changes.queue, g.changes.removals(), len(g.changes.queue))
		g.bury(w, g.Stage.NewDeath(actors.Travel))
	}
}

// HoldTravel makes travel wait while load runs, and for good if that fails.
func (g *Game) HoldTravel(load func() error) error {
	if g.phase != idle && g.phase != loading {
		return load() // travel waits already
	}
	g.phase = loading
	if err := load(); err != nil {
		return err
	}
	g.phase = idle
	g.settle()
	return nil
}

// Unload unloads a streamed level at the end of the frame, or at once when none is running.
func (l *Level) Unload() error {
	if l == l.world.first {
		return errors.New("a world's first level cannot be unloaded; travel with game:open, or tear the world down")
	}
	l.world.game.remove(change{level: l})
	return nil
}

// Teardown ends the world at the end of the frame, or at once when none is running.
func (w *World) Teardown() {
	if w.game.changes.awaited() == w {
		w.game.abandonJourney()
		return
	}
	w.game.remove(change{world: w})
}

func (g *Game) remove(removal change) {
	removal.site = g.Stage.Here()
	g.changes.queue = slices.Insert(g.changes.queue, g.changes.removals(), removal)
	g.settle()
}

// Changes can ask for more. Levels that travel to each other for ever get this many rounds at a time.
const maxRounds = 8

// settle carries out the changes that are due outside a frame.
func (g *Game) settle() {
	for round := 0; round < maxRounds && g.hasDueChanges(); round++ {
		outside := g.phase
		g.phase = changing
		g.Stage.Enter()
		arrived := g.applyRound(outside == idle)
		g.Stage.Exit()
		g.phase = outside
		// The change is over, so what the new world asks for as it begins happens at once too.
		if arrived != nil {
			arrived.begin()
		}
	}
}

func (g *Game) hasDueChanges() bool {
	return !g.Stage.IsBusy() && (g.phase == idle && len(g.changes.queue) > 0 || g.phase == loading && g.changes.removals() > 0)
}

// applyChanges carries out the changes at the end of a frame.
func (g *Game) applyChanges() {
	for round := 0; round < maxRounds && len(g.changes.queue) > 0; round++ {
		if arrived := g.applyRound(true); arrived != nil {
			arrived.begin()
		}
	}
}

// applyRound carries out the removals in the queue, and then its journey. It returns the world that
// has come into play and has yet to begin, or nil.
func (g *Game) applyRound(mayTravel bool) *World {
	c := &g.changes
	for _, removal := range c.take(c.removals()) {
		switch {
		case removal.level != nil && removal.level.IsLive():
			g.unload(removal.level, removal.site)
		case removal.world != nil && removal.world.IsLive():
			g.tearDown(removal.world, removal.site)
		}
	}
	if !mayTravel || c.awaited() == nil {
		return nil
	}
	last := len(c.queue) - 1
	next := c.queue[last]
	c.queue, c.arriving = slices.Delete(c.queue, last, last+1), next.journey.to
	g.travel(next.journey, next.site)
	c.arriving = nil
	return next.journey.to
}
