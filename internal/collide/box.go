package collide

import (
	"math"

	"sandbox/internal/geom"
)

// A Box is an upright rectangle, given by its sides.
type Box struct{ Left, Top, Right, Bottom float64 }

// BoxAround returns the box that reaches that far from a centre.
func BoxAround(center, reach geom.Point) Box {
	return Box{center.X - reach.X, center.Y - reach.Y, center.X + reach.X, center.Y + reach.Y}
}

// farthest bounds places and sizes, so that their squares are finite.
const farthest = 1e100

// IsSomewhere is false for a box that is inside out, or has a side that is NaN or absurdly far away.
func (b Box) IsSomewhere() bool {
	const limit = 4 * farthest
	return -limit < b.Left && b.Left <= b.Right && b.Right < limit && -limit < b.Top && b.Top <= b.Bottom && b.Bottom < limit
}

// Moved returns the box shifted by a distance.
func (b Box) Moved(by geom.Point) Box {
	return Box{b.Left + by.X, b.Top + by.Y, b.Right + by.X, b.Bottom + by.Y}
}

// Union returns the smallest box around both.
func (b Box) Union(other Box) Box {
	return Box{min(b.Left, other.Left), min(b.Top, other.Top), max(b.Right, other.Right), max(b.Bottom, other.Bottom)}
}

// Grown returns the box with each side moved outwards by a margin.
func (b Box) Grown(margin float64) Box {
	return Box{b.Left - margin, b.Top - margin, b.Right + margin, b.Bottom + margin}
}

// meets is true for boxes that only touch.
func (b *Box) meets(other *Box) bool {
	return b.Left <= other.Right && other.Left <= b.Right && b.Top <= other.Bottom && other.Top <= b.Bottom
}

// gapTowards returns how far b can move in a direction before it reaches the other's near side. It is
// negative if b is past that side.
func (b *Box) gapTowards(d Direction, other *Box) float64 {
	switch d {
	case Down:
		return other.Top - b.Bottom
	case Up:
		return b.Top - other.Bottom
	case Right:
		return other.Left - b.Right
	default:
		return b.Left - other.Right
	}
}

// isInLine reports whether b, moving along a direction's axis, would hit the other and not just graze it.
func (b *Box) isInLine(d Direction, other *Box) bool {
	if d.isVertical() {
		return b.Left < other.Right-slack && other.Left < b.Right-slack
	}
	return b.Top < other.Bottom-slack && other.Top < b.Bottom-slack
}

func (b *Box) overlaps(other *Box) bool { return b.isInLine(Down, other) && b.isInLine(Right, other) }

// slack is how far boxes may overlap and still count as touching. It absorbs rounding errors.
const slack = 1e-6

// A Direction is one of the four along the axes. Y grows downwards.
type Direction uint8

// The directions.
const (
	Down Direction = iota
	Up
	Right
	Left
)

// Opposite returns the direction that points the other way.
func (d Direction) Opposite() Direction { return d ^ 1 }

func (d Direction) isVertical() bool { return d <= Up }

// Vector returns the direction as a vector of length 1.
func (d Direction) Vector() geom.Point {
	return [...]geom.Point{{Y: 1}, {Y: -1}, {X: 1}, {X: -1}}[d]
}

// along splits a signed distance on the axis of Down or Right into a direction and a length.
func along(positive Direction, distance float64) (Direction, float64) {
	if distance < 0 {
		return positive.Opposite(), math.Abs(distance)
	}
	return positive, distance
}
