package gfx

import (
	"cmp"
	"math"
	"slices"

	"sandbox/internal/geom"
)

// addVertex adds a corner of a plain triangle to p.list.
func (p *Painter) addVertex(at geom.Point, color Color) {
	p.list.Vertices = append(p.list.Vertices, Vertex{X: float32(at.X), Y: float32(at.Y), Color: color})
}

// endTriangles makes a command of the plain triangles whose indices start at from.
func (p *Painter) endTriangles(from int) {
	if to := len(p.list.Indices); to > from {
		p.list.extend(DrawTriangles, &Source{}, from, to, p.firstOpen())
	}
}

// fillFan fills placed points with triangles that all start at the first.
func (p *Painter) fillFan(points []geom.Point) {
	list := p.list
	first, from := uint32(len(list.Vertices)), len(list.Indices)
	for i, point := range points {
		if p.addVertex(point, p.Color); i >= 2 {
			list.Indices = append(list.Indices, first, first+uint32(i)-1, first+uint32(i))
		}
	}
	p.endTriangles(from)
}

// A crossing is where an edge of a polygon passes a row of pixels, going down (1) or up (-1).
type crossing struct {
	x         float64
	direction int
}

// fillRows fills placed points a row of pixels at a time. The polygon may be concave, or cross itself.
func (p *Painter) fillRows(points []geom.Point) {
	area, list := around(points).Intersect(p.clip), p.list
	from := len(list.Quads)
	var crossings []crossing
	for row := math.Floor(area.Y); row < area.Y+area.H && p.afford(1+len(points)/16); row++ {
		crossings = crossings[:0]
		y, a := row+0.5, points[len(points)-1]
		for _, b := range points {
			if (a.Y <= y) != (b.Y <= y) {
				crossings = append(crossings, crossing{a.X + (y-a.Y)*(b.X-a.X)/(b.Y-a.Y), cmp.Compare(b.Y, a.Y)})
			}
			a = b
		}
		slices.SortStableFunc(crossings, func(a, b crossing) int { return cmp.Compare(a.x, b.x) })
		winding := 0
		for i, c := range crossings {
			if winding += c.direction; winding != 0 && p.afford(1) {
				at := geom.Identity().Translate(c.x, row)
				list.newQuad().place(&geom.Rect{W: crossings[i+1].x - c.x, H: 1}, &at, p.Color)
			}
		}
	}
	if len(list.Quads) > from {
		list.extend(DrawQuads, &Source{}, from, len(list.Quads), p.firstOpen())
	}
}

// isConvex reports whether a polygon always turns one way, and goes round once.
func isConvex(points []geom.Point) bool {
	n := len(points)
	turn, heading, reversals := 0.0, 0.0, 0
	before := points[0].Minus(points[n-1])
	for i, point := range points {
		edge := points[(i+1)%n].Minus(point)
		bend := before.Cross(edge)
		if bend*turn < 0 {
			return false
		}
		if edge.X*heading < 0 {
			reversals++
		}
		turn, heading, before = cmp.Or(bend, turn), cmp.Or(edge.X, heading), edge
	}
	return reversals <= 2
}
