package paint

import (
	"sandbox/actors"
)

// A Canvas records the latest frame that a game has drawn. It is an [actors.OwnedCanvas].
type Canvas struct {
	List
	Background Color
	converted  []Point
	widgets    []widgetSteps
}

var _ actors.OwnedCanvas = (*Canvas)(nil)

// PointOf converts a game's point.
func PointOf(p actors.Point) Point { return Point{float32(p.X), float32(p.Y)} }

// RectOf converts a game's rectangle.
func RectOf(r actors.Rect) Rect { return Rect{float32(r.X), float32(r.Y), float32(r.W), float32(r.H)} }

// MatrixOf converts a game's transform.
func MatrixOf(t actors.Transform) Matrix {
	return Matrix{float32(t.A), float32(t.C), float32(t.B), float32(t.D), float32(t.X), float32(t.Y)}
}

// Begin starts a frame.
func (c *Canvas) Begin(background actors.Color) {
	c.Reset()
	c.Background, c.widgets = Color(background), c.widgets[:0]
}

// Clip confines what follows.
func (c *Canvas) Clip(area actors.Rect) { c.List.Clip(RectOf(area)) }

// Rectangle records a rectangle.
func (c *Canvas) Rectangle(area actors.Rect, color actors.Color) {
	c.Box(Fill(Color(color)), RectOf(area), 0)
}

// Circle records a circle.
func (c *Canvas) Circle(center actors.Point, radius, stroke float64, color actors.Color) {
	c.List.Circle(Stroke(Color(color), float32(stroke)), PointOf(center), float32(radius))
}

// Polygon records a polygon.
func (c *Canvas) Polygon(points []actors.Point, stroke float64, color actors.Color) {
	c.List.Polygon(Stroke(Color(color), float32(stroke)), c.convert(points)...)
}

// Line records a line.
func (c *Canvas) Line(points []actors.Point, width float64, color actors.Color) {
	c.List.Line(Stroke(Color(color), float32(width)), c.convert(points)...)
}

// Text records a line of text.
func (c *Canvas) Text(line string, size float64, at actors.Transform, color actors.Color) {
	c.List.Text(Color(color), Font{Regular, float32(size)}, MatrixOf(at), line)
}

// Image records a part of a picture.
func (c *Canvas) Image(picture *actors.Picture, part actors.Rect, at actors.Transform, color actors.Color) {
	c.List.Image(Color(color), picture, RectOf(part), MatrixOf(at))
}

func (c *Canvas) convert(points []actors.Point) []Point {
	c.converted = c.converted[:0]
	for _, p := range points {
		c.converted = append(c.converted, PointOf(p))
	}
	return c.converted
}
