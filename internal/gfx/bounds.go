package gfx

import "sandbox/internal/geom"

// Bounds returns the least rectangle around what some of the list's commands show, without the width of
// their lines. It returns false if they show nothing.
func (l *List) Bounds(commands []Command) (bounds geom.Rect, found bool) {
	var clip geom.Rect
	cover := func(r geom.Rect) {
		left, top := min(max(r.X, clip.X), clip.X+clip.W), min(max(r.Y, clip.Y), clip.Y+clip.H)
		r = r.Intersect(clip)
		r.X, r.Y = left, top
		if found {
			r = bounds.Union(r)
		}
		bounds, found = r, true
	}
	coverSpot := func(x, y float32) { cover(geom.Rect{X: float64(x), Y: float64(y)}) }
	for _, c := range commands {
		if clip = l.States[c.State].Clip; l.States[c.State].Stencil.Action != StencilKeep {
			continue
		}
		switch c.Kind {
		case DrawRectangle, DrawCircle:
			coverSpot(c.Area.X, c.Area.Y)
			coverSpot(c.Area.X+c.Area.W, c.Area.Y+c.Area.H)
		case DrawPolygon, DrawLine:
			for _, p := range l.Points[c.From:c.To] {
				coverSpot(p.X, p.Y)
			}
		case DrawQuads:
			for _, q := range l.Quads[c.From:c.To] {
				for _, v := range q.Vertices() {
					coverSpot(v.X, v.Y)
				}
			}
		case DrawTriangles:
			for _, i := range l.Indices[c.From:c.To] {
				coverSpot(l.Vertices[i].X, l.Vertices[i].Y)
			}
		case DrawText:
			cover(l.Labels[c.From].Bounds())
		}
	}
	return bounds, found
}
