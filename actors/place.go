package actors

import (
	"math"

	"sandbox/internal/portable"
)

// A Place is where an actor is, and how far it is turned clockwise, in radians.
type Place struct{ X, Y, Angle float64 }

// An anchor stores the place of an actor whose components need it. The script's x, y and angle are
// linked to this storage, so neither side has to copy them.
type anchor struct {
	Place
	// reach is half the size of the actor's bounds at its death.
	reach [2]float32
}

// Anchor returns the place that the actor's parts use, which stays at one address. The first call
// makes it, at start.
func (a *Actor) Anchor(start Place) *Place {
	if a.anchor == nil {
		a.anchor = a.Scene().anchorSlab.next()
		a.anchor.Place = start
	}
	return &a.anchor.Place
}

// A Figure is a circle or a rectangle, centred on its actor.
type Figure struct {
	// The figure is a rectangle if it has a W or an H.
	Radius, W, H float64
}

func (f Figure) isBox() bool { return f.W != 0 || f.H != 0 }

// reach returns half the size of the upright rectangle around the figure, when it is turned.
func (f Figure) reach(angle float64) (x, y float64) {
	switch {
	case !f.isBox():
		return f.Radius, f.Radius
	case angle == 0:
		return float64(f.W / 2), float64(f.H / 2)
	}
	sin, cos := portable.Sincos(angle)
	sin, cos = math.Abs(sin), math.Abs(cos)
	return (float64(f.W*cos) + float64(f.H*sin)) / 2, (float64(f.W*sin) + float64(f.H*cos)) / 2
}

// A PlacedScript is a [Script] that can say where its actor is.
type PlacedScript interface {
	// Outline reads the actor's own fields, in any state and without running a script. It reports
	// false if they give no place.
	Outline() (Place, Figure, bool)
	// Depth returns the z at which the actor's draw callbacks run.
	Depth() float64
}

// Place returns where a live, dead or sealed actor is, or false if it is nowhere. It runs no script.
func (a *Actor) Place() (Place, bool) {
	place, _, ok := a.outline()
	return place, ok
}

// Bounds is [Actor.Place] for the rectangle around the actor's shapes, sprites and colliders, as they
// were at its death if it is dead. Without any, its own radius, or w and h, give the size, which may be 0.
func (a *Actor) Bounds() (Rect, bool) {
	place, figure, ok := a.outline()
	x, y := figure.reach(place.Angle)
	if a.anchor != nil {
		reach := a.anchor.reach
		if a.IsLive() {
			reach = a.reachOfParts()
		}
		if reach != [2]float32{} {
			x, y = float64(reach[0]), float64(reach[1])
		}
	}
	return Rect{X: place.X - x, Y: place.Y - y, W: 2 * x, H: 2 * y}, ok
}

func (a *Actor) reachOfParts() (reach [2]float32) {
	for _, c := range a.components {
		if c.isRemoved {
			continue
		}
		var figure Figure
		switch part := c.part.(type) {
		case *Collider:
			figure = part.Figure
		case *Visual:
			figure = part.Outline()
		}
		x, y := figure.reach(a.anchor.Angle)
		reach = [2]float32{max(reach[0], float32(x)), max(reach[1], float32(y))}
	}
	return reach
}

func (a *Actor) outline() (Place, Figure, bool) {
	if script, ok := a.script.(PlacedScript); ok {
		return script.Outline()
	}
	return Place{}, Figure{}, false
}
