package components

import (
	"math"
	"math/rand/v2"

	"sandbox/actors"
	"sandbox/internal/geom"
	"sandbox/internal/portable"
)

// Follow has a camera glide after an actor, stay within bounds, and shake.
type Follow struct {
	Camera actors.Camera
	// Offset is from the target to the place that it looks at.
	Offset geom.Point
	// DeadZone is the size of the area, in the middle of the view, that the target moves in unfollowed.
	DeadZone geom.Point
	// Smoothing is the time in which it covers all but 1/e of the way. With 0 it keeps up.
	Smoothing float64
	// Bounds, if HasBounds, is the part of the world that the view stays in.
	Bounds    geom.Rect
	HasBounds bool
	// WholePixels rounds the view to whole units of the window.
	WholePixels bool

	member
	window func() geom.Rect
	// target is nil for the camera's own actor. The camera does not hold it.
	target *actors.Actor
	// lostTarget is set once the target has died.
	lostTarget bool
	// center is not used until the first step, so that the view starts on the target.
	center  geom.Point
	started bool

	shakeStrength, shakeTime, shakeLeft float64
	shaken                              geom.Point
	random                              rand.PCG
}

// NewFollow returns a camera for a window whose size may change.
func NewFollow(window func() geom.Rect) *Follow {
	f := &Follow{window: window}
	f.Camera.Framing = f
	return f
}

// Part returns the camera.
func (f *Follow) Part() actors.Part { return &f.Camera }

// Join puts the camera in its actor's scene.
func (f *Follow) Join(c *actors.Component) {
	f.enter(c).cameras.add(f)
	f.random.Seed(f.actor.ID(), 1)
	f.started = false
}

// Leave takes the camera out of its scene.
func (f *Follow) Leave(bool) { f.system.cameras.remove(f) }

// Bytes returns the camera's weight.
func (f *Follow) Bytes() int { return 300 }

// SetTarget chooses the actor to follow, or with nil the camera's own. Once a target is dead, the camera
// stays where it is until it is given another.
func (f *Follow) SetTarget(target *actors.Actor) { f.target, f.lostTarget = target, false }

// Snap has the view jump to its target.
func (f *Follow) Snap() { f.started = false }

// Shake moves the view at random by up to strength, which fades to nothing in that time. A weaker shake
// does not cut a stronger one short.
func (f *Follow) Shake(strength, seconds float64) {
	if seconds > 0 && strength >= f.currentShake() {
		f.shakeStrength, f.shakeTime, f.shakeLeft = strength, seconds, seconds
	}
}

func (f *Follow) currentShake() float64 {
	if f.shakeLeft <= 0 {
		return 0
	}
	return f.shakeStrength * f.shakeLeft / f.shakeTime
}

// goal returns the place that it wants in the middle of the view.
func (f *Follow) goal() geom.Point {
	if f.target != nil && !f.target.IsLive() {
		f.target, f.lostTarget = nil, true
	}
	if f.lostTarget {
		return f.center
	}
	goal := f.position()
	if f.target != nil {
		place, ok := f.target.Place()
		if !ok {
			return f.center
		}
		goal = geom.Point{X: place.X, Y: place.Y}
	}
	if goal = goal.Plus(f.Offset); !(math.Abs(goal.X)+math.Abs(goal.Y) < math.MaxFloat64) {
		return f.center
	}
	return goal
}

func (f *Follow) step(dt float64) {
	goal := f.goal()
	if !f.started {
		f.center, f.started = goal, true
	}
	outside := func(distance, zone float64) float64 {
		return math.Copysign(max(math.Abs(distance)-float64(zone/2), 0), distance)
	}
	way := geom.Point{X: outside(goal.X-f.center.X, f.DeadZone.X), Y: outside(goal.Y-f.center.Y, f.DeadZone.Y)}
	if f.Smoothing > 0 {
		way = way.Times(1 - portable.Exp(-dt/f.Smoothing))
	}
	window := f.window()
	f.center = f.confine(f.center.Plus(way), geom.Point{X: window.W / f.Camera.Zoom, Y: window.H / f.Camera.Zoom})

	f.shaken = geom.Point{}
	if strength := f.currentShake(); strength > 0 {
		signed := func() float64 { return float64(int64(f.random.Uint64())) / (1 << 63) }
		f.shaken = geom.Point{X: signed(), Y: signed()}.Times(strength)
		f.shakeLeft -= dt
	}
}

// confine keeps a view of that size within the bounds, or centres it on bounds that are smaller.
func (f *Follow) confine(center, size geom.Point) geom.Point {
	if !f.HasBounds {
		return center
	}
	along := func(center, size, start, length float64) float64 {
		half := float64(min(size, length) / 2)
		return min(max(center, start+half), start+length-half)
	}
	return geom.Point{X: along(center.X, size.X, f.Bounds.X, f.Bounds.W), Y: along(center.Y, size.Y, f.Bounds.Y, f.Bounds.H)}
}

// Center returns the middle of the view.
func (f *Follow) Center(size geom.Point) geom.Point {
	center := f.center
	if !f.started {
		center = f.goal()
	}
	center = f.confine(center, size).Plus(f.shaken)
	if f.WholePixels {
		zoom, half := f.Camera.Zoom, size.Times(0.5)
		corner := center.Minus(half).Times(zoom)
		center = geom.Point{X: math.Round(corner.X) / zoom, Y: math.Round(corner.Y) / zoom}.Plus(half)
	}
	return center
}
