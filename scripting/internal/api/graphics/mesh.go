package graphics

import (
	"fmt"

	"sandbox/actors"
	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A mesh is a Mesh. Its field image holds what it shows, if anything.
type mesh struct {
	actors.Object
	mesh gfx.Mesh
}

func (m *mesh) ExtraBytes() int { return m.mesh.Bytes() }

func (m *mesh) Identify() lifetime.Identity { return weighed(&m.Object, m.ExtraBytes()) }

func (m *mesh) FinishDestroy() {
	m.Object.FinishDestroy()
	m.mesh = gfx.Mesh{}
}

func (m *mesh) draw(c *vm.Call, b *gfxAPI, at geom.Transform) {
	sheet := b.imageOf(c, m, true)
	b.checkNotTarget(c, sheet)
	b.M.Spend((len(m.mesh.Vertices) + len(m.mesh.Order)) / QuadsPerStep)
	m.mesh.Draw(b.painter(), sheet, at, b.painter().LineWidth)
}

func (b *gfxAPI) luaNewMesh(c *vm.Call) int {
	m := &mesh{mesh: gfx.Mesh{Vertices: verticesArg(c, 1), Mode: gfx.MeshMode(optChoiceArg(c, 2, gfx.MeshModeNames()...))}}
	if c.Arg(3) != vm.Nil {
		b.sheetArg(c, 3)
	}
	v := b.admit(m, b.classes.mesh)
	b.setField(m, "image", c.Arg(3))
	return c.Return(v)
}

func verticesArg(c *vm.Call, i int) []gfx.Vertex {
	list := c.Table(i)
	c.Machine().Charge(gfx.VertexBytes * list.Len())
	c.Machine().Spend(8 * list.Len())
	vertices := make([]gfx.Vertex, list.Len())
	for n := range vertices {
		var ok bool
		if vertices[n], ok = vertexOf(list.GetInt(n + 1)); !ok {
			c.ArgError(i, fmt.Sprintf("vertex %d is not a list {x, y [, u, v, r, g, b, a]} of numbers", n+1))
		}
	}
	return vertices
}

func vertexOf(v vm.Value) (vertex gfx.Vertex, ok bool) {
	list, ok := object.PlainTable(v)
	n := [8]float64{4: 1, 5: 1, 6: 1, 7: 1}
	for i := 0; ok && i < len(n); i++ {
		if item := list.GetInt(i + 1); item != vm.Nil || i < 2 {
			n[i], ok = vm.AsNumber(item)
		}
	}
	return gfx.Vertex{X: float32(n[0]), Y: float32(n[1]), U: float32(n[2]), V: float32(n[3]), Color: gfx.NewColor(n[4], n[5], n[6], n[7])}, ok
}

func (b *gfxAPI) meshMethods() []method[*mesh] {
	return []method[*mesh]{
		{"count", func(c *vm.Call, m *mesh) int { return c.Return(vm.Number(float64(len(m.mesh.Vertices)))) }},
		{"get_vertex", func(c *vm.Call, m *mesh) int {
			v := m.mesh.Vertices[indexArg(c, 2, len(m.mesh.Vertices), "vertex")]
			list := b.M.NewTable(8, 0)
			for i, n := range [...]float32{v.X, v.Y, v.U, v.V, v.Color.R, v.Color.G, v.Color.B, v.Color.A} {
				b.M.SetInt(list, i+1, vm.Number(float64(n)))
			}
			return c.Return(list.Value())
		}},
		{"set_vertex", func(c *vm.Call, m *mesh) int {
			index := indexArg(c, 2, len(m.mesh.Vertices), "vertex")
			vertex, ok := vertexOf(c.Arg(3))
			if !ok {
				object.Expected(c, 3, "a list {x, y [, u, v, r, g, b, a]} of numbers")
			}
			m.mesh.Vertices[index] = vertex
			return 0
		}},
		{"set_vertices", func(c *vm.Call, m *mesh) int {
			vertices := verticesArg(c, 2)
			if len(vertices) != len(m.mesh.Vertices) {
				m.mesh.Order = nil
			}
			m.mesh.Vertices = vertices
			return 0
		}},
		{"set_order", func(c *vm.Call, m *mesh) int {
			if c.Arg(2) == vm.Nil {
				m.mesh.Order = nil
				return 0
			}
			list := c.Table(2)
			b.M.Charge(4 * list.Len())
			b.M.Spend(list.Len())
			order := make([]uint32, list.Len())
			for i := range order {
				n, _ := vm.AsNumber(list.GetInt(i + 1))
				if !(n >= 1 && n <= float64(len(m.mesh.Vertices))) {
					c.ArgError(2, fmt.Sprintf("[%d] is not the number of one of the %d vertices", i+1, len(m.mesh.Vertices)))
				}
				order[i] = uint32(n) - 1
			}
			m.mesh.Order = order
			return 0
		}},
	}
}
