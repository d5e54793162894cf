package graphics

import (
	"encoding/binary"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func (m *mesh) indexArg(c *vm.Call) int {
	index := c.Int(2)
	if index < 1 || index > m.count() {
		c.Errorf("Invalid vertex index: %d", index)
	}
	return index - 1
}

// attributeArgs returns an attribute, and its components in a vertex.
func (m *mesh) attributeArgs(c *vm.Call) (attribute, []float32) {
	vertex, index := m.vertex(m.indexArg(c)), c.Int(3)
	if index < 1 || index > len(m.format) {
		c.Errorf("Invalid vertex attribute index: %d", index)
	}
	a := m.format[index-1]
	return a, vertex[a.first:][:a.components]
}

func (m *module) vertexMethods() []core.Method[*mesh] {
	return []core.Method[*mesh]{
		getter("getVertexCount", (*mesh).count),
		{Name: "getVertex", Call: func(c *vm.Call, self *mesh) int { return core.ReturnNumbers(c, self.vertex(self.indexArg(c))...) }},
		setter("setVertex", func(c *vm.Call, self *mesh) {
			if list, isList := vm.AsTable(c.Arg(3)); isList {
				self.fill(c, 3, self.indexArg(c), func(n int) vm.Value { return list.GetInt(n + 1) })
			} else {
				self.fill(c, 3, self.indexArg(c), func(n int) vm.Value { return c.Arg(3 + n) })
			}
		}),
		setter("setVertices", setVertices),
		{Name: "getVertexAttribute", Call: func(c *vm.Call, self *mesh) int {
			_, components := self.attributeArgs(c)
			return core.ReturnNumbers(c, components...)
		}},
		setter("setVertexAttribute", func(c *vm.Call, self *mesh) {
			a, components := self.attributeArgs(c)
			for n := range components {
				components[n], self.isStale = a.stored(c, 4+n, c.Arg(4+n)), true
			}
		}),
		{Name: "getVertexFormat", Call: func(c *vm.Call, self *mesh) int {
			var entries []vm.Value
			for _, a := range self.format {
				entries = append(entries, m.NewList(vm.String(a.name), vm.String(a.kind), vm.Number(float64(a.components))))
			}
			return c.Return(m.NewList(entries...))
		}},
		setter("setVertexMap", m.setVertexMap),
		{Name: "getVertexMap", Call: func(c *vm.Call, self *mesh) int {
			if self.shown.Order == nil {
				return c.Return(vm.Nil)
			}
			m.M.Spend(len(self.shown.Order))
			numbers := make([]int, len(self.shown.Order))
			for i, index := range self.shown.Order {
				numbers[i] = int(index) + 1
			}
			return c.Return(core.NumberList(m.Game, numbers))
		}},
	}
}

func setVertices(c *vm.Call, m *mesh) {
	first, most := c.OptInt(3, 1)-1, c.OptInt(4, 1<<31-1)
	if first < 0 || first >= m.count() {
		c.Errorf("Invalid vertex start index (must be between 1 and %d)", m.count())
	}
	if most <= 0 {
		c.Errorf("Vertex count must be greater than 0.")
	}
	if data, isData := core.As[core.Data](c.Arg(2)); isData {
		m.fillFromBytes(c, first, data.Bytes()[:min(len(data.Bytes()), min(most, m.count())*m.bytesPerVertex())])
		return
	}
	count := min(c.Table(2).Len(), most)
	if first+count > m.count() {
		c.Errorf("Too many vertices (expected at most %d, got %d)", m.count()-first, count)
	}
	m.fillFromList(c, 2, first, count)
}

func (m *module) setVertexMap(c *vm.Call, self *mesh) {
	if c.Arg(2) == vm.Nil {
		self.shown.Order = nil
		return
	}
	numbers := m.numbers[:0]
	if data, isData := core.As[core.Data](c.Arg(2)); !isData {
		numbers = core.NumbersArg(c, 2, numbers)
	} else {
		size, bytes := 2, data.Bytes()
		if nameArg(c, 3, "index data type", "uint16", "uint32") == "uint32" {
			size = 4
		}
		m.M.Spend(len(bytes))
		for i := range min(c.OptInt(4, len(bytes)), len(bytes)/size) {
			var index [4]byte
			copy(index[:size], bytes[i*size:])
			numbers = append(numbers, float64(binary.LittleEndian.Uint32(index[:]))+1)
		}
	}
	m.M.Charge(4 * len(numbers))
	order := make([]uint32, len(numbers))
	for i, n := range numbers {
		if !(n >= 1 && n < float64(self.count()+1)) {
			c.Errorf("Invalid vertex map value: %s", vm.FormatNumber(n))
		}
		order[i] = uint32(n) - 1
	}
	self.shown.Order = order
}
