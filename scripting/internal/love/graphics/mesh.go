package graphics

import (
	"slices"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	shared "sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A mesh is a Mesh. Without a shader only three attributes show: those of the standard format.
type mesh struct {
	core.Thing
	format []attribute
	// components has stride numbers for each vertex.
	components []float32
	stride     int
	// attached has the mesh's own attributes and those of others, by the names that it uses them under.
	attached map[string]*attachment
	// borrows is set once another mesh's attribute has been attached.
	borrows bool
	texture *texture
	// shown is what is drawn. Its vertices must be worked out again if isStale is set.
	shown   gfx.Mesh
	isStale bool
}

type attachment struct {
	source *mesh
	attribute
	disabled bool
}

func (m *mesh) ExtraBytes() int {
	return 4*len(m.components) + gfx.VertexBytes*m.count() + 4*len(m.shown.Order)
}

func (m *mesh) count() int { return len(m.components) / m.stride }

func (m *mesh) vertex(index int) []float32 { return m.components[index*m.stride:][:m.stride] }

// read copies an attribute of a vertex over the defaults that to has.
func (a *attachment) read(vertex int, to []float32) {
	if a != nil && !a.disabled && vertex < a.source.count() {
		copy(to, a.source.vertex(vertex)[a.first:][:a.components])
	}
}

func (m *mesh) draw(c *vm.Call, module *module, at geom.Transform) {
	module.M.Spend(1 + (m.count()+len(m.shown.Order))/shared.QuadsPerStep)
	sheet := module.sheetOf(c, m.texture)
	if module.painter.IsDrawing() && (m.isStale || m.borrows) {
		m.shown.Vertices, m.isStale = m.shown.Vertices[:0], false
		position, place, color := m.attached["VertexPosition"], m.attached["VertexTexCoord"], m.attached["VertexColor"]
		for i := range m.count() {
			n := [8]float32{4: 1, 5: 1, 6: 1, 7: 1}
			position.read(i, n[0:2])
			place.read(i, n[2:4])
			color.read(i, n[4:])
			m.shown.Vertices = append(m.shown.Vertices, gfx.Vertex{X: n[0], Y: n[1], U: n[2], V: n[3], Color: gfx.Color{R: n[4], G: n[5], B: n[6], A: n[7]}})
		}
	}
	m.shown.Culled = module.culled()
	m.shown.Draw(&module.painter, sheet, at, module.pointSize)
}

func meshModeArg(c *vm.Call, i int) gfx.MeshMode {
	return gfx.MeshMode(choiceArg(c, i, "mesh draw mode", "triangles strip fan points", gfx.MeshModeNames()))
}

// newMesh takes perhaps a format, and then vertices, their number or a Data.
func (m *module) newMesh(c *vm.Call) int {
	made, i := &mesh{format: standardFormat(), attached: map[string]*attachment{}, isStale: true}, 1
	if _, isMode := vm.AsString(c.Arg(2)); !isMode && c.Arg(2) != vm.Nil {
		made.format, i = formatArg(c, c.Table(1)), 2
	}
	for _, a := range made.format {
		made.stride, made.attached[a.name] = a.first+a.components, &attachment{source: made, attribute: a}
	}
	if made.stride == 0 {
		c.ArgError(1, "table of tables expected")
	}
	if c.Arg(i+1) != vm.Nil {
		made.shown.Mode = meshModeArg(c, i+1)
	}
	usageArg(c, i+2)
	list, isList := vm.AsTable(c.Arg(i))
	data, isData := core.As[core.Data](c.Arg(i))
	var count int
	if isList {
		count = list.Len()
	} else if isData {
		count = len(data.Bytes()) / made.bytesPerVertex()
	} else if count = min(c.Int(i), 1<<31-1); count <= 0 {
		c.Errorf("Invalid number of vertices (%d).", count)
	}
	if count == 0 {
		c.Errorf("Data size is too small for specified vertex attribute formats.")
	}
	m.M.Charge(4 * count * made.stride)
	m.M.Spend(count * made.stride / shared.PixelsPerStep)
	if made.components = make([]float32, count*made.stride); isList {
		made.fillFromList(c, i, 0, count)
	} else if isData {
		made.fillFromBytes(c, 0, data.Bytes())
	}
	return c.Return(m.types.mesh.New(made))
}

func (m *module) openMeshes() []core.Function {
	m.types.mesh = core.NewType[*mesh](m.Game, "Mesh", "Drawable").Methods(slices.Concat(m.vertexMethods(), attachmentMethods(), []core.Method[*mesh]{
		setter("setTexture", func(c *vm.Call, self *mesh) {
			if self.texture = nil; c.Arg(2) != vm.Nil {
				self.texture = core.Arg[*texture](c, 2, "Texture")
			}
			keep(&self.Holder, "texture", self.texture)
		}),
		{Name: "getTexture", Call: func(c *vm.Call, self *mesh) int {
			if self.texture == nil {
				return 0
			}
			return c.Return(self.texture.Value())
		}},
		setter("setDrawMode", func(c *vm.Call, self *mesh) { self.shown.Mode = meshModeArg(c, 2) }),
		{Name: "getDrawMode", Call: func(c *vm.Call, self *mesh) int { return c.Return(vm.String(gfx.MeshModeNames()[self.shown.Mode])) }},
		setter("setDrawRange", func(c *vm.Call, self *mesh) { self.shown.Range = rangeArgs(c) }),
		{Name: "getDrawRange", Call: func(c *vm.Call, self *mesh) int { return returnRange(c, self.shown.Range) }},
	}))
	m.types.mesh.Ignore("it only helps a graphics card", "flush")
	return []core.Function{{Name: "newMesh", Call: m.newMesh}}
}

func (m *mesh) attributeNamed(c *vm.Call, name string) attribute {
	i := slices.IndexFunc(m.format, func(a attribute) bool { return a.name == name })
	if i < 0 {
		c.Errorf("The specified mesh does not have a vertex attribute named '%s'", name)
	}
	return m.format[i]
}

func (m *mesh) attachmentArg(c *vm.Call) *attachment {
	a := m.attached[c.String(2)]
	if a == nil {
		c.Errorf("Mesh does not have an attached vertex attribute named '%s'", c.String(2))
	}
	return a
}

func attachmentMethods() []core.Method[*mesh] {
	return []core.Method[*mesh]{
		setter("setAttributeEnabled", func(c *vm.Call, m *mesh) { m.attachmentArg(c).disabled, m.isStale = !core.BoolArg(c, 3), true }),
		{Name: "isAttributeEnabled", Call: func(c *vm.Call, m *mesh) int { return c.Return(vm.Bool(!m.attachmentArg(c).disabled)) }},
		setter("attachAttribute", func(c *vm.Call, m *mesh) {
			name, source := c.String(2), core.Arg[*mesh](c, 3, "Mesh")
			if c.Arg(4) != vm.Nil {
				nameArg(c, 4, "vertex attribute step", "pervertex", "perinstance")
			}
			m.attached[name], m.borrows = &attachment{source: source, attribute: source.attributeNamed(c, c.OptString(5, name))}, true
			m.Keep("attribute "+name, source)
		}),
		{Name: "detachAttribute", Call: func(c *vm.Call, m *mesh) int {
			name := c.String(2)
			if a := m.attached[name]; a == nil || a.source == m {
				return c.Return(vm.False)
			}
			delete(m.attached, name)
			m.Drop("attribute " + name)
			if i := slices.IndexFunc(m.format, func(a attribute) bool { return a.name == name }); i >= 0 {
				m.attached[name] = &attachment{source: m, attribute: m.format[i]}
			}
			return c.Return(vm.True)
		}},
	}
}
