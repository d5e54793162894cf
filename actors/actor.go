package actors

import (
	"slices"

	"sandbox/lifetime"
)

// An Actor is an object in a level. Its outer is that level.
type Actor struct {
	Object
	cast *Cast
	// components is replaced, never changed, when one is removed, so a walk of it is safe.
	components []*Component
	// anchor is nil until a part needs the actor's place.
	anchor *anchor
	// hasBegun is set once components need not wait for the actor's init to end.
	hasBegun bool
	// rostered says which rosters list the actor, and byComponent which do so for a component.
	rostered, byComponent callbackSet
}

// A Component is a part of an actor. Its outer is that actor.
type Component struct {
	Object
	owner *Actor
	part  Part
}

// Owner returns the component's actor.
func (c *Component) Owner() *Actor { return c.owner }

// Leave takes the component off its actor.
func (c *Component) Leave() {
	if c.part != nil {
		c.part.leave(true)
	}
	if a := c.owner; a.IsLive() {
		a.components = slices.DeleteFunc(slices.Clone(a.components), func(other *Component) bool { return other == c })
	}
}

// AddComponent admits a prepared component. It begins play at once, or else just before the actor.
func (a *Actor) AddComponent(c *Component) {
	c.owner, a.hadComponents = a, true
	a.components = append(a.components, c)
	if c.part != nil {
		c.part.join(c, a.Scene()) // before init, which may use it
	}
	a.stage.Admit(c, a)
	if a.hasBegun && c.BeginPlay() {
		a.enrolFor(c)
	}
}

// Components returns the actor's live components, in the order added. The caller must not change
// the list.
func (a *Actor) Components() []*Component {
	if !a.IsLive() {
		return nil
	}
	return a.components
}

// Component returns the actor's first component of a class, or nil. A dead actor still answers with
// those that died with it, until they are collected, so that the lines after a destroy are harmless.
func (a *Actor) Component(class *Class) *Component {
	for _, c := range a.components {
		if c.class.IsA(class) && c.State() != lifetime.Collected {
			return c
		}
	}
	return nil
}

// Scene returns the scene of the actor's world.
func (a *Actor) Scene() *Scene { return a.cast.scene }

func (a *Actor) begin() {
	a.hasBegun = true
	for _, c := range a.components {
		c.BeginPlay()
	}
	a.BeginPlay()
	a.Enrol()
}

// End ends the play of the actor and then of its components, and reports whether any was in play.
func (a *Actor) End(reason string) bool {
	ended := a.EndPlay(reason)
	return a.endComponents(reason) || ended
}

func (a *Actor) endComponents(reason string) bool {
	return a.stage.EndAll(func() (ended bool) {
		for _, c := range a.components {
			ended = c.EndPlay(reason) || ended
		}
		return ended
	})
}

// Leave takes the actor out of its level.
func (a *Actor) Leave() {
	a.cast.remove(a)
	if a.anchor != nil {
		a.anchor.reach = a.reachOfParts()
	}
}

// Trace lists the actor's live components too.
func (a *Actor) Trace(t *lifetime.Tracer) {
	if a.Object.Trace(t); !a.hadComponents || a.Death() != nil || a.WasCollected() {
		return
	}
	for i, c := range a.components {
		t.Hold(c, i)
	}
}

// Describe describes a component too.
func (a *Actor) Describe(slot int) lifetime.Reference {
	if slot >= 0 {
		return a.components[slot].Membership()
	}
	return a.Object.Describe(slot)
}
