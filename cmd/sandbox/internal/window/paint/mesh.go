package paint

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// A mesh is triangles for shape.kage, in pixels.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
	outline  []Point
}

// A band is the shader's description of a shape.
type band struct{ halfWidth, halfHeight, radius, depth float32 }

func (m *mesh) reset() { m.vertices, m.indices = m.vertices[:0], m.indices[:0] }

func (m *mesh) vertex(at, local Point, c Color, b band) {
	m.vertices = append(m.vertices, ebiten.Vertex{
		DstX: at.X, DstY: at.Y, SrcX: local.X, SrcY: local.Y, ColorR: c.R, ColorG: c.G, ColorB: c.B, ColorA: c.A,
		Custom0: b.halfWidth, Custom1: b.halfHeight, Custom2: b.radius, Custom3: b.depth,
	})
}

// quad joins the pair of vertices that starts at a to the pair that starts at b.
func (m *mesh) quad(a, b int) {
	i, j := uint32(a), uint32(b)
	m.indices = append(m.indices, i, i+1, j, i+1, j+1, j)
}

// box adds a rounded rectangle, unless it cannot be seen. The pen's Matrix leads to pixels.
func (m *mesh) box(pen Pen, r Rect, radius float32, visible Rect) {
	to := pen.Matrix
	if pen.Width == 0 && radius == 0 && to.isUpright() {
		r, to = snapped(to.Bounds(r)), Scaled(1, 0, 0)
	}
	b := band{halfWidth: (abs(r.W) + pen.Width) / 2, halfHeight: (abs(r.H) + pen.Width) / 2}
	thinner := min(b.halfWidth, b.halfHeight)
	if radius > 0 {
		b.radius = min(radius+pen.Width/2, thinner)
	}
	if b.depth = pen.Width; b.depth == 0 || b.depth >= thinner {
		b.depth = 2 * thinner
	}
	// A pixel of margin holds the soft edge.
	area := abs(to.area())
	reach := Point{b.halfWidth + Point{to.C, to.D}.Length()/area, b.halfHeight + Point{to.A, to.B}.Length()/area}
	center := r.Center()
	seen := to.Bounds(Rect{center.X - reach.X, center.Y - reach.Y, 2 * reach.X, 2 * reach.Y}).Intersect(visible)
	if isSeen := seen.W > 0 && seen.H > 0 && thinner > 0 && area > 0; !isSeen { // false for NaN too
		return
	}
	color, first := pen.Color.premultiplied(), len(m.vertices)
	for _, local := range [...]Point{{-reach.X, -reach.Y}, {reach.X, -reach.Y}, {-reach.X, reach.Y}, reach} {
		m.vertex(to.Apply(center.Plus(local)), local, color, b)
	}
	m.quad(first, first+2)
}

// snapped moves edges to whole pixels, so that tiles meet without a seam. A sliver keeps its size.
func snapped(r Rect) Rect {
	if r.W >= 1 {
		r.X, r.W = round(r.X), round(r.Right())-round(r.X)
	}
	if r.H >= 1 {
		r.Y, r.H = round(r.Y), round(r.Bottom())-round(r.Y)
	}
	return r
}

// place returns points in pixels, without those that repeat the one before. It reuses its result.
func (m *mesh) place(to Matrix, points []Point, closed bool) []Point {
	const tooClose = 0.01
	m.outline = m.outline[:0]
	for _, p := range points {
		m.outline = append(m.outline, to.Apply(p))
	}
	same := func(p, q Point) bool { return p.Minus(q).Length() < tooClose }
	m.outline = slices.CompactFunc(m.outline, same)
	if last := len(m.outline) - 1; closed && last > 0 && same(m.outline[0], m.outline[last]) {
		return m.outline[:last]
	}
	return m.outline
}

// miter returns the way from a corner to where two edges meet once each has moved a unit along its
// normal, or false if the corner is so sharp that this would make a spike.
func miter(before, after Point) (Point, bool) {
	const sharpest = 0.25
	bend := 1 + before.dot(after)
	return before.Plus(after).Times(1 / max(bend, sharpest)), bend >= sharpest
}

// line adds a line through placed points. Its segments do not overlap, so it can be translucent.
func (m *mesh) line(pen Pen, points []Point, closed bool) {
	n := len(points)
	if n < 2 {
		return
	}
	half := pen.Width * pen.Matrix.scale() / 2
	color, reach, b := pen.Color.premultiplied(), half+1, band{half + 2, half, 0, 2 * half}
	normal := func(i int) Point { return points[(i+1)%n].Minus(points[i%n]).normal() }
	segments := n - 1
	if closed {
		segments = n
	}
	for i := range segments {
		first, own := len(m.vertices), normal(i)
		for end, neighbour := range [...]int{i + n - 1, i + 1} {
			side := own
			if closed || neighbour%n != n-1 {
				if joint, ok := miter(own, normal(neighbour)); ok {
					side = joint
				}
			}
			at := points[(i+end)%n]
			m.vertex(at.Plus(side.Times(reach)), Point{0, reach}, color, b)
			m.vertex(at.Minus(side.Times(reach)), Point{0, -reach}, color, b)
		}
		m.quad(first, first+2)
	}
}

// convex fills placed points with a fan and a rim that fades out over a pixel. It adds nothing and
// returns false if they are not convex.
func (m *mesh) convex(pen Pen, points []Point) bool {
	n := len(points)
	turn, isConvex := turnOf(points)
	if !isConvex || turn == 0 {
		return isConvex
	}
	color, solid, first := pen.Color.premultiplied(), band{1, 1, 0, 2}, len(m.vertices)
	for i, p := range points {
		out, _ := miter(p.Minus(points[(i+n-1)%n]).normal(), points[(i+1)%n].Minus(p).normal())
		out = out.Times(turn / 2)
		m.vertex(p.Minus(out), Point{}, color, solid)
		m.vertex(p.Plus(out), Point{}, Color{}, solid)
		m.quad(first+2*i, first+2*((i+1)%n))
		if i >= 2 {
			m.indices = append(m.indices, uint32(first), uint32(first+2*i-2), uint32(first+2*i))
		}
	}
	return true
}

// turnOf returns 1 for points that go clockwise, -1 for the other way and 0 if they enclose nothing.
func turnOf(points []Point) (turn float32, isConvex bool) {
	n, reversals, heading := len(points), 0, float32(0)
	for i, p := range points {
		edge := points[(i+1)%n].Minus(p)
		bend := edge.cross(points[(i+2)%n].Minus(points[(i+1)%n]))
		switch {
		case bend*turn < 0:
			return 0, false
		case bend != 0:
			turn = bend / abs(bend)
		}
		if edge.X*heading < 0 {
			reversals++
		}
		if edge.X != 0 {
			heading = edge.X
		}
	}
	return turn, reversals <= 2 // a star turns one way too, but goes round twice
}
