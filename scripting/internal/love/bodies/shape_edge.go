package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) defineEdge() {
	type edge = *physics.EdgeShape
	b := defineShape[edge](m, edgeKind, "EdgeShape")
	m.function("newEdgeShape", func(c *vm.Call) int {
		return c.Return(m.newShape(physics.Edge(m.pointArg(c, 1), m.pointArg(c, 3))).Value())
	})
	b.query("getPoints", func(c *vm.Call, s edge) int { return m.givePoints(c, s.M_vertex1, s.M_vertex2) })
	addNeighbour(b, "PreviousVertex", func(s edge) (*physics.Vec, *bool) { return &s.M_vertex0, &s.M_hasVertex0 })
	addNeighbour(b, "NextVertex", func(s edge) (*physics.Vec, *bool) { return &s.M_vertex3, &s.M_hasVertex3 })
}
