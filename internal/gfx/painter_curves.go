package gfx

import (
	"math"

	"sandbox/internal/geom"
	"sandbox/internal/portable"
)

// Round, as a number of segments, asks for as many as make a curve look round.
const Round = -1

// MostSegments is the most that a curve is given, whatever is asked for.
const MostSegments = 1 << 12

// Ellipse fills or outlines an ellipse.
func (p *Painter) Ellipse(fill bool, center, radii geom.Point) {
	p.SegmentedEllipse(fill, center, radii, Round)
}

// SegmentedEllipse is Ellipse with so many straight sides.
func (p *Painter) SegmentedEllipse(fill bool, center, radii geom.Point, segments int) {
	if !p.IsDrawing() || radii == (geom.Point{}) {
		return
	}
	if segments != Round || radii.X != radii.Y || !p.Transform.KeepsCircles() || p.isPixelated() {
		p.local = p.local[:0]
		p.traceArc(center, radii, 0, 2*math.Pi, p.segmentsFor(radii, 2*math.Pi, segments))
		p.local[len(p.local)-1] = p.local[0]
		p.convexPolygon(fill, p.local)
		return
	}
	center, radius := p.Transform.Apply(center), math.Abs(radii.X)*p.Transform.Magnification()
	if stroke, ok := p.stroke(fill); ok && p.shows(geom.Rect{X: center.X, Y: center.Y}, float64(radius)+float64(stroke)) {
		p.sink.Circle(center, radius, stroke, p.Color)
	}
}

// RoundedRectangle is Rectangle with so many segments shared among the corners.
func (p *Painter) RoundedRectangle(fill bool, r geom.Rect, corner geom.Point, segments int) {
	if !p.IsDrawing() || !(corner.X > 0 && corner.Y > 0) {
		p.Rectangle(fill, r, geom.Point{})
		return
	}
	r = geom.Identity().Bounds(r)
	corner = geom.Point{X: min(corner.X, r.W/2), Y: min(corner.Y, r.H/2)}
	left, top, right, bottom := r.X+corner.X, r.Y+corner.Y, r.X+r.W-corner.X, r.Y+r.H-corner.Y
	steps := p.segmentsFor(corner, math.Pi/2, Round)
	if segments != Round || p.isPixelated() {
		steps = max(p.segmentsFor(corner, 2*math.Pi, segments)/4, 1) + 1
	}
	p.local = p.local[:0]
	for i, center := range [...]geom.Point{{X: right, Y: bottom}, {X: left, Y: bottom}, {X: left, Y: top}, {X: right, Y: top}} {
		p.traceArc(center, corner, float64(i)*math.Pi/2, math.Pi/2, steps)
	}
	p.convexPolygon(fill, p.local)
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
	p.SegmentedArc(fill, kind, center, radius, from, to, Round)
}

// SegmentedArc is Arc with so many straight sides.
func (p *Painter) SegmentedArc(fill bool, kind ArcKind, center geom.Point, radius, from, to float64, segments int) {
	radii := geom.Point{X: radius, Y: radius}
	if math.Abs(to-from) >= 2*math.Pi {
		p.SegmentedEllipse(fill, center, radii, segments)
		return
	}
	if !p.IsDrawing() || from == to || segments == 0 {
		return
	}
	p.local = p.local[:0]
	if kind == ArcPie {
		p.local = append(p.local, center)
	}
	p.traceArc(center, radii, from, to-from, p.segmentsFor(radii, to-from, segments))
	if kind == ArcOpen && !fill {
		p.Line(p.local)
	} else {
		p.polygon(fill, p.local, p.isPixelated()) // a fan from the first point fills any arc
	}
}

// segmentsFor returns how many segments a curve gets. Where drawing is pixelated, a round one gets as many
// as in LÖVE, so that the same pixels are covered.
func (p *Painter) segmentsFor(radii geom.Point, sweep float64, asked int) int {
	if asked != Round {
		return min(max(asked, 1), MostSegments)
	}
	if p.isPixelated() {
		const fewest, perPixel = 8, 20
		size := (math.Abs(radii.X) + math.Abs(radii.Y)) / 2 * p.pixelScale()
		whole := max(math.Floor(MostSegments*geom.Unit(math.Sqrt(size*perPixel)/MostSegments)), fewest)
		return max(int(math.Round(whole*geom.Unit(math.Abs(sweep)/(2*math.Pi)))), 1)
	}
	const fewest, most, perRadian = 2, 256, 1.5
	size := max(math.Abs(radii.X), math.Abs(radii.Y)) * p.Transform.Magnification()
	return fewest + int(math.Ceil(most*geom.Unit(math.Abs(sweep)*math.Sqrt(size)*perRadian/most)))
}

// pixelScale returns the mean of how much the transform stretches its two axes.
func (p *Painter) pixelScale() float64 {
	t := &p.Transform
	return (portable.Hypot(t.A, t.C) + portable.Hypot(t.B, t.D)) / 2
}

// traceArc adds an arc's points to p.local. Each is the last one turned, which saves a sine and a cosine.
func (p *Painter) traceArc(center, radii geom.Point, from, sweep float64, segments int) {
	var at, step geom.Point
	at.Y, at.X = portable.Sincos(from)
	step.Y, step.X = portable.Sincos(sweep / float64(segments))
	for range segments + 1 {
		p.local = append(p.local, geom.Point{X: center.X + float64(radii.X*at.X), Y: center.Y + float64(radii.Y*at.Y)})
		at = at.Times(step.X).Plus(at.Perpendicular().Times(step.Y))
	}
}
