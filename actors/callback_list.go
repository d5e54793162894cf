package actors

import (
	"iter"
	"slices"
)

// A callbackList lists the actors of a scene that have a callback, or a component with it, so that the
// others cost nothing in a frame.
type callbackList struct {
	callback Callback
	actors   []*Actor
	// gone counts the listed actors that have died or moved.
	gone     int
	unsorted bool
	walkers  int
	// revision is the stage's when every actor was last asked whether it belongs here.
	revision int
}

type callbackSet uint8

func (s callbackSet) has(c Callback) bool { return s&(1<<c) != 0 }
func (s *callbackSet) add(c Callback)     { *s |= 1 << c }

// RefreshCallbacks lists the actor for each of tick and draw that it handles. Call it when it has been
// given one of its own.
func (a *Actor) RefreshCallbacks() {
	if a.siblings == nil || !a.hasBegun || !a.IsLive() {
		return
	}
	for _, r := range a.callbackLists() {
		if a.script.Handles(r.callback) {
			r.add(a)
		}
	}
}

// refreshAllCallbacks is RefreshCallbacks for the actor and each of its components.
func (a *Actor) refreshAllCallbacks() {
	a.RefreshCallbacks()
	for _, c := range a.components {
		c.RefreshCallbacks()
	}
}

// RefreshCallbacks lists the component's actor for each of tick and draw that the component handles.
func (c *Component) RefreshCallbacks() {
	a := c.owner
	if a == nil || !a.hasBegun || !a.IsLive() {
		return
	}
	for _, r := range a.callbackLists() {
		if c.script.Handles(r.callback) && c.IsLive() {
			a.byComponent.add(r.callback)
			r.add(a)
		}
	}
}

func (a *Actor) callbackLists() [2]*callbackList {
	return [2]*callbackList{&a.siblings.scene.tickers, &a.siblings.scene.drawers}
}

func (r *callbackList) add(a *Actor) {
	if a.listedFor.has(r.callback) {
		return
	}
	a.listedFor.add(r.callback)
	if n := len(r.actors); n > 0 && r.actors[n-1].ID() > a.ID() {
		r.unsorted = true
	}
	r.actors = append(r.actors, a)
}

func (r *callbackList) noteGone(a *Actor) {
	if !a.listedFor.has(r.callback) {
		return
	}
	if r.gone++; r.gone > len(r.actors)/2 && r.walkers == 0 {
		r.dropGone(a.siblings.scene)
	}
}

func (r *callbackList) dropGone(s *Scene) {
	r.actors = slices.DeleteFunc(r.actors, func(a *Actor) bool { return a.siblings.scene != s || !a.siblings.has(a) })
	r.gone = 0
}

// walk yields the actors listed when it starts, in spawn order. Some may no longer be in play.
func (r *callbackList) walk(s *Scene) iter.Seq[*Actor] {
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

// prefetch loads the next few actors into the processor's cache. A tight loop waits for them all at once,
// whereas their callbacks would wait for each in turn. The sum only keeps the compiler from dropping the reads.
//
//go:noinline
func prefetch(actors []*Actor) (sum int) {
	for _, a := range actors {
		sum += int(a.script.Prefetch()) + a.Origin().Frame + int(a.play) + int(a.byComponent)
	}
	return sum
}

func (r *callbackList) refresh(s *Scene) {
	if r.gone > 0 {
		r.dropGone(s)
	}
	if r.revision != s.stage.revision {
		r.revision = s.stage.revision
		for _, a := range s.Actors() {
			a.refreshAllCallbacks()
		}
	}
	if r.unsorted {
		inSpawnOrder(r.actors)
		r.unsorted = false
	}
}
