package gfx

import "sandbox/internal/geom"

// sendLayer gives a sink that is no Frame the images and the text that were last drawn on a canvas, as
// they show when that is drawn through a transform. The hunt finds a game's buttons by them.
func (p *Painter) sendLayer(layer *Layer, at geom.Transform, depth int) {
	const deepest = 4
	if layer == nil || layer.list == nil || depth > deepest {
		return
	}
	p.sendLayer(layer.below, at, depth+1)
	l := layer.list
	for _, c := range l.Commands {
		switch {
		case !p.afford(1):
			return
		case l.States[c.State].Stencil.Action != StencilKeep:
		case c.Kind == DrawText:
			label := &l.Labels[c.From]
			if to := at.After(label.At); p.overlaps(to.Bounds(geom.Rect{W: label.Width, H: label.Font.height}), 0) {
				p.sink.Text(label.Line, label.Font.size, to, c.Color)
			}
		case c.Kind == DrawQuads:
			for _, q := range l.Quads[c.From:c.To] {
				part, to := q.within(at)
				if p.overlaps(to.Bounds(geom.Rect{W: part.W, H: part.H}), 0) && p.afford(1) {
					p.sendQuad(&l.Sources[c.Source], part, to, q.Color, depth+1)
				}
			}
		}
	}
}

// within returns the quad's part, and the transform that places it on a canvas that is drawn through at.
func (q *PlacedQuad) within(at geom.Transform) (geom.Rect, geom.Transform) {
	part := geom.Rect{X: float64(q.Part.X), Y: float64(q.Part.Y), W: float64(q.Part.W), H: float64(q.Part.H)}
	return part, at.After(geom.Transform{
		A: float64(q.Across.X) / part.W, B: float64(q.Down.X) / part.H, X: float64(q.Corner.X),
		C: float64(q.Across.Y) / part.W, D: float64(q.Down.Y) / part.H, Y: float64(q.Corner.Y),
	})
}

// sendQuad gives a quad to a sink that is no Frame. Depth counts the canvases that it is inside.
func (p *Painter) sendQuad(source *Source, part geom.Rect, at geom.Transform, color Color, depth int) {
	switch {
	case source.Picture != nil:
		p.sink.Image(source.Picture, part, at, color)
	case source.IsPlain():
		p.placed = append(p.placed[:0], at.Apply(geom.Point{}), at.Apply(geom.Point{X: part.W}),
			at.Apply(geom.Point{X: part.W, Y: part.H}), at.Apply(geom.Point{Y: part.H}))
		p.sink.Polygon(p.placed, 0, color)
	default:
		p.sendLayer(source.Layer, at.Translate(-part.X, -part.Y), depth)
	}
}
