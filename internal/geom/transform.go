package geom

import (
	"math"

	"sandbox/internal/portable"
)

// A Transform takes (x, y) to (A*x + B*y + X, C*x + D*y + Y). As in LÖVE, the step added last is the
// first that a point goes through.
type Transform struct{ A, B, C, D, X, Y float64 }

// Identity returns the transform that changes nothing.
func Identity() Transform { return Transform{A: 1, D: 1} }

// products returns a*b + c*d.
func products(a, b, c, d float64) float64 { return float64(a*b) + float64(c*d) }

// Apply returns where t takes p.
func (t Transform) Apply(p Point) Point {
	return Point{products(t.A, p.X, t.B, p.Y) + t.X, products(t.C, p.X, t.D, p.Y) + t.Y}
}

// Undo returns the point that t takes to p.
func (t Transform) Undo(p Point) Point {
	x, y, det := p.X-t.X, p.Y-t.Y, t.Determinant()
	return Point{products(t.D, x, -t.B, y) / det, products(t.A, y, -t.C, x) / det}
}

// Inverse returns the transform that undoes t. Its parts are not finite if t flattens the plane.
func (t Transform) Inverse() Transform {
	det, origin := t.Determinant(), t.Undo(Point{})
	return Transform{t.D / det, -t.B / det, -t.C / det, t.A / det, origin.X, origin.Y}
}

// Translate returns t with its origin moved.
func (t Transform) Translate(x, y float64) Transform {
	t.X, t.Y = products(t.A, x, t.B, y)+t.X, products(t.C, x, t.D, y)+t.Y
	return t
}

// Rotate returns t turned clockwise by an angle in radians.
func (t Transform) Rotate(angle float64) Transform {
	if angle == 0 {
		return t
	}
	sin, cos := portable.Sincos(angle)
	return Transform{
		products(t.A, cos, t.B, sin), products(t.B, cos, -t.A, sin),
		products(t.C, cos, t.D, sin), products(t.D, cos, -t.C, sin), t.X, t.Y,
	}
}

// Scale returns t stretched along its axes.
func (t Transform) Scale(x, y float64) Transform {
	return Transform{float64(t.A * x), float64(t.B * y), float64(t.C * x), float64(t.D * y), t.X, t.Y}
}

// Shear returns t slanted along its axes.
func (t Transform) Shear(x, y float64) Transform {
	return Transform{t.A + float64(t.B*y), float64(t.A*x) + t.B, t.C + float64(t.D*y), float64(t.C*x) + t.D, t.X, t.Y}
}

// After returns the transform that applies u and then t.
func (t Transform) After(u Transform) Transform {
	origin := t.Apply(Point{u.X, u.Y})
	return Transform{
		products(t.A, u.A, t.B, u.C), products(t.A, u.B, t.B, u.D),
		products(t.C, u.A, t.D, u.C), products(t.C, u.B, t.D, u.D), origin.X, origin.Y,
	}
}

// Determinant returns how much t enlarges areas. It is negative if t mirrors.
func (t Transform) Determinant() float64 { return products(t.A, t.D, -t.B, t.C) }

// Magnification returns how much t enlarges lengths, on average over their directions.
func (t Transform) Magnification() float64 { return math.Sqrt(math.Abs(t.Determinant())) }

// IsUpright reports whether t neither turns nor slants.
func (t Transform) IsUpright() bool { return t.B == 0 && t.C == 0 }

// KeepsCircles reports whether t enlarges all directions alike.
func (t Transform) KeepsCircles() bool {
	return t.A == t.D && t.B == -t.C || t.A == -t.D && t.B == t.C
}

// Bounds returns the least upright rectangle around what t makes of r.
func (t Transform) Bounds(r Rect) Rect {
	corner := t.Apply(Point{r.X, r.Y})
	ax, bx, cy, dy := float64(t.A*r.W), float64(t.B*r.H), float64(t.C*r.W), float64(t.D*r.H)
	return Rect{
		corner.X + min(ax, 0) + min(bx, 0), corner.Y + min(cy, 0) + min(dy, 0),
		math.Abs(ax) + math.Abs(bx), math.Abs(cy) + math.Abs(dy),
	}
}
