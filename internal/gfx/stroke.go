package gfx

import (
	"math"

	"sandbox/internal/geom"
)

// A LineJoin says how the segments of a line meet.
type LineJoin uint8

// The joins.
const (
	JoinMiter LineJoin = iota
	JoinBevel
	// JoinNone draws each segment by itself.
	JoinNone
)

// LineJoinNames returns what scripts call the joins, in their order.
func LineJoinNames() []string { return []string{"miter", "bevel", "none"} }

// A rib is a cross-section of a line: a point on it, and the ways from there to its two edges.
type rib struct{ at, left, right geom.Point }

// strokeWithTriangles gives a line its width before the transform, as LÖVE does, so that an uneven scale
// stretches the width too. Unless the line is rough, its edge fades out over one more pixel.
func (p *Painter) strokeWithTriangles(points []geom.Point, closed bool) {
	scale := p.pixelScale()
	if !(p.LineWidth*scale > 0) || !p.place(points, 2*(float64(p.LineWidth*scale)+1)) {
		return
	}
	path := p.placed[:0]
	for _, point := range points {
		if len(path) == 0 || !coincide(point.Times(scale), path[len(path)-1].Times(scale)) {
			path = append(path, point)
		}
	}
	if last := len(path) - 1; closed && last > 0 && coincide(path[0].Times(scale), path[last].Times(scale)) {
		path = path[:last]
	}
	if len(path) < 2 || !p.afford(3*len(path)) {
		return
	}
	const inset = 0.3 // the solid part is narrower by this much of the soft edge
	half, soft, from := p.LineWidth/2, 0.0, len(p.list.Indices)
	if !p.RoughLines {
		soft = 1 / scale
		half = float64(half) - float64(inset*soft)
	}
	if p.LineJoin != JoinNone {
		p.addStrip(p.ribsOf(path, closed, half), closed, soft)
	} else {
		for i := range len(path) - 1 + int(bit(closed)) {
			p.addStrip(p.ribsOf([]geom.Point{path[i], path[(i+1)%len(path)]}, false, half), false, soft)
		}
	}
	p.endTriangles(from)
}

func direction(from, to geom.Point) geom.Point { return withLength(to.Minus(from), 1) }

func withLength(v geom.Point, length float64) geom.Point {
	if v == (geom.Point{}) {
		return v
	}
	return v.Times(length / v.Length())
}

// ribsOf returns a path's cross-sections. A closed one's end with its first again.
func (p *Painter) ribsOf(path []geom.Point, closed bool, half float64) []rib {
	const nearlyStraight = 0.05
	n, ribs := len(path), p.ribs[:0]
	for i, at := range path {
		before, after := direction(path[(i+n-1)%n], at), direction(at, path[(i+1)%n])
		if !closed && i == 0 {
			before = after
		} else if !closed && i == n-1 {
			after = before
		}
		first, second, bend := before.Perpendicular().Times(half), after.Perpendicular().Times(half), before.Cross(after)
		if math.Abs(bend) < nearlyStraight {
			if ribs = append(ribs, rib{at, first, first.Times(-1)}); before.Dot(after) < 0 {
				ribs = append(ribs, rib{at, second, second.Times(-1)}) // the line doubles back
			}
			continue
		}
		miter := first.Plus(second).Times(1 / (1 + before.Dot(after)))
		switch {
		case p.LineJoin == JoinMiter:
			ribs = append(ribs, rib{at, miter, miter.Times(-1)})
		case bend > 0:
			ribs = append(ribs, rib{at, miter, first.Times(-1)}, rib{at, miter, second.Times(-1)})
		default:
			ribs = append(ribs, rib{at, first, miter.Times(-1)}, rib{at, second, miter.Times(-1)})
		}
	}
	if closed {
		ribs = append(ribs, ribs[0])
	}
	p.ribs = ribs
	return ribs
}

// addStrip joins ribs with triangles, and adds an edge that fades out over a length if that is not 0.
func (p *Painter) addStrip(ribs []rib, closed bool, soft float64) {
	list, faded, last := p.list, p.Color, len(ribs)-1
	faded.A = 0
	if p.Blend.Premultiplied {
		faded = Color{}
	}
	join := func(a, b, c, d uint32) { list.Indices = append(list.Indices, a, b, c, b, d, c) }
	var previous uint32
	for i, r := range ribs {
		// A rib's vertices are the line's left and right edges, and then those of the soft edge.
		v, left, right := uint32(len(list.Vertices)), r.at.Plus(r.left), r.at.Plus(r.right)
		p.addVertex(p.Transform.Apply(left), p.Color)
		p.addVertex(p.Transform.Apply(right), p.Color)
		if i > 0 {
			join(previous, previous+1, v, v+1)
		}
		if soft > 0 {
			var beyond geom.Point
			if isEnd := !closed && (i == 0 || i == last); isEnd {
				beyond = withLength(r.at.Minus(ribs[max(i-1, 1-i)].at), soft)
				join(v, v+1, v+2, v+3)
			}
			p.addVertex(p.Transform.Apply(left.Plus(withLength(r.left, soft)).Plus(beyond)), faded)
			p.addVertex(p.Transform.Apply(right.Plus(withLength(r.right, soft)).Plus(beyond)), faded)
			if i > 0 {
				join(previous, previous+2, v, v+2)
				join(previous+3, previous+1, v+3, v+1)
			}
		}
		previous = v
	}
}
