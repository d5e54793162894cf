package actors

import "math"

// A Point is a place in a world or in the window. Y grows downwards.
type Point struct{ X, Y float64 }

func (p Point) dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// across returns a direction turned by a right angle.
func (p Point) across() Point { return Point{-p.Y, p.X} }

// isAt reports whether two points of the window are too close to tell apart.
func (p Point) isAt(q Point) bool { return math.Abs(p.X-q.X)+math.Abs(p.Y-q.Y) < 1e-4 }

// A Rect is an upright rectangle, given by its top left corner and its size.
type Rect struct{ X, Y, W, H float64 }

// Center returns the middle of r.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Contains reports whether p is in r or on its edge.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X <= r.X+r.W && p.Y >= r.Y && p.Y <= r.Y+r.H
}

func (r Rect) intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(min(r.X+r.W, s.X+s.W)-x, 0), max(min(r.Y+r.H, s.Y+s.H)-y, 0)}
}

// A Transform takes (x, y) to (A*x + B*y + X, C*x + D*y + Y). As in LÖVE, the step added last is the
// first that a point goes through.
type Transform struct{ A, B, C, D, X, Y float64 }

// Identity returns the transform that changes nothing.
func Identity() Transform { return Transform{A: 1, D: 1} }

// Apply returns where t takes p.
func (t Transform) Apply(p Point) Point {
	return Point{t.A*p.X + t.B*p.Y + t.X, t.C*p.X + t.D*p.Y + t.Y}
}

// Undo returns the point that t takes to p.
func (t Transform) Undo(p Point) Point {
	x, y, det := p.X-t.X, p.Y-t.Y, t.A*t.D-t.B*t.C
	return Point{(t.D*x - t.B*y) / det, (t.A*y - t.C*x) / det}
}

// Translate returns t with its origin moved.
func (t Transform) Translate(x, y float64) Transform {
	t.X, t.Y = t.A*x+t.B*y+t.X, t.C*x+t.D*y+t.Y
	return t
}

// Rotate returns t turned clockwise by an angle in radians.
func (t Transform) Rotate(angle float64) Transform {
	if angle == 0 {
		return t
	}
	sin, cos := math.Sincos(angle)
	return Transform{t.A*cos + t.B*sin, t.B*cos - t.A*sin, t.C*cos + t.D*sin, t.D*cos - t.C*sin, t.X, t.Y}
}

// Scale returns t stretched along its axes.
func (t Transform) Scale(x, y float64) Transform {
	return Transform{t.A * x, t.B * y, t.C * x, t.D * y, t.X, t.Y}
}

// Shear returns t slanted along its axes.
func (t Transform) Shear(x, y float64) Transform {
	return Transform{t.A + t.B*y, t.A*x + t.B, t.C + t.D*y, t.C*x + t.D, t.X, t.Y}
}

// magnification returns how much t enlarges lengths, on average over their directions.
func (t Transform) magnification() float64 { return math.Sqrt(math.Abs(t.A*t.D - t.B*t.C)) }

// after returns the transform that applies u and then t.
func (t Transform) after(u Transform) Transform {
	origin := t.Apply(Point{u.X, u.Y})
	return Transform{t.A*u.A + t.B*u.C, t.A*u.B + t.B*u.D, t.C*u.A + t.D*u.C, t.C*u.B + t.D*u.D, origin.X, origin.Y}
}

func (t Transform) isUpright() bool { return t.B == 0 && t.C == 0 }

func (t Transform) keepsCircles() bool {
	return t.A == t.D && t.B == -t.C || t.A == -t.D && t.B == t.C
}

// bounds returns the least upright rectangle around what t makes of r.
func (t Transform) bounds(r Rect) Rect {
	corner := t.Apply(Point{r.X, r.Y})
	ax, bx, cy, dy := t.A*r.W, t.B*r.H, t.C*r.W, t.D*r.H
	return Rect{
		corner.X + min(ax, 0) + min(bx, 0), corner.Y + min(cy, 0) + min(dy, 0),
		math.Abs(ax) + math.Abs(bx), math.Abs(cy) + math.Abs(dy),
	}
}
