package paint

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// A mesh is triangles for draw.kage, in pixels.
type mesh struct {
	vertices []ebiten.Vertex
	indices  []uint32
	outline  []Point
}

// A band is the shader's description of a shape.
type band struct{ halfWidth, halfHeight, radius, depth float32 }

func (m *mesh) reset() { m.vertices, m.indices = m.vertices[:0], m.indices[:0] }

// vertex writes in place, which is much faster than appending a copy.
func (m *mesh) vertex(at, local Point, c Color, b band) {
	n := len(m.vertices)
	m.vertices = slices.Grow(m.vertices, 1)[:n+1]
	v := &m.vertices[n]
	v.DstX, v.DstY, v.SrcX, v.SrcY = at.X, at.Y, local.X, local.Y
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = c.R, c.G, c.B, c.A
	v.Custom0, v.Custom1, v.Custom2, v.Custom3 = b.halfWidth, b.halfHeight, b.radius, b.depth
}

// quad joins the pair of vertices that starts at a to the pair that starts at b.
func (m *mesh) quad(a, b int) {
	i, j := uint32(a), uint32(b)
	m.indices = append(m.indices, i, i+1, j, i+1, j+1, j)
}

// box adds a rounded rectangle, unless it cannot be seen.
func (m *mesh) box(s *step, view *Matrix, visible *Rect) {
	r := Rect{view.A*s.rect.X + view.X, view.D*s.rect.Y + view.Y, view.A * s.rect.W, view.D * s.rect.H}
	width, radius := view.A*s.pen.Width, view.A*s.radius
	if width == 0 && radius == 0 {
		r = snapped(r)
	}
	b := band{halfWidth: (r.W + width) / 2, halfHeight: (r.H + width) / 2, depth: width}
	thinner := min(b.halfWidth, b.halfHeight)
	if radius > 0 {
		b.radius = min(radius+width/2, thinner)
	}
	if width == 0 || width >= thinner {
		b.depth = 2 * thinner
	}
	at, x, y := r.Center(), b.halfWidth+1, b.halfHeight+1 // a pixel of margin holds the soft edge
	isSeen := thinner > 0 && at.X+x > visible.X && at.X-x < visible.Right() && at.Y+y > visible.Y && at.Y-y < visible.Bottom()
	if !isSeen { // which NaN is not
		return
	}
	color, first := s.pen.Color.premultiplied(), len(m.vertices)
	for _, local := range [...]Point{{-x, -y}, {x, -y}, {-x, y}, {x, y}} {
		m.vertex(at.Plus(local), local, color, b)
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
