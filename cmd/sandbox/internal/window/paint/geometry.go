package paint

import (
	"math"

	"sandbox/internal/gfx"
)

// A Color is not premultiplied. Its parts run from 0 to 1.
type Color struct{ R, G, B, A float32 }

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float32(rgb>>16&0xff) / 0xff, float32(rgb>>8&0xff) / 0xff, float32(rgb&0xff) / 0xff, 1}
}

// Faded returns c with its opacity multiplied.
func (c Color) Faded(opacity float32) Color {
	c.A *= opacity
	return c
}

func (c Color) premultiplied() Color {
	a := unit(c.A)
	return Color{unit(c.R) * a, unit(c.G) * a, unit(c.B) * a, a}
}

// unit is min(max(v, 0), 1), several times faster.
func unit(v float32) float32 {
	switch {
	case v > 1:
		return 1
	case v > 0:
		return v
	}
	return 0
}

// A Point is a place or a direction; y grows downwards.
type Point struct{ X, Y float32 }

// Plus returns p + q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns p - q.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled.
func (p Point) Times(k float32) Point { return Point{p.X * k, p.Y * k} }

// Length returns p's distance from the origin.
func (p Point) Length() float32 { return float32(math.Sqrt(float64(p.dot(p)))) }

func (p Point) dot(q Point) float32   { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) float32 { return p.X*q.Y - p.Y*q.X }

// normal returns the unit vector to the left of p, as seen on the screen.
func (p Point) normal() Point { return Point{p.Y, -p.X}.Times(1 / p.Length()) }

// A Rect is upright.
type Rect struct{ X, Y, W, H float32 }

// Around returns the square that reaches so far from a point.
func Around(p Point, reach float32) Rect { return Rect{p.X - reach, p.Y - reach, 2 * reach, 2 * reach} }

// Right returns the x of r's right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom returns the y of r's bottom edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Center returns r's middle.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Has reports whether p is inside r.
func (r Rect) Has(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Nearest returns the point of r that is nearest to p.
func (r Rect) Nearest(p Point) Point {
	return Point{min(max(p.X, r.X), r.Right()), min(max(p.Y, r.Y), r.Bottom())}
}

// Inset moves every edge inwards, or outwards by a negative amount.
func (r Rect) Inset(by float32) Rect { return Rect{r.X + by, r.Y + by, r.W - 2*by, r.H - 2*by} }

// Union returns the smallest Rect around both.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Intersect returns what both cover, which may have no area.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(min(r.Right(), s.Right())-x, 0), max(min(r.Bottom(), s.Bottom())-y, 0)}
}

// A Matrix takes (x, y) to (A·x + C·y + X, B·x + D·y + Y).
type Matrix struct{ A, B, C, D, X, Y float32 }

// Scaled returns the Matrix that scales about the origin and then moves it to (x, y).
func Scaled(scale, x, y float32) Matrix { return Matrix{A: scale, D: scale, X: x, Y: y} }

// Fit returns the Matrix that shows a picture of that size as large as it can in the middle of a frame.
func Fit(size Point, frame Rect) Matrix {
	scale := min(frame.W/size.X, frame.H/size.Y)
	corner := frame.Center().Minus(size.Times(scale / 2))
	return Scaled(scale, corner.X, corner.Y)
}

// Apply returns where p goes.
func (m Matrix) Apply(p Point) Point { return Point{m.A*p.X + m.C*p.Y + m.X, m.B*p.X + m.D*p.Y + m.Y} }

// Undo returns the point that goes to p.
func (m Matrix) Undo(p Point) Point {
	x, y := p.X-m.X, p.Y-m.Y
	return Point{m.D*x - m.C*y, m.A*y - m.B*x}.Times(1 / m.area())
}

// Then returns the Matrix that applies m and then n.
func (m Matrix) Then(n Matrix) Matrix {
	return Matrix{
		n.A*m.A + n.C*m.B, n.B*m.A + n.D*m.B, n.A*m.C + n.C*m.D, n.B*m.C + n.D*m.D,
		n.A*m.X + n.C*m.Y + n.X, n.B*m.X + n.D*m.Y + n.Y,
	}
}

// Bounds returns the smallest Rect around where r goes.
func (m Matrix) Bounds(r Rect) Rect {
	c := m.Apply(r.Center())
	w, h := abs(m.A*r.W)+abs(m.C*r.H), abs(m.B*r.W)+abs(m.D*r.H)
	return Rect{c.X - w/2, c.Y - h/2, w, h}
}

// area is negative if m mirrors.
func (m Matrix) area() float32 { return m.A*m.D - m.B*m.C }

// scale is m's mean magnification.
func (m Matrix) scale() float32 { return float32(math.Sqrt(float64(abs(m.area())))) }

func abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

func round(v float32) float32 { return float32(gfx.RoundToPixel(float64(v))) }
