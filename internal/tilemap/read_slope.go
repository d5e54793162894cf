package tilemap

import (
	"math"
	"slices"

	"sandbox/internal/collide"
	"sandbox/internal/geom"
)

// The ends of a slope are rounded to steps, so that those of neighbouring tiles meet even if they were
// drawn by eye.
const steps = collide.SlopeSteps

// A Slope says how many steps below the top of a tile its surface is, at its left and right sides.
type Slope struct{ Left, Right int }

// readSlope gives the zero Slope unless a tile's outlines are one polygon or rectangle that stands
// on the whole bottom edge of a cell, and has a straight top.
func (r *reader) readSlope(outlines *element) (slope Slope) {
	var object *element
	for e := range outlines.each("object") {
		if object != nil {
			return Slope{}
		}
		object = e
	}
	if r.number(object, "rotation", 0) != 0 {
		return Slope{}
	}
	origin := r.point(object, "x", "y", 0)
	slope = Slope{steps, steps}
	var feet [2]bool
	for _, corner := range r.cornersOf(object) {
		corner = corner.Plus(origin)
		at := geom.Point{
			X: math.Round(corner.X * steps / float64(r.m.TileWidth)), Y: math.Round(corner.Y * steps / float64(r.m.TileHeight)),
		}
		side, drop := 0, &slope.Left
		if at.X == steps {
			side, drop = 1, &slope.Right
		}
		if at.X != 0 && at.X != steps || !(at.Y >= 0 && at.Y <= steps) {
			return Slope{}
		}
		feet[side], *drop = feet[side] || at.Y == steps, min(*drop, int(at.Y))
	}
	if !feet[0] || !feet[1] || slope == (Slope{steps, steps}) {
		return Slope{}
	}
	return slope
}

// cornersOf returns the corners of a polygon or a rectangle, from its place, and nil for another shape.
func (r *reader) cornersOf(object *element) []geom.Point {
	if polygon := object.child(string(Polygon)); polygon != nil {
		return r.readPoints(polygon)
	}
	if slices.ContainsFunc(object.children, func(e *element) bool { return e.name != "properties" }) {
		return nil
	}
	size := r.point(object, "width", "height", 0)
	return []geom.Point{{}, {X: size.X}, size, {Y: size.Y}}
}
