package gfx

import "sandbox/internal/geom"

// A Quad is a part of a sheet, to be drawn with its top left at the origin of At. The part may reach
// beyond the sheet, and then shows what the sheet's wrap has there.
type Quad struct {
	Part geom.Rect
	At   geom.Transform
	// Color multiplies the painter's.
	Color Color
}

// Image draws a part of a sheet, with the part's top left at the origin of at. Without a sheet it draws a
// plain rectangle of the part's size. Calls in a row with one sheet make one command.
func (p *Painter) Image(sheet Sheet, part geom.Rect, at geom.Transform) {
	if share(sheet); part.W == 0 || part.H == 0 || !p.IsDrawing() || p.isTarget(sheet) ||
		!p.shows(at.Bounds(geom.Rect{W: part.W, H: part.H}), 0) {
		return
	}
	source := p.sourceOf(sheet)
	if p.list == nil {
		p.sendQuad(&source, part, at, p.Color, 0)
		return
	}
	p.list.newQuad().place(&part, &at, p.Color)
	p.list.extend(DrawQuads, &source, len(p.list.Quads)-1, len(p.list.Quads), p.firstOpen())
}

// Quads draws many parts of one sheet, or plain rectangles if that is nil, each through its own transform
// and then through at. It leaves out those that cannot be seen.
func (p *Painter) Quads(sheet Sheet, at geom.Transform, quads []Quad) {
	if share(sheet); len(quads) == 0 || !p.hasEffect() || p.isTarget(sheet) || !p.ready() {
		return
	}
	source, list, shown, area := p.sourceOf(sheet), p.list, 0, 0.0
	room := mostInAFrame - p.sent
	for i := range quads {
		q := &quads[i]
		to := at.After(q.At)
		bounds := to.Bounds(geom.Rect{W: q.Part.W, H: q.Part.H})
		if bounds.W == 0 || bounds.H == 0 || !p.overlaps(bounds, 0) || shown >= room {
			continue
		}
		if shown, area = shown+1, area+costOf(bounds.W, bounds.H); list != nil {
			list.newQuad().place(&q.Part, &to, q.Color.Times(p.Color))
		} else {
			p.sendQuad(&source, q.Part, to, q.Color.Times(p.Color), 0)
		}
	}
	if p.afford(shown); list != nil && shown > 0 {
		p.addCost(min(area, float64(shown)*costOf(p.clip.W, p.clip.H)))
		list.extend(DrawQuads, &source, len(list.Quads)-shown, len(list.Quads), p.firstOpen())
	}
}

// share has an image's pixels copied at their next change, whether or not they are recorded. That copy
// costs a script some of its budget, which must be the same with a window and without.
func share(sheet Sheet) {
	if t, ok := sheet.(*Texture); ok && t.pixels != nil {
		t.pixels.shared = true
	}
}

// isTarget reports whether a sheet is the canvas that is being drawn on, which cannot be drawn too.
func (p *Painter) isTarget(sheet Sheet) bool { return p.target != nil && sheet == Sheet(p.target) }

func (p *Painter) sourceOf(sheet Sheet) Source {
	if sheet == nil {
		return Source{}
	}
	source := sheet.source(p)
	if source.Layer != nil && p.target != nil {
		p.open.need(source.Layer)
	}
	return source
}

// Triangles draws a triangle for every three indices, which must be those of vertices. Their U and V run
// from 0 to 1 across the sheet, which may be nil.
func (p *Painter) Triangles(sheet Sheet, at geom.Transform, vertices []Vertex, indices []uint32) {
	if len(indices) < 3 || !p.hasEffect() || p.isTarget(sheet) {
		return
	}
	p.placed = p.placed[:0]
	for _, v := range vertices {
		p.placed = append(p.placed, at.Apply(geom.Point{X: float64(v.X), Y: float64(v.Y)}))
	}
	if !p.shows(around(p.placed), 0) || !p.afford(len(vertices)+len(indices)/3) {
		return
	}
	indices = indices[:len(indices)/3*3]
	list := p.list
	if list == nil {
		for i := 0; i < len(indices); i += 3 {
			p.local = append(p.local[:0], p.placed[indices[i]], p.placed[indices[i+1]], p.placed[indices[i+2]])
			p.sink.Polygon(p.local, 0, vertices[indices[i]].Color.Times(p.Color))
		}
		return
	}
	source, first := p.sourceOf(sheet), uint32(len(list.Vertices))
	width, height := source.Size()
	for i, v := range vertices {
		to := spotOf(p.placed[i])
		list.Vertices = append(list.Vertices, Vertex{to.X, to.Y, v.U * float32(width), v.V * float32(height), v.Color.Times(p.Color)})
	}
	area := 0.0
	for i := 0; i < len(indices); i += 3 {
		list.Indices = append(list.Indices, first+indices[i], first+indices[i+1], first+indices[i+2])
		a, b, c := p.placed[indices[i]], p.placed[indices[i+1]], p.placed[indices[i+2]]
		size, rows := b.Minus(a).Cross(c.Minus(a))/2, max(a.Y, b.Y, c.Y)-min(a.Y, b.Y, c.Y)
		area += min(max(size, -size)+costOf(0, rows), costOf(p.clip.W, p.clip.H))
	}
	p.addCost(area)
	list.extend(DrawTriangles, &source, len(list.Indices)-len(indices), len(list.Indices), p.firstOpen())
}

// around returns the least rectangle around one point or more.
func around(points []geom.Point) geom.Rect {
	least, most := points[0], points[0]
	for _, point := range points[1:] {
		least.X, least.Y = min(least.X, point.X), min(least.Y, point.Y)
		most.X, most.Y = max(most.X, point.X), max(most.Y, point.Y)
	}
	return geom.Rect{X: least.X, Y: least.Y, W: most.X - least.X, H: most.Y - least.Y}
}
