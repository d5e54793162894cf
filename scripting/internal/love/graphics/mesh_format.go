package graphics

import (
	"encoding/binary"
	"math"
	"slices"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// An attribute is one part of a mesh's vertices, such as the position.
type attribute struct {
	name, kind string
	// first is the index of its first component in a vertex.
	first, components int
}

func standardFormat() []attribute {
	return []attribute{{"VertexPosition", "float", 0, 2}, {"VertexTexCoord", "float", 2, 2}, {"VertexColor", "byte", 4, 4}}
}

// formatArg reads a list of {name, type, components}.
func formatArg(c *vm.Call, list *vm.Table) (format []attribute) {
	const mostAttributes = 32
	if list.Len() > mostAttributes {
		c.Errorf("A Mesh can have at most %d vertex attributes.", mostAttributes)
	}
	kinds, first := core.Enum{What: "Mesh vertex data type name", Names: []string{"byte", "unorm16", "float"}}, 0
	for i := 1; i <= list.Len(); i++ {
		entry, ok := vm.AsTable(list.GetInt(i))
		if !ok {
			c.TypeError(1, "table of tables")
		}
		name, _ := vm.ToText(entry.GetInt(1))
		kind, _ := vm.ToText(entry.GetInt(2))
		components := numberAt(c, 1, entry, 3)
		if !(components >= 1 && components <= 4) {
			c.Errorf("Number of vertex attribute components must be between 1 and 4 (got %s)", vm.FormatNumber(components))
		}
		if slices.ContainsFunc(format, func(a attribute) bool { return a.name == name }) {
			c.Errorf("Duplicate vertex attribute name: %s", name)
		}
		format = append(format, attribute{name, kinds.Names[kinds.Find(c, kind)], first, int(components)})
		first += int(components)
	}
	return format
}

// stored returns what a component keeps of a value. One that is left out is 0 as a float, and otherwise 1.
func (a *attribute) stored(c *vm.Call, i int, v vm.Value) float32 {
	n, ok := vm.ToNumber(v)
	if !ok && v != vm.Nil {
		c.ArgError(i, "number expected, got "+vm.TypeName(v))
	}
	switch {
	case a.kind == "float":
		return float32(n)
	case !ok:
		return 1
	case a.kind == "byte":
		return float32(inSteps(n, math.MaxUint8))
	}
	return float32(inSteps(n, math.MaxUint16))
}

// size returns the bytes of one component in a Data.
func (a *attribute) size() int {
	switch a.kind {
	case "byte":
		return 1
	case "unorm16":
		return 2
	}
	return 4
}

func (a *attribute) decode(bytes []byte) float32 {
	switch a.kind {
	case "byte":
		return float32(bytes[0]) / math.MaxUint8
	case "unorm16":
		return float32(binary.LittleEndian.Uint16(bytes)) / math.MaxUint16
	}
	return math.Float32frombits(binary.LittleEndian.Uint32(bytes))
}

func (m *mesh) bytesPerVertex() (bytes int) {
	for _, a := range m.format {
		bytes += a.size() * a.components
	}
	return bytes
}

// fill sets a vertex from values that are counted from 0, and that came with an argument.
func (m *mesh) fill(c *vm.Call, i, vertex int, value func(int) vm.Value) {
	components := m.vertex(vertex)
	for _, a := range m.format {
		for n := a.first; n < a.first+a.components; n++ {
			components[n] = a.stored(c, i, value(n))
		}
	}
	m.isStale = true
}

// fillFromList sets so many vertices from an argument that is a list of lists.
func (m *mesh) fillFromList(c *vm.Call, i, first, count int) {
	c.Machine().Spend(count * m.stride)
	for n := range count {
		vertex, ok := vm.AsTable(c.Table(i).GetInt(n + 1))
		if !ok {
			c.TypeError(i, "table of tables")
		}
		m.fill(c, i, first+n, func(component int) vm.Value { return vertex.GetInt(component + 1) })
	}
}

// fillFromBytes sets as many whole vertices as there are bytes and room for.
func (m *mesh) fillFromBytes(c *vm.Call, first int, bytes []byte) {
	count := min(len(bytes)/m.bytesPerVertex(), m.count()-first)
	c.Machine().Spend(count * m.stride)
	for n := range count {
		components := m.vertex(first + n)
		for _, a := range m.format {
			for component := range a.components {
				components[a.first+component], bytes = a.decode(bytes), bytes[a.size():]
			}
		}
	}
	m.isStale = true
}
