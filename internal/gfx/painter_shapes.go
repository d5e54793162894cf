package gfx

import (
	"math"

	"sandbox/internal/geom"
)

// Rectangle fills or outlines a rectangle, whose corners are rounded with those radii.
func (p *Painter) Rectangle(fill bool, r geom.Rect, corner geom.Point) {
	if !p.IsDrawing() {
		return
	}
	r = geom.Identity().Bounds(r) // a size may be negative
	switch {
	case corner.X > 0 && corner.Y > 0:
		p.RoundedRectangle(fill, r, corner, Round)
	case fill && p.Transform.IsUpright():
		p.fillUpright(p.Transform.Bounds(r).Intersect(p.clip))
	default:
		right, bottom := r.X+r.W, r.Y+r.H
		p.local = append(p.local[:0], geom.Point{X: r.X, Y: r.Y}, geom.Point{X: right, Y: r.Y}, geom.Point{X: right, Y: bottom}, geom.Point{X: r.X, Y: bottom})
		p.convexPolygon(fill, p.local)
	}
}

// fillUpright fills a rectangle that is given in the target's units.
func (p *Painter) fillUpright(r geom.Rect) {
	if !(r.W > 0 && r.H > 0) {
		return
	}
	if p.target != nil && r == p.Extent() && p.Color.A == 1 && p.Mode == (Mode{}) {
		p.Erase(p.Color) // which ends the canvas's history
	} else if p.isPixelated() {
		p.Image(nil, geom.Rect{W: r.W, H: r.H}, geom.Identity().Translate(r.X, r.Y))
	} else if p.shows(r, 0) {
		p.sink.Rectangle(r, p.Color)
	}
}

// Dots draws a square of a size around each point. The transform moves the squares, and does not stretch them.
func (p *Painter) Dots(points []geom.Point, size float64) {
	if !p.IsDrawing() {
		return
	}
	for _, point := range points {
		at := p.Transform.Apply(point)
		p.fillUpright(geom.Rect{X: at.X - float64(size/2), Y: at.Y - float64(size/2), W: size, H: size}.Intersect(p.clip))
	}
}

// Polygon fills or outlines a polygon.
func (p *Painter) Polygon(fill bool, points []geom.Point) { p.polygon(fill, points, p.LikeLove) }

func (p *Painter) convexPolygon(fill bool, points []geom.Point) { p.polygon(fill, points, true) }

func (p *Painter) polygon(fill bool, points []geom.Point, convex bool) {
	if !fill && p.strokesWithTriangles() {
		p.strokeWithTriangles(points, true)
		return
	}
	stroke, ok := p.stroke(fill)
	if !ok || !p.place(points, stroke) {
		return
	}
	if last := len(p.placed) - 1; coincide(p.placed[0], p.placed[last]) {
		p.placed = p.placed[:last]
	}
	switch {
	case len(p.placed) < 3:
	case !fill || p.list == nil:
		p.sink.Polygon(p.placed, stroke, p.Color)
	case p.isPixelated() && (convex || isConvex(p.placed)):
		p.fillFan(p.placed)
	case p.isPixelated() || p.Mode != (Mode{}) && !isConvex(p.placed):
		p.fillRows(p.placed)
	default:
		p.sink.Polygon(p.placed, 0, p.Color)
	}
}

// Line joins points. It is a loop if it ends where it starts.
func (p *Painter) Line(points []geom.Point) {
	if p.strokesWithTriangles() {
		p.strokeWithTriangles(points, len(points) > 2 && points[0] == points[len(points)-1])
		return
	}
	stroke, ok := p.stroke(false)
	if ok && len(points) == 2 && !p.Transform.KeepsCircles() {
		along := points[1].Minus(points[0])
		stretched := p.Transform.Apply(points[1]).Minus(p.Transform.Apply(points[0]))
		stroke = p.LineWidth * math.Abs(p.Transform.Determinant()) * along.Length() / stretched.Length()
	}
	if ok && p.place(points, stroke) && len(p.placed) >= 2 {
		p.sink.Line(p.placed, stroke, p.Color)
	}
}

// strokesWithTriangles reports whether a line is more than one width and a list of points can say.
func (p *Painter) strokesWithTriangles() bool {
	return p.isPixelated() || p.frame != nil && !p.Transform.KeepsCircles()
}

// stroke returns a sink's stroke for a mode, or false for a line too thin to draw.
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
	if !p.IsDrawing() || len(points) == 0 {
		return false
	}
	p.placed = append(p.placed[:0], p.Transform.Apply(points[0]))
	for _, point := range points[1:] {
		if point = p.Transform.Apply(point); !coincide(point, p.placed[len(p.placed)-1]) {
			p.placed = append(p.placed, point)
		}
	}
	return p.shows(around(p.placed), stroke) && p.afford(len(p.placed))
}

// coincide reports whether two points of the window are too close to tell apart.
func coincide(p, q geom.Point) bool { return math.Abs(p.X-q.X)+math.Abs(p.Y-q.Y) < 1e-4 }
