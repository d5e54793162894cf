package actors

import (
	"iter"
	"slices"
)

// A roster lists the actors of a scene that have a callback, or a component with it, so that the
// others cost nothing in a frame.
type roster struct {
	callback Callback
	actors   []*Actor
	// gone counts the listed actors that have died or moved.
	gone     int
	unsorted bool
	walkers  int
	revision int
}

type callbackSet uint8

func (s callbackSet) has(c Callback) bool { return s&(1<<c) != 0 }
func (s *callbackSet) add(c Callback)     { *s |= 1 << c }

// Enrol puts the actor on the rosters that it and its components now belong on. Call it when one of
// them has been given a tick or a draw of its own.
func (a *Actor) Enrol() {
	if a.cast == nil || !a.hasBegun || !a.IsLive() {
		return
	}
	for _, r := range a.rosters() {
		if a.script.Handles(r.callback) {
			r.add(a)
		}
	}
	for _, c := range a.components {
		a.enrolFor(c)
	}
}

func (a *Actor) enrolFor(c *Component) {
	for _, r := range a.rosters() {
		if c.script.Handles(r.callback) && c.IsLive() {
			a.byComponent.add(r.callback)
			r.add(a)
		}
	}
}

func (a *Actor) rosters() [2]*roster { return [2]*roster{&a.cast.scene.tickers, &a.cast.scene.drawers} }

func (r *roster) add(a *Actor) {
	if a.rostered.has(r.callback) {
		return
	}
	a.rostered.add(r.callback)
	if n := len(r.actors); n > 0 && r.actors[n-1].ID() > a.ID() {
		r.unsorted = true
	}
	r.actors = append(r.actors, a)
}

func (r *roster) noteGone(a *Actor) {
	if !a.rostered.has(r.callback) {
		return
	}
	if r.gone++; r.gone > len(r.actors)/2 && r.walkers == 0 {
		r.dropGone(a.cast.scene)
	}
}

func (r *roster) dropGone(s *Scene) {
	r.actors = slices.DeleteFunc(r.actors, func(a *Actor) bool { return a.cast.scene != s || !a.cast.has(a) })
	r.gone = 0
}

// walk yields the actors listed when it starts, in spawn order. Some may no longer be in play.
func (r *roster) walk(s *Scene) iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) {
		if r.walkers == 0 {
			r.refresh(s)
		}
		r.walkers++
		defer func() { r.walkers-- }()
		listed := r.actors
		for i, a := range listed {
			if i%prefetchedTogether == 0 {
				prefetch(listed[i:min(i+prefetchedTogether, len(listed))])
			}
			if !yield(a) {
				return
			}
		}
	}
}

const prefetchedTogether = 32

// prefetch lets the waits for several actors' memory overlap, which in their callbacks they cannot.
// The sum is there only so that the compiler keeps the reads.
//
//go:noinline
func prefetch(actors []*Actor) (sum int) {
	for _, a := range actors {
		sum += int(a.script.Prefetch()) + a.Origin().Frame + int(a.play) + int(a.byComponent)
	}
	return sum
}

func (r *roster) refresh(s *Scene) {
	if r.gone > 0 {
		r.dropGone(s)
	}
	if r.revision != s.stage.revision {
		r.revision = s.stage.revision
		for _, a := range s.Actors() {
			a.Enrol()
		}
	}
	if r.unsorted {
		inSpawnOrder(r.actors)
		r.unsorted = false
	}
}
