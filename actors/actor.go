package actors

import "sandbox/lifetime"

// An Actor is an object in a level. Its outer is that level.
type Actor struct {
	Object
	siblings *LevelActors
	// anchor is nil until a component needs the actor's place.
	anchor *anchor
	// components may still list some that were removed, which removed counts. The list is only appended
	// to or replaced, so a walk of it is safe while scripts add and destroy components.
	components []*Component
	removed    int32
	// hasBegun is set once components need not wait for the actor's init to end.
	hasBegun bool
	// listedFor has the callbacks whose lists have the actor. byComponent has those of them that one of
	// its components handles.
	listedFor, byComponent callbackSet
}

// AddComponent admits a prepared component. It begins play at once, or else just before the actor.
func (a *Actor) AddComponent(c *Component) {
	c.owner, a.hadComponents = a, true
	a.components = append(a.components, c)
	c.join() // This comes before init, which may use the part.
	a.stage.Admit(c, a)
	if a.hasBegun && c.BeginPlay() {
		c.RefreshCallbacks()
	}
}

// Components returns the actor's live components, in the order added. The caller must not change
// the list.
func (a *Actor) Components() []*Component {
	if !a.IsLive() {
		return nil
	}
	a.dropRemoved()
	return a.components
}

// Component returns the actor's first component of a class, or nil. A dead actor still answers with
// those that died with it, until they are collected, so that the lines after a destroy are harmless.
func (a *Actor) Component(class *Class) *Component {
	for _, c := range a.components {
		if !c.isRemoved && c.class.IsA(class) && c.State() != lifetime.Collected {
			return c
		}
	}
	return nil
}

// Scene returns the scene of the actor's world.
func (a *Actor) Scene() *Scene { return a.siblings.scene }

func (a *Actor) begin() {
	a.hasBegun = true
	for _, c := range a.components {
		c.BeginPlay()
	}
	a.BeginPlay()
	a.refreshAllCallbacks()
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
	a.siblings.remove(a)
	a.dropRemoved()
	if a.anchor != nil {
		a.anchor.reach = a.reachOfParts()
	}
}

// Trace lists what every object holds, and the live components.
func (a *Actor) Trace(t *lifetime.Tracer) {
	if a.Object.Trace(t); !a.hadComponents || a.Death() != nil || a.WasCollected() {
		return
	}
	for i, c := range a.components {
		if !c.isRemoved {
			t.Hold(c, i)
		}
	}
}

// Describe describes the reference to a component, or one that every object has.
func (a *Actor) Describe(slot int) lifetime.Reference {
	if slot >= 0 {
		return a.components[slot].Membership()
	}
	return a.Object.Describe(slot)
}
