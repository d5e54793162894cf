package physics

import (
	"errors"
	"math"

	"github.com/ByteArena/box2d"

	"sandbox/internal/geom"
)

// The library's shapes. A fixture keeps a copy of one.
type (
	Shape        = box2d.B2ShapeInterface
	CircleShape  = box2d.B2CircleShape
	PolygonShape = box2d.B2PolygonShape
	EdgeShape    = box2d.B2EdgeShape
	ChainShape   = box2d.B2ChainShape
	Transform    = box2d.B2Transform
	MassData     = box2d.B2MassData
)

// MaxCorners is the most that a polygon can have.
const MaxCorners = box2d.B2_maxPolygonVertices

// Circle returns a circle.
func Circle(center Vec, radius float64) *CircleShape {
	shape := box2d.NewB2CircleShape()
	shape.M_p, shape.M_radius = center, radius
	return shape
}

// Box returns a rectangle that is turned about its centre.
func Box(center Vec, width, height, angle float64) *PolygonShape {
	shape := box2d.NewB2PolygonShape()
	shape.SetAsBoxFromCenterAndAngle(width/2, height/2, center, angle)
	return shape
}

// ErrFlatPolygon is the error for points that enclose nothing.
var ErrFlatPolygon = errors.New("the points are in one line, or too close together")

// Polygon returns the smallest convex polygon around 3 to MaxCorners points.
func Polygon(points []Vec) (*PolygonShape, error) {
	shape := box2d.NewB2PolygonShape()
	for _, p := range points {
		if !p.IsValid() {
			return nil, ErrFlatPolygon
		}
	}
	if Try(func() { shape.Set(points, len(points)) }) != nil {
		return nil, ErrFlatPolygon
	}
	return shape, nil
}

// Edge returns a line, which has no mass.
func Edge(from, to Vec) *EdgeShape {
	shape := box2d.NewB2EdgeShape()
	shape.Set(from, to)
	return shape
}

// Chain returns lines from each point to the next, and for a loop back to the first.
func Chain(points []Vec, loop bool) (*ChainShape, error) {
	shape := box2d.MakeB2ChainShape()
	create := shape.CreateChain
	if loop {
		create = shape.CreateLoop
	}
	return &shape, Try(func() { create(points, len(points)) })
}

// ShapeBytes returns about how much memory a shape takes.
func ShapeBytes(shape Shape) int {
	if chain, ok := shape.(*ChainShape); ok {
		return 100 + 16*chain.M_count
	}
	return 300
}

// Mass returns the mass of a shape of some density, with its centre and its inertia about the origin.
func Mass(shape Shape, density float64) (data MassData) {
	shape.ComputeMass(&data, density)
	return data
}

// Radii returns the radii of the largest circle in a circle or a polygon, and of the smallest around it,
// both about its centre of mass.
func Radii(shape Shape) (inner, outer float64) {
	polygon, ok := shape.(*PolygonShape)
	if !ok {
		return shape.GetRadius(), shape.GetRadius()
	}
	inner = math.Inf(1)
	for i, corner := range polygon.M_vertices[:polygon.M_count] {
		arm := geom.Point(corner).Minus(geom.Point(polygon.M_centroid))
		inner, outer = min(inner, arm.Dot(geom.Point(polygon.M_normals[i]))), max(outer, arm.Length())
	}
	return inner, outer
}

// MendBounds corrects the bounds that the library gives for a shape. It moves the far corner of a polygon
// or an edge inwards by the shape's thin skin, and not outwards. The margins of its search tree hide that.
func MendBounds(shape Shape, bounds Bounds) Bounds {
	switch shape.(type) {
	case *PolygonShape, *EdgeShape:
		both := shape.GetRadius() + shape.GetRadius()
		bounds.UpperBound.OperatorPlusInplace(Vec{X: both, Y: both})
	}
	return bounds
}

// Placed returns the transform that turns by an angle and then moves to a position.
func Placed(position Vec, angle float64) Transform {
	return box2d.MakeB2TransformByPositionAndRotation(position, box2d.MakeB2RotFromAngle(angle))
}

// CastAtShape returns where a ray first enters one child of a shape, as a fraction of its length, which
// may be as much as most. Only a chain has several children.
func CastAtShape(shape Shape, child int, at Transform, from, to Vec, most float64) (fraction float64, normal Vec, hit bool) {
	var output box2d.B2RayCastOutput
	hit = shape.RayCast(&output, box2d.B2RayCastInput{P1: from, P2: to, MaxFraction: most}, at, child)
	return output.Fraction, output.Normal, hit
}
