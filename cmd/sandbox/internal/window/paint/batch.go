package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"sandbox/internal/gfx"
)

// A batch gathers a game's triangles for as long as one draw call can take them all.
type batch struct {
	mesh
	shaders *shaders
	target  *texture
	// view leads from the commands' units to the target's pixels.
	view Matrix
	mode gfx.Mode
	clip image.Rectangle
	// look and image are those of the triangles so far. The look has nothing of the mode in it.
	look  variant
	image *texture
	// points is scratch space.
	points []Point
}

func (b *batch) use(mode gfx.Mode, clip image.Rectangle) {
	b.flush()
	b.mode, b.clip = mode, clip.Intersect(b.target.Bounds())
}

// want draws what has been gathered, if the next triangles need another shader or image.
func (b *batch) want(look variant, image *texture) {
	const mostVertices = 1 << 16
	if look != b.look || image != b.image || len(b.vertices) > mostVertices {
		b.flush()
		b.look, b.image = look, image
	}
}

func (b *batch) wantImage(t *texture, source *gfx.Source, sampling gfx.Sampling, imageArea, targetArea float32) {
	if t == nil {
		b.want(variant{Plain: true}, nil)
		return
	}
	b.want(variant{
		Filter: filterName(sampling, imageArea, targetArea), WrapX: sampling.WrapX, WrapY: sampling.WrapY,
		Multiplies: source.IsStraight() && !b.mode.Blend.Premultiplied,
	}, t)
}

// imageVertex adds a vertex that reads a region of the batch's image.
func (b *batch) imageVertex(x, y float32, v *gfx.Vertex, region gfx.Area) {
	fit := Point{1, 1}
	if b.image != nil {
		fit = b.image.fit
	}
	b.vertex(Point{x, y + b.target.nudge}, Point{region.X * fit.X, region.Y * fit.Y}, Color(v.Color),
		band{(v.U - region.X) * fit.X, (v.V - region.Y) * fit.Y, max(region.W*fit.X, 1), max(region.H*fit.Y, 1)})
}

// addQuad adds a quad that is in the target's pixels.
func (b *batch) addQuad(t *texture, source *gfx.Source, q *gfx.PlacedQuad) {
	region, sampling := source.Region(q.Part)
	b.wantImage(t, source, sampling, abs(q.Part.W*q.Part.H), q.Size())
	first, corners := len(b.vertices), q.Vertices()
	for i := range corners {
		b.imageVertex(corners[i].X, corners[i].Y, &corners[i], region)
	}
	b.quad(first, first+2)
}

func (b *batch) addTriangles(t *texture, source *gfx.Source, vertices []gfx.Vertex, indices []uint32) {
	width, height := source.Size()
	whole := gfx.Area{W: float32(width), H: float32(height)}
	for i := 0; i < len(indices); i += 3 {
		corners := [3]*gfx.Vertex{&vertices[indices[i]], &vertices[indices[i+1]], &vertices[indices[i+2]]}
		imageArea, targetArea := gfx.TriangleAreas(corners[0], corners[1], corners[2])
		b.wantImage(t, source, source.Sampling, imageArea, targetArea*b.view.area())
		for _, v := range corners {
			b.indices = append(b.indices, uint32(len(b.vertices)))
			b.imageVertex(v.X*b.view.A, v.Y*b.view.D, v, whole)
		}
	}
}

// addShape adds a shape with soft edges.
func (b *batch) addShape(l *gfx.List, c *gfx.Command) {
	b.want(variant{Shape: true}, nil)
	if !b.meshShape(l, c) {
		b.flush()
		fillConcave(b.clipped(b.target.Image), Color(c.Color), b.place(&b.view, b.points, true))
	}
}

// meshShape returns false for a concave polygon, and leaves that in b.points.
func (b *batch) meshShape(l *gfx.List, c *gfx.Command) bool {
	s := step{kind: boxStep, pen: Pen{Color(c.Color), c.Stroke}, rect: Rect(c.Area)}
	b.points = b.points[:0]
	switch c.Kind {
	case gfx.DrawCircle:
		s.radius = c.Area.W / 2
	case gfx.DrawPolygon, gfx.DrawLine:
		if s.kind = lineStep; c.Kind == gfx.DrawPolygon {
			s.kind = polygonStep
		}
		for _, p := range l.Points[c.From:c.To] {
			b.points = append(b.points, Point(p))
		}
	}
	if b.mode.Stencil.Action != gfx.StencilKeep {
		s.pen.Color.A = 1
	}
	visible := Rect{float32(b.clip.Min.X), float32(b.clip.Min.Y), float32(b.clip.Dx()), float32(b.clip.Dy())}
	return b.add(&s, b.points, &b.view, &visible)
}

// erase carries out an EraseColor or an EraseStencil.
func (b *batch) erase(c *gfx.Command) {
	mode, clip := b.mode, b.clip
	erasing := gfx.Mode{Blend: gfx.Blend{Mode: gfx.BlendReplace, Premultiplied: true}, Masked: mode.Masked}
	if c.Kind == gfx.EraseStencil {
		if c.From == 0 && clip == b.target.Bounds() {
			b.flush()
			b.target.hasStencil = false
			return
		}
		erasing.Stencil = gfx.Stencil{Action: gfx.StencilReplace, Value: uint8(c.From)}
	}
	whole := extentOf(b.target.Image)
	b.use(erasing, clip)
	b.addQuad(nil, &gfx.Source{}, &gfx.PlacedQuad{Across: gfx.Spot{X: whole.W}, Down: gfx.Spot{Y: whole.H}, Color: c.Color})
	b.use(mode, clip)
}

func (b *batch) clipped(whole *ebiten.Image) *ebiten.Image {
	if b.clip == whole.Bounds() {
		return whole
	}
	return whole.SubImage(b.clip).(*ebiten.Image)
}
