package world

import (
	"errors"

	"sandbox/actors"
	"sandbox/lifetime"
)

// changes is the unloads, teardowns and travel that wait for the end of the frame.
type changes struct {
	removals []removal
	// waiting is the last travel asked for, and underway the one that is happening.
	waiting, underway *journey
	travelHeld        bool
	settling          bool
}

// A removal is a level to unload or a world to tear down, with the line that asked for it.
type removal struct {
	level *Level
	world *World
	site  *lifetime.Site
}

type journey struct {
	to   *World
	keep []lifetime.Weak[*actors.Actor]
	site *lifetime.Site
}

func (c *changes) journeys() [2]*journey { return [2]*journey{c.waiting, c.underway} }

// Open travels to a new world with a prepared level, and takes along those of keep that are still
// live by then. It acts at the end of the frame, or at once when none is running.
func (g *Game) Open(first *Level, keep []*actors.Actor) (*World, error) {
	w, err := g.newWorld(first)
	if err != nil {
		return nil, err
	}
	j := &journey{to: w, site: g.Stage.Here()}
	for _, a := range keep {
		j.keep = append(j.keep, lifetime.NewWeak(a))
	}
	g.Stage.Enter()
	defer g.Stage.Exit()
	g.abandonJourney()
	g.changes.waiting = j
	w.admit()
	return w, nil
}

// abandonJourney kills the world of a travel that will not happen. It was never in play.
func (g *Game) abandonJourney() {
	if j := g.changes.waiting; j != nil {
		g.changes.waiting = nil
		g.bury(j.to, g.Stage.NewDeath(actors.Travel))
	}
}

// HoldTravel makes travel wait while load runs.
func (g *Game) HoldTravel(load func() error) error {
	g.changes.travelHeld = true
	if err := load(); err != nil {
		return err
	}
	g.changes.travelHeld = false
	g.settle()
	return nil
}

// Unload unloads a streamed level at the end of the frame, or at once when none is running.
func (l *Level) Unload() error {
	if l == l.world.first {
		return errors.New("a world's first level cannot be unloaded; travel with game:open, or tear the world down")
	}
	l.world.game.remove(removal{level: l})
	return nil
}

// Teardown ends the world at the end of the frame, or at once when none is running.
func (w *World) Teardown() {
	if j := w.game.changes.waiting; j != nil && j.to == w {
		w.game.abandonJourney()
		return
	}
	w.game.remove(removal{world: w})
}

func (g *Game) remove(r removal) {
	r.site = g.Stage.Here()
	g.changes.removals = append(g.changes.removals, r)
	g.settle()
}

// settle carries out the waiting changes, unless the stage is busy.
func (g *Game) settle() {
	if c := &g.changes; !g.Stage.IsBusy() && !c.settling && (c.removals != nil || c.waiting != nil) {
		c.settling = true
		g.Stage.Enter()
		g.applyChanges()
		g.Stage.Exit()
		c.settling = false
	}
}

// arrive begins a new world's play. With no frame running, what that asks for happens at once too.
func (g *Game) arrive(w *World) {
	if g.inFrame {
		w.begin()
		return
	}
	g.Stage.Exit()
	g.changes.settling = false
	w.begin()
	g.changes.settling = true
	g.Stage.Enter()
}

// Changes can ask for more. Levels that travel to each other for ever get this many rounds a frame.
const maxRounds = 8

func (g *Game) applyChanges() {
	c := &g.changes
	for range maxRounds {
		removals := c.removals
		c.removals = nil
		for _, r := range removals {
			switch {
			case r.level != nil && r.level.IsLive():
				g.unload(r.level, r.site)
			case r.world != nil && r.world.IsLive():
				g.tearDown(r.world, r.site)
			}
		}
		if c.waiting != nil && !c.travelHeld && !g.ending {
			j := c.waiting
			c.underway, c.waiting = j, nil
			g.travel(j)
			c.underway = nil
			g.arrive(j.to)
		} else if c.removals == nil {
			return
		}
	}
}
