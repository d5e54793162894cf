package actors

import "math"

// A solid is a collider as it stands in one frame.
type solid struct {
	center Point
	// half is a box's half sizes, and axis the direction of its width. A circle has neither.
	half, axis  Point
	radius      float64
	layer, mask Layers
	// actor is the index of its actor's first collider.
	actor         uint32
	isBox, masked bool
}

// farthest bounds places and sizes, so that their squares are finite.
const farthest = 1e100

// solidify fills in s, and returns the box around it. It reports false for a collider that is nowhere.
func (c *Collider) solidify(s *solid) (box, bool) {
	*s = solid{center: Point{X: c.place.X, Y: c.place.Y}, layer: Layers{Numbered: 1}, isBox: c.isBox(), masked: c.Mask != nil}
	if c.Layer != nil {
		s.layer = c.Layer.Layers()
	}
	if s.masked {
		s.mask = c.Mask.Layers()
	}
	var reach Point
	if s.isBox {
		s.half, s.axis = Point{X: min(c.W/2, farthest), Y: min(c.H/2, farthest)}, Point{X: 1, Y: 0}
		if c.place.Angle != 0 {
			s.axis.Y, s.axis.X = math.Sincos(c.place.Angle)
		}
		reach = Point{X: s.reachAlong(Point{X: 1, Y: 0}), Y: s.reachAlong(Point{X: 0, Y: 1})}
	} else {
		s.radius = min(c.Radius, farthest)
		reach = Point{X: s.radius, Y: s.radius}
	}
	x, y := s.center.X, s.center.Y
	// Each comparison is false for NaN.
	return box{x - reach.X, y - reach.Y, x + reach.X, y + reach.Y},
		math.Abs(x) < farthest && math.Abs(y) < farthest && reach.X >= 0 && reach.Y >= 0
}

func (s *solid) notices(other *solid) bool {
	return !s.masked && !other.masked || s.mask.meets(other.layer) || other.mask.meets(s.layer)
}

// overlaps is false for solids that only touch, as tiles do.
func (s *solid) overlaps(other *solid) bool {
	apart := Point{X: other.center.X - s.center.X, Y: other.center.Y - s.center.Y}
	switch {
	case s.isBox && other.isBox:
		for _, axis := range [...]Point{s.axis, s.axis.Perpendicular(), other.axis, other.axis.Perpendicular()} {
			if math.Abs(apart.Dot(axis)) >= s.reachAlong(axis)+other.reachAlong(axis) {
				return false
			}
		}
		return true
	case s.isBox:
		return s.overlapsCircle(apart, other.radius)
	case other.isBox:
		return other.overlapsCircle(apart, s.radius)
	}
	reach := s.radius + other.radius
	return apart.Dot(apart) < reach*reach
}

func (s *solid) overlapsCircle(apart Point, radius float64) bool {
	x, y := math.Abs(apart.Dot(s.axis))-s.half.X, math.Abs(apart.Dot(s.axis.Perpendicular()))-s.half.Y
	gap := Point{X: max(x, 0), Y: max(y, 0)}
	return x < 0 && y < 0 || gap.Dot(gap) < radius*radius
}

// reachAlong returns how far a box extends from its centre in a direction.
func (s *solid) reachAlong(direction Point) float64 {
	return s.half.X*math.Abs(direction.Dot(s.axis)) + s.half.Y*math.Abs(direction.Dot(s.axis.Perpendicular()))
}
