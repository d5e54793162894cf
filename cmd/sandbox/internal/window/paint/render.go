package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
)

// A Renderer replays lists.
type Renderer struct {
	shaders *shaders
	fonts   fonts
	mesh    mesh
	// whole is where the list is being drawn, and target the part of that inside its Clip.
	whole, target *ebiten.Image
}

// NewRenderer returns a Renderer.
func NewRenderer() (*Renderer, error) {
	shaders, err := newShaders()
	if err != nil {
		return nil, err
	}
	fonts, err := loadFonts()
	return &Renderer{shaders: shaders, fonts: fonts}, err
}

// Err returns the error of a shader that did not compile, if there has been one.
func (r *Renderer) Err() error { return r.shaders.err }

// Render draws a list inside a frame, given in the list's units. View leads from those to pixels,
// and may only move and scale, as [Scaled] does.
func (r *Renderer) Render(screen *ebiten.Image, l *List, frame Rect, view Matrix) {
	r.whole = partOf(screen, view.Bounds(frame))
	r.target = r.whole
	visible := extentOf(r.target)
	for i := range l.steps {
		s := &l.steps[i]
		if !r.mesh.add(s, l.pointsOf(s), &view, &visible) {
			r.flush()
			r.drawAlone(l, s, view)
			visible = extentOf(r.target)
		}
		const mostVertices = 1 << 16
		if len(r.mesh.vertices) > mostVertices {
			r.flush()
		}
	}
	r.flush()
}

// add adds a step to the mesh, or returns false if it is not one that a mesh can hold.
func (m *mesh) add(s *step, points []Point, view *Matrix, visible *Rect) bool {
	switch closed := s.kind == polygonStep; {
	case s.kind == boxStep:
		m.box(s, view, visible)
	case closed && s.pen.Width == 0:
		return m.convex(s.pen.Color, m.place(view, points, closed))
	case closed || s.kind == lineStep:
		m.line(s.pen.Color, view.A*s.pen.Width, m.place(view, points, closed), closed)
	default:
		return false
	}
	return true
}

// drawAlone carries out a step that no mesh can hold.
func (r *Renderer) drawAlone(l *List, s *step, view Matrix) {
	switch s.kind {
	case clipStep:
		r.target = partOf(r.whole, view.Bounds(s.rect))
	case textStep:
		r.fonts.draw(r.target, l.labels[s.from], view, tintOf(s.pen.Color))
	default:
		fillConcave(r.target, s.pen.Color, r.mesh.place(&view, l.pointsOf(s), true))
	}
}

// pointsOf returns the points of a line or a polygon, and nil for any other step.
func (l *List) pointsOf(s *step) []Point {
	if s.kind != lineStep && s.kind != polygonStep {
		return nil
	}
	return l.points[s.from:s.to]
}

func tintOf(c Color) (tint ebiten.ColorScale) {
	c = c.premultiplied()
	tint.Scale(c.R, c.G, c.B, c.A)
	return tint
}

func fillConcave(target *ebiten.Image, color Color, pixels []Point) {
	var path vector.Path
	for _, p := range pixels {
		path.LineTo(p.X, p.Y)
	}
	path.Close()
	vector.FillPath(target, &path, nil, &vector.DrawPathOptions{AntiAlias: true, ColorScale: tintOf(color)})
}

func extentOf(picture *ebiten.Image) Rect {
	b := picture.Bounds()
	return Rect{float32(b.Min.X), float32(b.Min.Y), float32(b.Dx()), float32(b.Dy())}
}

func partOf(whole *ebiten.Image, pixels Rect) *ebiten.Image {
	p := pixels.Intersect(extentOf(whole))
	return whole.SubImage(image.Rect(int(round(p.X)), int(round(p.Y)), int(round(p.Right())), int(round(p.Bottom())))).(*ebiten.Image)
}

func (r *Renderer) flush() {
	if shader := r.shaders.get(variant{Shape: true}); shader != nil && len(r.mesh.indices) > 0 {
		r.target.DrawTrianglesShader32(r.mesh.vertices, r.mesh.indices, shader, nil)
	}
	r.mesh.reset()
}

func (m Matrix) geoM() (g ebiten.GeoM) {
	for i, v := range [...]float32{m.A, m.C, m.X, m.B, m.D, m.Y} {
		g.SetElement(i/3, i%3, float64(v))
	}
	return g
}
