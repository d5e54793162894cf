package gfx

import (
	"math"

	"sandbox/internal/geom"
)

// Clear covers all that may be drawn on with a colour.
func (p *Painter) Clear(color Color) {
	pen := p.Pen
	p.Color = color
	if p.shows(p.clip, 0) {
		p.canvas.Rectangle(p.clip, color)
	}
	p.Pen = pen
}

// Rectangle fills or outlines a rectangle, whose corners are rounded with those radii.
func (p *Painter) Rectangle(fill bool, r geom.Rect, corner geom.Point) {
	if p.canvas == nil {
		return
	}
	r = geom.Identity().Bounds(r) // a size may be negative
	left, top, right, bottom := r.X, r.Y, r.X+r.W, r.Y+r.H
	switch {
	case corner.X > 0 && corner.Y > 0:
		corner = geom.Point{X: min(corner.X, r.W/2), Y: min(corner.Y, r.H/2)}
		left, top, right, bottom = left+corner.X, top+corner.Y, right-corner.X, bottom-corner.Y
		p.local = p.local[:0]
		for i, center := range [...]geom.Point{{X: right, Y: bottom}, {X: left, Y: bottom}, {X: left, Y: top}, {X: right, Y: top}} {
			p.traceArc(center, corner, float64(i)*math.Pi/2, math.Pi/2)
		}
	case fill && p.Transform.IsUpright():
		if r = p.Transform.Bounds(r).Intersect(p.clip); r.W > 0 && r.H > 0 && p.shows(r, 0) {
			p.canvas.Rectangle(r, p.Color)
		}
		return
	default:
		p.local = append(p.local[:0], geom.Point{X: left, Y: top}, geom.Point{X: right, Y: top}, geom.Point{X: right, Y: bottom}, geom.Point{X: left, Y: bottom})
	}
	p.Polygon(fill, p.local)
}

// Ellipse fills or outlines an ellipse.
func (p *Painter) Ellipse(fill bool, center, radii geom.Point) {
	if p.canvas == nil || radii == (geom.Point{}) {
		return
	}
	if radii.X != radii.Y || !p.Transform.KeepsCircles() {
		p.local = p.local[:0]
		p.traceArc(center, radii, 0, 2*math.Pi)
		p.Polygon(fill, p.local)
		return
	}
	center, radius := p.Transform.Apply(center), math.Abs(radii.X)*p.Transform.Magnification()
	if stroke, ok := p.stroke(fill); ok && p.shows(geom.Rect{X: center.X, Y: center.Y}, radius+stroke) {
		p.canvas.Circle(center, radius, stroke, p.Color)
	}
}

// An ArcKind says how the ends of an arc are joined.
type ArcKind uint8

// The kinds of arc.
const (
	// ArcPie joins them to the centre.
	ArcPie ArcKind = iota
	// ArcOpen does not join them.
	ArcOpen
	// ArcClosed joins them to each other.
	ArcClosed
)

// Arc fills or outlines the part of a circle between two angles.
func (p *Painter) Arc(fill bool, kind ArcKind, center geom.Point, radius, from, to float64) {
	if math.Abs(to-from) >= 2*math.Pi {
		p.Ellipse(fill, center, geom.Point{X: radius, Y: radius})
		return
	}
	if p.canvas == nil || from == to {
		return
	}
	p.local = p.local[:0]
	if kind == ArcPie {
		p.local = append(p.local, center)
	}
	p.traceArc(center, geom.Point{X: radius, Y: radius}, from, to-from)
	if kind == ArcOpen && !fill {
		p.Line(p.local)
	} else {
		p.Polygon(fill, p.local)
	}
}

// traceArc adds an arc to p.local, with enough points to look round at its size in the window.
func (p *Painter) traceArc(center, radii geom.Point, from, sweep float64) {
	const fewest, most, perRadian = 2, 256, 1.5
	size := max(math.Abs(radii.X), math.Abs(radii.Y)) * p.Transform.Magnification()
	steps := fewest + math.Ceil(most*geom.Unit(math.Abs(sweep)*math.Sqrt(size)*perRadian/most))
	for i := 0.0; i <= steps; i++ {
		sin, cos := math.Sincos(from + sweep*i/steps)
		p.local = append(p.local, geom.Point{X: center.X + radii.X*cos, Y: center.Y + radii.Y*sin})
	}
}

// Polygon fills or outlines a polygon.
func (p *Painter) Polygon(fill bool, points []geom.Point) {
	stroke, ok := p.stroke(fill)
	if !ok || !p.place(points, stroke) {
		return
	}
	if last := len(p.placed) - 1; coincide(p.placed[0], p.placed[last]) {
		p.placed = p.placed[:last]
	}
	if len(p.placed) >= 3 {
		p.canvas.Polygon(p.placed, stroke, p.Color)
	}
}

// Line joins points.
func (p *Painter) Line(points []geom.Point) {
	if stroke, ok := p.stroke(false); ok && p.place(points, stroke) && len(p.placed) >= 2 {
		p.canvas.Line(p.placed, stroke, p.Color)
	}
}

// Image draws a part of a picture, with the part's top left at the origin of at.
func (p *Painter) Image(picture *Picture, part geom.Rect, at geom.Transform) {
	if part.W > 0 && part.H > 0 && p.shows(at.Bounds(geom.Rect{W: part.W, H: part.H}), 0) {
		p.canvas.Image(picture, part, at, p.Color)
	}
}

// stroke returns a canvas's stroke for a mode, or false for a line too thin to draw.
func (p *Painter) stroke(fill bool) (float64, bool) {
	if fill {
		return 0, true
	}
	width := p.LineWidth * p.Transform.Magnification()
	return width, width > 0
}

// place transforms points into p.placed, and reports whether they show. It leaves out a point that
// repeats the last, since a join needs a direction.
func (p *Painter) place(points []geom.Point, stroke float64) bool {
	if p.canvas == nil || len(points) == 0 {
		return false
	}
	least := p.Transform.Apply(points[0])
	most := least
	p.placed = append(p.placed[:0], least)
	for _, point := range points[1:] {
		if point = p.Transform.Apply(point); !coincide(point, p.placed[len(p.placed)-1]) {
			least, most = geom.Point{X: min(least.X, point.X), Y: min(least.Y, point.Y)}, geom.Point{X: max(most.X, point.X), Y: max(most.Y, point.Y)}
			p.placed = append(p.placed, point)
		}
	}
	return p.shows(geom.Rect{X: least.X, Y: least.Y, W: most.X - least.X, H: most.Y - least.Y}, stroke) && p.afford(len(p.placed))
}

// coincide reports whether two points of the window are too close to tell apart.
func coincide(p, q geom.Point) bool { return math.Abs(p.X-q.X)+math.Abs(p.Y-q.Y) < 1e-4 }
