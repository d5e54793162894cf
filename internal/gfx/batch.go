package gfx

import "sandbox/internal/geom"

// A Range picks some of a list: Count items from First on. The zero Range picks all.
type Range struct{ First, Count int }

func pick[T any](items []T, r Range) []T {
	if r.Count == 0 {
		return items
	}
	items = items[min(r.First, len(items)):]
	return items[:min(r.Count, len(items))]
}

// A Batch is sprites of one sheet that are kept from frame to frame, and drawn in one call.
type Batch struct {
	Quads []Quad
	Range Range
}

// QuadBytes and VertexBytes are the memory that a batch's sprite and a mesh's vertex take.
const QuadBytes, VertexBytes = 96, 32

// Bytes returns the memory that the batch takes.
func (b *Batch) Bytes() int { return QuadBytes * len(b.Quads) }

// Clear removes the sprites. It keeps their memory for the next ones only if that is little.
func (b *Batch) Clear() {
	const mostKept = 1 << 14
	if b.Quads = b.Quads[:0]; cap(b.Quads) > mostKept {
		b.Quads = nil
	}
}

// Draw draws the sprites in the batch's range.
func (b *Batch) Draw(p *Painter, sheet Sheet, at geom.Transform) {
	p.Quads(sheet, at, pick(b.Quads, b.Range))
}

// A MeshMode says how a mesh's vertices are joined.
type MeshMode uint8

// The modes.
const (
	MeshFan MeshMode = iota
	MeshStrip
	MeshTriangles
	MeshPoints
)

// MeshModeNames returns what scripts call the modes, in their order.
func MeshModeNames() []string { return []string{"fan", "strip", "triangles", "points"} }

// A Mesh is coloured triangles, which may show a sheet. Its vertices' U and V run from 0 to 1 across that.
type Mesh struct {
	Vertices []Vertex
	// Order, unless it is nil, has the indices of the vertices in the order in which they are joined.
	Order []uint32
	Mode  MeshMode
	Range Range
	// Culled is 1 to leave out the triangles that show clockwise, and -1 for the others.
	Culled int
}

// Bytes returns the memory that the mesh takes.
func (m *Mesh) Bytes() int { return VertexBytes*len(m.Vertices) + 4*len(m.Order) }

// Draw draws the mesh with a sheet, which may be nil. Its points, if it has that mode, are of a size.
func (m *Mesh) Draw(p *Painter, sheet Sheet, at geom.Transform, pointSize float64) {
	if share(sheet); !p.hasEffect() {
		return
	}
	order := m.Order
	if order == nil {
		order = p.order[:0]
		for i := range m.Vertices {
			order = append(order, uint32(i))
		}
		p.order = order
	}
	order = pick(order, m.Range)
	if m.Mode == MeshPoints {
		m.drawPoints(p, at, order, pointSize)
		return
	}
	p.indices = p.indices[:0]
	for i := 2; i < len(order); i++ {
		a, b, c := order[i-2], order[i-1], order[i]
		switch {
		case m.Mode == MeshFan:
			a = order[0]
		case m.Mode == MeshTriangles:
			i += 2
		case i%2 == 1: // so that all the triangles of a strip go round one way
			a, b = b, a
		}
		if m.Culled == 0 || !(m.turn(a, b, c)*at.Determinant()*float64(m.Culled) > 0) {
			p.indices = append(p.indices, a, b, c)
		}
	}
	p.Triangles(sheet, at, m.Vertices, p.indices)
}

// turn is positive if three vertices go clockwise.
func (m *Mesh) turn(a, b, c uint32) float64 {
	at := func(i uint32) geom.Point { return geom.Point{X: float64(m.Vertices[i].X), Y: float64(m.Vertices[i].Y)} }
	return at(b).Minus(at(a)).Cross(at(c).Minus(at(a)))
}

func (m *Mesh) drawPoints(p *Painter, at geom.Transform, order []uint32, size float64) {
	pen := p.Pen
	p.Transform = at
	for _, i := range order {
		v := &m.Vertices[i]
		p.Color = v.Color.Times(pen.Color)
		p.Dots([]geom.Point{{X: float64(v.X), Y: float64(v.Y)}}, size)
	}
	p.Pen = pen
}
