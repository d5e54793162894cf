package actors

import (
	"sandbox/internal/gfx"
	"sandbox/lifetime"
)

// A Behavior is what a component does in Go, when that is written outside this package. A component may
// have one beside its [Part]. The scene's [System] runs it and does not hold it: it leaves when its
// component dies.
type Behavior interface {
	// Join is called before the component's init, and again after its actor has moved to another world.
	Join(c *Component)
	// Leave is followed by another Join, unless the component is dead.
	Leave(dead bool)
	// Bytes returns about how much memory the behavior takes.
	Bytes() int
}

// A System runs the behaviors of one scene.
type System interface {
	// Step is called once a frame, after the scene's actors have ticked and its movers have moved.
	Step(dt float64)
	// Work estimates what a step costs, as [Scene.FrameWork] does.
	Work() int
}

// An Artwork is what a [Visual] draws, when that is more than a picture or a figure.
type Artwork interface {
	// Paint finds the painter with the visual's colour, and its origin at the actor.
	Paint(p *gfx.Painter)
	// Outline returns the figure that the artwork covers, which may be empty.
	Outline() Figure
}

// A Framing chooses where a [Camera] looks.
type Framing interface {
	// Center returns the middle of a view that shows that much of the world.
	Center(size Point) Point
}

// Behavior returns the component's behavior, or nil.
func (c *Component) Behavior() Behavior { return c.behavior }

// SetBehavior gives a behavior to a component that has not yet been added.
func (c *Component) SetBehavior(b Behavior) { c.behavior = b }

// ExtraBytes returns the weight of the component's behavior, which counts towards the memory limit.
func (c *Component) ExtraBytes() int {
	if c.behavior == nil {
		return 0
	}
	return c.behavior.Bytes()
}

// Identify gives the component's class and name, and counts its behavior in its size.
func (c *Component) Identify() lifetime.Identity {
	identity := c.Object.Identify()
	identity.Bytes += c.ExtraBytes()
	return identity
}

// Stage returns what the scene shares with the rest of the game.
func (s *Scene) Stage() *Stage { return s.stage }
