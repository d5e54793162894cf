package components

import (
	"cmp"
	"slices"

	"sandbox/actors"
	"sandbox/internal/collide"
	"sandbox/internal/geom"
	"sandbox/internal/physics"
)

// A Body moves and turns its actor as a rigid body, which collides with other bodies, solids and tiles.
// Its fields and its actor's place may be changed between steps.
type Body struct {
	Size
	// Type is physics.Dynamic, Static or Kinematic.
	Type uint8
	Material
	// Velocity is in units a second, and Spin in radians a second.
	Velocity geom.Point
	Spin     float64
	// Gravity is in units a second squared. Drag and SpinDrag are as a mover's drag.
	Gravity, Drag, SpinDrag float64
	// Bullet keeps a fast body from passing through other dynamic ones.
	FixedRotation, Bullet bool
	// Two collide if the Mask of each has a layer of the other. A nil Mask has all.
	Layer, Mask collide.LayerSource
	// OnFault is called for the newest body of a scene whose bodies cannot be moved.
	OnFault func(*actors.Component, error)

	member
	polygon *physics.PolygonShape
	// body is nil until it is first needed, and while the actor is nowhere.
	body    *physics.Body
	surface surface
	// built is what the fixture was made from.
	built blueprint
	// shown is the place and velocity that the solver last gave, by which a script's changes are told.
	shown motion
	// isSteered is set during a step in which a kinematic body follows its actor.
	isSteered bool
}

// A Material is what a body is made of.
type Material struct{ Mass, Friction, Bounce float64 }

type blueprint struct {
	figure  actors.Figure
	polygon *physics.PolygonShape
	Material
}

type motion struct {
	place    actors.Place
	velocity geom.Point
	spin     float64
}

// Join puts the body in its actor's scene.
func (b *Body) Join(c *actors.Component) {
	b.enter(c).bodies.add(b)
	b.system.bodyOf[b.actor] = b
}

// Leave takes the body out of its scene, with the joints that it has.
func (b *Body) Leave(bool) {
	b.destroy()
	delete(b.system.bodyOf, b.actor)
	b.system.bodies.remove(b)
}

func (b *Body) destroy() {
	if b.body == nil {
		return
	}
	for edge := b.body.GetJointList(); edge != nil; edge = edge.Next {
		edge.Joint.GetUserData().(*Joint).joint = nil
	}
	b.body.GetWorld().DestroyBody(b.body)
	b.body, b.built = nil, blueprint{}
}

// Bytes returns the body's weight, with room for a few contacts.
func (b *Body) Bytes() int {
	return 700 + physics.BodyBytes + physics.FixtureBytes + 2*physics.ContactBytes
}

// HasBody reports whether an actor of the scene has one.
func (s *System) HasBody(a *actors.Actor) bool { return s.bodyOf[a] != nil }

// SetCorners makes the body the convex polygon around 3 to 8 points, or with none its figure again.
func (b *Body) SetCorners(points []geom.Point) error {
	var polygon *physics.PolygonShape
	if points != nil {
		corners := make([]physics.Vec, len(points))
		for i, p := range points {
			corners[i] = toMeters(p)
		}
		var err error
		if polygon, err = physics.Polygon(corners); err != nil {
			return err
		}
	}
	b.polygon = polygon
	return nil
}

func (b *Body) blueprint() blueprint {
	if b.polygon != nil {
		return blueprint{polygon: b.polygon, Material: b.Material}
	}
	return blueprint{figure: b.figure(b.actor), Material: b.Material}
}

// shape returns nil for a body of no size.
func (p blueprint) shape() physics.Shape {
	switch f := p.figure; {
	case p.polygon != nil:
		return p.polygon
	case !isReasonable(f.W, f.H, f.Radius):
	case f.W != 0 || f.H != 0:
		return boxShape(geom.Point{X: f.W, Y: f.H}.Times(0.5))
	case f.Radius > 0:
		const smallest = 0.001
		return physics.Circle(physics.Vec{}, max(f.Radius/unitsPerMeter, smallest))
	}
	return nil
}

// reach returns the box that the body could get to in one step.
func (b *Body) reach(dt float64) collide.Box {
	const margin = 2 * unitsPerMeter // The solver moves nothing further in a step.
	extent := b.half(b.actor).Length()
	if b.polygon != nil {
		for _, corner := range b.polygon.M_vertices[:b.polygon.M_count] {
			extent = max(extent, toUnits(corner).Length())
		}
	}
	travel := min(float64(b.Velocity.Length()*dt), mostSteps*margin)
	return collide.BoxAround(b.position(), geom.Point{}).Grown(extent + margin + travel)
}

func (b *Body) isHitBy(ray *collide.Ray) bool {
	if b.polygon != nil {
		at := physics.Placed(toMeters(b.position()), b.place.Angle)
		fraction, normal, hit := physics.CastAtShape(b.polygon, 0, at, toMeters(ray.From), toMeters(ray.To), 1)
		return hit && ray.Offer(fraction, geom.Point(normal))
	}
	f := b.figure(b.actor)
	shape := collide.Circle(b.position(), f.Radius)
	if f.W != 0 || f.H != 0 {
		shape = collide.Rectangle(b.position(), f.W, f.H, b.place.Angle)
	}
	return ray.CastAtShape(&shape)
}

// Touching returns the live actors whose bodies, solids or tiles the body touches, in spawn order.
func (b *Body) Touching() (others []*actors.Actor) {
	if b.body == nil {
		return nil
	}
	for edge := b.body.GetContactList(); edge != nil; edge = edge.Next {
		if edge.Contact.IsTouching() && edge.Contact.IsEnabled() {
			others = append(others, surfaceOf(edge.Other.GetFixtureList()).owner.actor)
		}
	}
	slices.SortFunc(others, func(a, b *actors.Actor) int { return cmp.Compare(a.ID(), b.ID()) })
	return slices.Compact(others)
}
