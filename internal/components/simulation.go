package components

import (
	"math"

	"sandbox/internal/collide"
	"sandbox/internal/geom"
	"sandbox/internal/physics"
)

// unitsPerMeter suits the solver to bodies of about 4 to 400 units.
const unitsPerMeter = 32

func toMeters(p geom.Point) physics.Vec {
	return physics.Vec{X: float64(p.X / unitsPerMeter), Y: float64(p.Y / unitsPerMeter)}
}

func toUnits(v physics.Vec) geom.Point { return geom.Point(v).Times(unitsPerMeter) }

// isReasonable is false for a number that is NaN, or so large that the solver's sums would overflow.
func isReasonable(numbers ...float64) bool {
	for _, n := range numbers {
		if !(math.Abs(n) < 1e12) {
			return false
		}
	}
	return true
}

// A simulation is the physics world of a scene.
type simulation struct {
	*physics.World
	system *System
	// ground is what a joint with no other body is fixed to.
	ground *physics.Body
}

// A surface is what a fixture's user data says of it.
type surface struct {
	owner       *member
	layer, mask collide.Layers
	oneWay      bool
	// inner and outer are the radii, in metres, of circles that fit in and around a rigid body.
	inner, outer float64
}

func surfaceOf(f *physics.Fixture) *surface { return f.GetUserData().(*surface) }

// setLayers has the contacts of a body's fixtures looked at again, if its layers have changed.
func (s *surface) setLayers(body *physics.Body, layer, mask collide.LayerSource) {
	newLayer, newMask := collide.LayersOr(layer, collide.DefaultLayer()), collide.LayersOr(mask, collide.AllLayers())
	if newLayer == s.layer && newMask == s.mask {
		return
	}
	s.layer, s.mask = newLayer, newMask
	for f := body.GetFixtureList(); f != nil; f = f.GetNext() {
		f.Refilter()
	}
	wake(body)
}

// wake wakes a body and those that touch it, which may have rested on it.
func wake(body *physics.Body) {
	body.SetAwake(true)
	for edge := body.GetContactList(); edge != nil; edge = edge.Next {
		edge.Other.SetAwake(true)
	}
}

func (s *System) needSimulation() *simulation {
	if s.simulation == nil {
		// Gravity is one unit a second squared, which each body scales to its own.
		sim := &simulation{World: physics.NewWorld(toMeters(geom.Point{Y: 1})), system: s}
		sim.ground = sim.NewBody(physics.Static, physics.Vec{}, 0)
		sim.Hooks = physics.Hooks{Filter: layersMeet, Begin: sim.beginContact, PreSolve: passOneWay, IsFast: isFast}
		s.simulation = sim
	}
	return s.simulation
}

// isFast reports whether any point of a body has moved by more than a quarter of the body's thickness.
func isFast(body *physics.Body) bool {
	if body.M_fixtureList == nil {
		return false
	}
	own, sweep := surfaceOf(body.M_fixtureList), &body.M_sweep
	moved := geom.Point(sweep.C).Minus(geom.Point(sweep.C0)).Length()
	if own.outer > own.inner {
		moved += float64(math.Abs(sweep.A-sweep.A0) * own.outer)
	}
	return moved > own.inner/2
}

func layersMeet(first, second *physics.Fixture) bool {
	a, b := surfaceOf(first), surfaceOf(second)
	return a.mask.Meets(b.layer) && b.mask.Meets(a.layer)
}

// passingFriction marks a contact in which a body is on its way through a one-way surface. The contact is
// never solved, so its friction is free to use.
const passingFriction = -1

func passOneWay(c physics.Contact) {
	if c.GetFriction() == passingFriction {
		c.SetEnabled(false)
	}
}

func (sim *simulation) beginContact(c physics.Contact) {
	points, normal := physics.Manifold(c)
	first, second := c.GetFixtureA(), c.GetFixtureB()
	a, b := surfaceOf(first), surfaceOf(second)
	relative := geom.Point(first.GetBody().GetLinearVelocityFromWorldPoint(points[0])).
		Minus(geom.Point(second.GetBody().GetLinearVelocityFromWorldPoint(points[0])))
	speed := relative.Times(unitsPerMeter).Dot(geom.Point(normal))
	// A one-way surface holds only a body that is above it and is not rising from it.
	const upright, rising = 0.7, -20
	if c.ResetFriction(); a.oneWay && (normal.Y > -upright || speed < rising) || b.oneWay && (normal.Y < upright || speed < rising) {
		c.SetFriction(passingFriction)
		return
	}
	if touchesElsewhere(c, normal) {
		return
	}
	for _, side := range [...]struct {
		own, other *surface
		normal     geom.Point
	}{{a, b, geom.Point(normal).Times(-1)}, {b, a, geom.Point(normal)}} {
		if sim.system.bodyOf[side.own.owner.actor] != nil {
			sim.system.queue("bump", side.own.owner.actor, side.other.owner.actor, side.normal.X, side.normal.Y, max(speed, 0))
		}
	}
}

// touchesElsewhere reports whether a body already touches the same tiles in the same direction, as it does
// when it rolls from one edge of a floor onto the next.
func touchesElsewhere(c physics.Contact, normal physics.Vec) bool {
	// Only tiles have several fixtures, and the solver always puts their edges first.
	if _, isEdge := c.GetFixtureA().GetShape().(*physics.EdgeShape); !isEdge {
		return false
	}
	tiles := surfaceOf(c.GetFixtureA()).owner
	for edge := c.GetFixtureB().GetBody().GetContactList(); edge != nil; edge = edge.Next {
		earlier := edge.Contact
		if earlier != c && surfaceOf(earlier.GetFixtureA()).owner == tiles && earlier.IsTouching() && earlier.IsEnabled() {
			const sameDirection = 0.9
			if _, direction := physics.Manifold(earlier); geom.Point(direction).Dot(geom.Point(normal)) > sameDirection {
				return true
			}
		}
	}
	return false
}

// A world whose time is scaled up takes several steps in a frame, so that the solver stays stable.
const longestStep, mostSteps = 1.0 / 50, 8

func (s *System) stepBodies(dt float64) {
	bodies := s.bodies.all()
	if len(bodies) == 0 {
		s.dropSimulation()
		return
	}
	sim := s.needSimulation()
	err := physics.Try(func() {
		// Solids come first. The solver searches the contacts of the younger of two bodies, and a floor has many.
		for _, solid := range s.solids.all() {
			solid.push(sim, dt)
		}
		for _, t := range s.grids.all() {
			t.push(sim, dt)
		}
		for _, b := range bodies {
			b.push(dt)
		}
		for _, j := range s.joints.all() {
			j.push(sim)
		}
	})
	const velocityIterations, positionIterations = 8, 3
	steps := min(math.Ceil(dt/longestStep), mostSteps)
	sim.SetAutoClearForces(false)
	for i := 0.0; i < steps && err == nil; i++ {
		err = sim.Step(dt/steps, velocityIterations, positionIterations)
	}
	sim.ClearForces()
	if newest := bodies[len(bodies)-1]; err != nil {
		newest.OnFault(newest.component, err)
	}
	for _, b := range bodies {
		b.pull()
	}
	for _, j := range s.joints.all() {
		j.breakIfStrained(steps / dt)
	}
}

// dropSimulation frees the physics world once its last body has gone.
func (s *System) dropSimulation() {
	if s.simulation == nil {
		return
	}
	for _, solid := range s.solids.all() {
		solid.standIn = nil
	}
	for _, t := range s.grids.all() {
		t.chunks, t.standIns = nil, nil
	}
	s.simulation = nil
}
