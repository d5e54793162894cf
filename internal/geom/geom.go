// Package geom has the points, rectangles and transforms that drawing and collision share.
//
// Each product is wrapped in float64() before it is added to. That stops the compiler from fusing the
// two steps on arm64, which would round differently and make a replay drift.
package geom

import "math"

// A Point is a place in a world or in the window. Y grows downwards.
type Point struct{ X, Y float64 }

// Plus returns p + q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns p - q.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k.
func (p Point) Times(k float64) Point { return Point{float64(p.X * k), float64(p.Y * k)} }

// Dot returns the dot product of two directions.
func (p Point) Dot(q Point) float64 { return float64(p.X*q.X) + float64(p.Y*q.Y) }

// Cross is positive if q points clockwise of p, as seen on the screen.
func (p Point) Cross(q Point) float64 { return float64(p.X*q.Y) - float64(p.Y*q.X) }

// Length returns p's distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.Dot(p)) }

// Perpendicular returns a direction turned clockwise by a right angle.
func (p Point) Perpendicular() Point { return Point{-p.Y, p.X} }

// A Rect is an upright rectangle, given by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Center returns the middle of r.
func (r Rect) Center() Point { return Point{r.X + float64(r.W/2), r.Y + float64(r.H/2)} }

// Contains reports whether p is in r or on its edge.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X <= r.X+r.W && p.Y >= r.Y && p.Y <= r.Y+r.H
}

// Intersect returns what both cover, which may have no area.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(min(r.X+r.W, s.X+s.W)-x, 0), max(min(r.Y+r.H, s.Y+s.H)-y, 0)}
}

// Union returns the smallest rectangle around both.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.X+r.W, s.X+s.W) - x, max(r.Y+r.H, s.Y+s.H) - y}
}

// Unit returns x brought within 0 to 1. NaN gives 0.
func Unit(x float64) float64 {
	switch {
	case x >= 1:
		return 1
	case x > 0:
		return x
	}
	return 0
}
