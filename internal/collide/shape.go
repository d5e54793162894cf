package collide

import (
	"math"

	"sandbox/internal/geom"
	"sandbox/internal/portable"
)

// A Shape is a circle or a turned rectangle, at a place.
type Shape struct {
	center geom.Point
	// half is a rectangle's half sizes, and axis the direction of its width. A circle has neither.
	half, axis  geom.Point
	radius      float64
	isRectangle bool
}

// Circle returns a circle. With a radius of 0 it is a point.
func Circle(center geom.Point, radius float64) Shape {
	return Shape{center: center, radius: min(radius, farthest)}
}

// Rectangle returns a rectangle that is turned clockwise about its centre.
func Rectangle(center geom.Point, width, height, angle float64) Shape {
	s := Shape{center: center, half: geom.Point{X: min(width/2, farthest), Y: min(height/2, farthest)}, isRectangle: true}
	s.axis.Y, s.axis.X = portable.Sincos(angle)
	return s
}

// bounds returns the box around the shape, and false if the shape is nowhere.
func (s *Shape) bounds() (Box, bool) {
	reach := geom.Point{X: s.radius, Y: s.radius}
	if s.isRectangle {
		reach = geom.Point{X: s.reachAlong(geom.Point{X: 1}), Y: s.reachAlong(geom.Point{Y: 1})}
	}
	// Each comparison is false for NaN.
	return BoxAround(s.center, reach),
		math.Abs(s.center.X) < farthest && math.Abs(s.center.Y) < farthest && reach.X >= 0 && reach.Y >= 0
}

func (s *Shape) isPoint() bool { return !s.isRectangle && s.radius == 0 }

// overlaps is false for shapes that only touch, as tiles do.
func (s *Shape) overlaps(other *Shape) bool {
	apart := other.center.Minus(s.center)
	switch {
	case s.isRectangle && other.isRectangle:
		for _, axis := range [...]geom.Point{s.axis, s.axis.Perpendicular(), other.axis, other.axis.Perpendicular()} {
			if math.Abs(apart.Dot(axis)) >= s.reachAlong(axis)+other.reachAlong(axis) {
				return false
			}
		}
		return true
	case s.isRectangle:
		return s.overlapsCircle(apart, other.radius)
	case other.isRectangle:
		return other.overlapsCircle(apart, s.radius)
	}
	reach := s.radius + other.radius
	return apart.Dot(apart) < reach*reach
}

func (s *Shape) overlapsCircle(apart geom.Point, radius float64) bool {
	local := s.toLocal(apart)
	x, y := math.Abs(local.X)-s.half.X, math.Abs(local.Y)-s.half.Y
	gap := geom.Point{X: max(x, 0), Y: max(y, 0)}
	return x < 0 && y < 0 || gap.Dot(gap) < radius*radius
}

// toLocal measures a vector along a rectangle's width and height.
func (s *Shape) toLocal(v geom.Point) geom.Point {
	return geom.Point{X: v.Dot(s.axis), Y: v.Dot(s.axis.Perpendicular())}
}

// reachAlong returns how far a rectangle extends from its centre in a direction.
func (s *Shape) reachAlong(direction geom.Point) float64 {
	local := s.toLocal(direction)
	return s.half.Dot(geom.Point{X: math.Abs(local.X), Y: math.Abs(local.Y)})
}
