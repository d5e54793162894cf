package gfx

import (
	"image"
	"math"

	"sandbox/internal/geom"
)

// A rasterizer paints a list's commands as a graphics card would, with the same result on every processor.
type rasterizer struct {
	target *Picture
	// stencil has a number for each pixel, once a command has used it.
	stencil []uint8
	clip    image.Rectangle
	mode    Mode
	nudge   float32
	layers  map[*Layer]*Picture
}

// rasterize paints a list on a picture, moved down by a nudge. The canvases that it draws are taken from
// layers, or added to it.
func rasterize(target *Picture, l *List, nudge float32, layers map[*Layer]*Picture) {
	r := rasterizer{target: target, nudge: nudge, layers: layers}
	for i := range l.Commands {
		c := &l.Commands[i]
		r.use(&l.States[c.State], c.Kind == EraseStencil)
		switch c.Kind {
		case EraseColor, EraseStencil:
			r.erase(c)
		case DrawQuads:
			for j := range l.Quads[c.From:c.To] {
				r.quad(&l.Sources[c.Source], &l.Quads[int(c.From)+j])
			}
		case DrawTriangles:
			r.triangles(&l.Sources[c.Source], l.Vertices, l.Indices[c.From:c.To])
		case DrawText:
			l.Labels[c.From].Glyphs(geom.Identity(), c.Color, r.quad)
		}
	}
}

// PixelsIn returns the pixels that a clip lets through.
func PixelsIn(clip geom.Rect) image.Rectangle {
	return image.Rectangle{
		image.Pt(int(RoundToPixel(clip.X)), int(RoundToPixel(clip.Y))),
		image.Pt(int(RoundToPixel(clip.X+clip.W)), int(RoundToPixel(clip.Y+clip.H))),
	}
}

func (r *rasterizer) use(state *State, needsStencil bool) {
	r.mode, r.clip = state.Mode, PixelsIn(state.Clip).Intersect(image.Rect(0, 0, r.target.Width, r.target.Height))
	if r.stencil == nil && (needsStencil || r.mode.Stencil != Stencil{}) {
		r.stencil = make([]uint8, r.target.Width*r.target.Height)
	}
}

func (r *rasterizer) erase(c *Command) {
	pixel := c.Color.bytes()
	for y := r.clip.Min.Y; y < r.clip.Max.Y; y++ {
		for x := r.clip.Min.X; x < r.clip.Max.X; x++ {
			if i := y*r.target.Width + x; c.Kind == EraseStencil {
				r.stencil[i] = uint8(c.From)
			} else {
				r.store(i, pixel)
			}
		}
	}
}

func (r *rasterizer) quad(source *Source, q *PlacedQuad) {
	s := r.samplerOf(source)
	region, sampling := source.Region(q.Part)
	area := float32(q.Part.W * q.Part.H)
	s.confine(region, sampling, max(area, -area), q.Size())
	v := q.Vertices()
	r.triangle(&s, &v[0], &v[1], &v[2])
	r.triangle(&s, &v[1], &v[3], &v[2])
}

func (r *rasterizer) triangles(source *Source, vertices []Vertex, indices []uint32) {
	s := r.samplerOf(source)
	width, height := source.Size()
	for i := 0; i < len(indices); i += 3 {
		a, b, c := &vertices[indices[i]], &vertices[indices[i+1]], &vertices[indices[i+2]]
		imageArea, targetArea := TriangleAreas(a, b, c)
		s.confine(Area{W: float32(width), H: float32(height)}, source.Sampling, imageArea, targetArea)
		r.triangle(&s, a, b, c)
	}
}

// TriangleAreas returns twice the area that a triangle takes from its image, and twice that which it covers.
func TriangleAreas(a, b, c *Vertex) (imageArea, targetArea float32) {
	imageArea = float32((b.U-a.U)*(c.V-a.V)) - float32((b.V-a.V)*(c.U-a.U))
	targetArea = float32((b.X-a.X)*(c.Y-a.Y)) - float32((b.Y-a.Y)*(c.X-a.X))
	return max(imageArea, -imageArea), max(targetArea, -targetArea)
}

// snapped returns a vertex's place on the grid that graphics cards use.
func (r *rasterizer) snapped(v *Vertex) geom.Point {
	const grid = 256
	return geom.Point{X: math.Round(float64(v.X)*grid) / grid, Y: math.Round(float64(v.Y+r.nudge)*grid) / grid}
}

// triangle paints the pixels whose centres are inside it, or on its top or left edge.
func (r *rasterizer) triangle(s *sampler, a, b, c *Vertex) {
	corners := [3]geom.Point{r.snapped(a), r.snapped(b), r.snapped(c)}
	toB, toC := corners[1].Minus(corners[0]), corners[2].Minus(corners[0])
	area, bounds := toB.Cross(toC), around(corners[:])
	if area == 0 || math.IsNaN(area-area) {
		return
	}
	isEven := a.Color == b.Color && a.Color == c.Color
	tint := r.mode.Blend.Tint(a.Color)
	top, bottom := pixelRange(bounds.Y, bounds.Y+bounds.H, r.clip.Min.Y, r.clip.Max.Y)
	for y := top; y < bottom; y++ {
		middle := float64(y) + 0.5
		from, to := spanAt(&corners, middle)
		left, right := pixelRange(from, to, r.clip.Min.X, r.clip.Max.X)
		for x := left; x < right; x++ {
			at := geom.Point{X: float64(x) + 0.5, Y: middle}.Minus(corners[0])
			ofB, ofC := at.Cross(toC)/area, toB.Cross(at)/area
			if !isEven {
				mixed := a.Color.scaled(float32(1 - ofB - ofC)).plus(b.Color.scaled(float32(ofB))).plus(c.Color.scaled(float32(ofC)))
				tint = r.mode.Blend.Tint(mixed)
			}
			texel := White()
			if s.picture != nil {
				texel = s.at(between(a.U, b.U, c.U, ofB, ofC), between(a.V, b.V, c.V, ofB, ofC))
			}
			r.paint(y*r.target.Width+x, texel, tint)
		}
	}
}

func between(a, b, c float32, ofB, ofC float64) float64 {
	return float64(a) + float64(float64(b-a)*ofB) + float64(float64(c-a)*ofC)
}

// pixelRange returns the pixels from least up to most whose centres are from one place up to another.
func pixelRange(from, to float64, least, most int) (first, end int) {
	within := func(x float64) int { return int(min(max(math.Ceil(x-0.5), float64(least)), float64(most))) }
	return within(from), within(to)
}

// spanAt returns where a triangle starts and ends at a height. Two that share an edge agree on where it is.
func spanAt(corners *[3]geom.Point, y float64) (from, to float64) {
	from, to = math.Inf(1), math.Inf(-1)
	for i, a := range corners {
		b := corners[(i+1)%3]
		if a.Y > b.Y {
			a, b = b, a
		}
		if a.Y <= y && y < b.Y {
			x := a.X + (y-a.Y)*(b.X-a.X)/(b.Y-a.Y)
			from, to = min(from, x), max(to, x)
		}
	}
	return from, to
}
