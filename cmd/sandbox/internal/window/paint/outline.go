package paint

import "slices"

// place returns points in pixels, without those that repeat the one before. It reuses its result.
func (m *mesh) place(to *Matrix, points []Point, closed bool) []Point {
	const tooClose = 0.01
	m.outline = m.outline[:0]
	for _, p := range points {
		m.outline = append(m.outline, to.Apply(p))
	}
	same := func(p, q Point) bool { return abs(p.X-q.X) < tooClose && abs(p.Y-q.Y) < tooClose }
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
func (m *mesh) line(color Color, width float32, points []Point, closed bool) {
	n := len(points)
	if n < 2 {
		return
	}
	color, reach, b := color.premultiplied(), width/2+1, band{width/2 + 2, width / 2, 0, width}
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
func (m *mesh) convex(color Color, points []Point) bool {
	n := len(points)
	turn, isConvex := turnOf(points)
	if !isConvex || turn == 0 {
		return isConvex
	}
	color, solid, first := color.premultiplied(), band{1, 1, 0, 2}, len(m.vertices)
	before := points[0].Minus(points[n-1]).normal()
	for i, p := range points {
		next := following(i, n)
		after := points[next].Minus(p).normal()
		out, _ := miter(before, after)
		before = after
		out = out.Times(turn / 2)
		m.vertex(p.Minus(out), Point{}, color, solid)
		m.vertex(p.Plus(out), Point{}, Color{}, solid)
		m.quad(first+2*i, first+2*next)
		if i >= 2 {
			m.indices = append(m.indices, uint32(first), uint32(first+2*i-2), uint32(first+2*i))
		}
	}
	return true
}

// following is (i+1) % n without the division.
func following(i, n int) int {
	if i+1 == n {
		return 0
	}
	return i + 1
}

// turnOf returns 1 for points that go clockwise, -1 for the other way and 0 if they enclose nothing.
func turnOf(points []Point) (turn float32, isConvex bool) {
	n, reversals, heading := len(points), 0, float32(0)
	for i, p := range points {
		next := following(i, n)
		edge := points[next].Minus(p)
		bend := edge.cross(points[following(next, n)].Minus(points[next]))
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
