package actors

import "slices"

// A Component is a part of an actor. Its outer is that actor.
type Component struct {
	Object
	owner    *Actor
	part     Part
	behavior Behavior
	// isRemoved is set if it died before its actor.
	isRemoved bool
}

// Owner returns the component's actor.
func (c *Component) Owner() *Actor { return c.owner }

// Leave takes the component off its actor.
func (c *Component) Leave() {
	if c.part != nil {
		c.part.leave(true)
	}
	if c.behavior != nil {
		c.behavior.Leave(true)
	}
	if a := c.owner; a.IsLive() {
		c.isRemoved = true
		a.noteRemoval()
	}
}

// noteRemoval drops removed components in bulk, so that each removal takes constant time on average.
func (a *Actor) noteRemoval() {
	a.removed++
	for len(a.components) > 0 && a.components[0].isRemoved {
		a.components, a.removed = a.components[1:], a.removed-1
	}
	if len(a.components) == 0 {
		a.components = nil
	} else if int(a.removed) > len(a.components)/2 {
		a.dropRemoved()
	}
}

func (a *Actor) dropRemoved() {
	if a.removed > 0 {
		a.components, a.removed = slices.DeleteFunc(slices.Clone(a.components), func(c *Component) bool { return c.isRemoved }), 0
	}
}

// join puts the component's part and behavior in its actor's scene.
func (c *Component) join() {
	if c.part != nil {
		c.part.join(c, c.owner.Scene())
	}
	if c.behavior != nil {
		c.behavior.Join(c)
	}
}

// changeScene follows the actor to the scene that it has moved to.
func (c *Component) changeScene() {
	if c.part != nil {
		c.part.leave(false)
	}
	if c.behavior != nil {
		c.behavior.Leave(false)
	}
	c.join()
}

// SearchedFor returns how many components [Actor.Component] passes over to give one, or to give nil.
func (a *Actor) SearchedFor(found *Component) int {
	if found == nil {
		return len(a.components)
	}
	return max(slices.Index(a.components, found), 0)
}
