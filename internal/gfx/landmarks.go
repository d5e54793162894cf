package gfx

import "sandbox/internal/geom"

// Landmarks are the middles of the things in a frame, from back to front, in the window's units.
type Landmarks struct{ Shapes, Labels []geom.Point }

// Landmarks also looks into the canvases that the frame shows, since many games draw everything on one.
func (f *Frame) Landmarks() (found Landmarks) {
	const deepestCanvas = 3
	found.addList(&f.List, geom.Identity(), deepestCanvas)
	return found
}

func (found *Landmarks) addList(l *List, toWindow geom.Transform, canvases int) {
	shape := func(x, y float32) {
		found.Shapes = append(found.Shapes, toWindow.Apply(geom.Point{X: float64(x), Y: float64(y)}))
	}
	for _, c := range l.Commands {
		switch c.Kind {
		case DrawQuads:
			for _, q := range l.Quads[c.From:c.To] {
				found.addQuad(&q, l.Sources[c.Source].Layer, toWindow, canvases)
			}
		case DrawTriangles:
			for i := c.From; i+2 < c.To; i += 3 {
				a, b, c := l.Vertices[l.Indices[i]], l.Vertices[l.Indices[i+1]], l.Vertices[l.Indices[i+2]]
				shape((a.X+b.X+c.X)/3, (a.Y+b.Y+c.Y)/3)
			}
		case DrawText:
			found.Labels = append(found.Labels, toWindow.Apply(l.Labels[c.From].Bounds().Center()))
		case DrawRectangle, DrawCircle:
			shape(c.Area.X+float32(c.Area.W/2), c.Area.Y+float32(c.Area.H/2))
		case DrawPolygon:
			near, far := l.Points[c.From], l.Points[(c.From+c.To)/2]
			shape((near.X+far.X)/2, (near.Y+far.Y)/2)
		case EraseColor, EraseStencil, DrawLine:
		}
	}
}

func (found *Landmarks) addQuad(q *PlacedQuad, canvas *Layer, toWindow geom.Transform, canvases int) {
	// This leads from the unit square to the quad.
	toWindow = toWindow.After(geom.Transform{
		A: float64(q.Across.X), B: float64(q.Down.X), X: float64(q.Corner.X),
		C: float64(q.Across.Y), D: float64(q.Down.Y), Y: float64(q.Corner.Y),
	})
	found.Shapes = append(found.Shapes, toWindow.Apply(geom.Point{X: 0.5, Y: 0.5}))
	const plenty = 20_000 // a canvas may be drawn any number of times
	if canvas == nil || canvases == 0 || q.Part.W == 0 || q.Part.H == 0 || len(found.Shapes) > plenty {
		return
	}
	toWindow = toWindow.Scale(1/float64(q.Part.W), 1/float64(q.Part.H)).Translate(-float64(q.Part.X), -float64(q.Part.Y))
	const latestLayers = 8
	for i := 0; i < latestLayers && canvas != nil && canvas.list != nil; i, canvas = i+1, canvas.below {
		found.addList(canvas.list, toWindow, canvases-1)
	}
}
