package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) defineChain() {
	type chain = *physics.ChainShape
	b := defineShape[chain](m, chainKind, "ChainShape")
	m.function("newChainShape", func(c *vm.Call) int {
		loop, points := core.BoolArg(c, 1), m.pointsArg(c, 2)
		assert(c, !loop || len(points) >= 3, "count >= 3")
		assert(c, len(points) >= 2, "count >= 2")
		inner, err := physics.Chain(points, loop)
		assert(c, err == nil, "b2DistanceSquared(vertices[i-1], vertices[i]) > b2_linearSlop * b2_linearSlop")
		return c.Return(m.newShape(inner).Value())
	})
	b.query("getVertexCount", func(c *vm.Call, s chain) int { return core.ReturnNumbers(c, s.M_count) })
	b.query("getPoints", func(c *vm.Call, s chain) int {
		m.M.Spend(s.M_count)
		return m.givePoints(c, s.M_vertices...)
	})
	b.query("getPoint", func(c *vm.Call, s chain) int {
		index := c.Int(2) - 1
		if index < 0 || index >= s.M_count {
			c.Errorf("Physics error: index out of bounds")
		}
		return m.givePoints(c, s.M_vertices[index])
	})
	b.query("getChildEdge", func(c *vm.Call, s chain) int {
		index, edge := c.Int(2)-1, physics.Edge(physics.Vec{}, physics.Vec{})
		assert(c, 0 <= index && index < s.M_count-1, "0 <= index && index < m_count - 1")
		s.GetChildEdge(edge, index)
		return c.Return(m.newShape(edge).Value())
	})
	addNeighbour(b, "PreviousVertex", func(s chain) (*physics.Vec, *bool) { return &s.M_prevVertex, &s.M_hasPrevVertex })
	addNeighbour(b, "NextVertex", func(s chain) (*physics.Vec, *bool) { return &s.M_nextVertex, &s.M_hasNextVertex })
}
