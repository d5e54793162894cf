package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) definePolygon() {
	type polygon = *physics.PolygonShape
	b := defineShape[polygon](m, polygonKind, "PolygonShape")
	m.function("newRectangleShape", func(c *vm.Call) int {
		center, sizeAt := physics.Vec{}, 1
		if c.Count() == 4 || c.Count() == 5 {
			center, sizeAt = m.pointArg(c, 1), 3
		} else if c.Count() != 2 {
			c.Errorf("Incorrect number of parameters")
		}
		size := m.pointArg(c, sizeAt)
		return c.Return(m.newShape(physics.Box(center, size.X, size.Y, c.OptNumber(5, 0))).Value())
	})
	m.function("newPolygonShape", func(c *vm.Call) int {
		points := m.pointsArg(c, 1)
		if len(points) < 3 {
			c.Errorf("Expected a minimum of 3 vertices, got %d.", len(points))
		} else if len(points) > physics.MaxCorners {
			c.Errorf("Expected a maximum of %d vertices, got %d.", physics.MaxCorners, len(points))
		}
		inner, err := physics.Polygon(points)
		assert(c, err == nil, "false")
		return c.Return(m.newShape(inner).Value())
	})
	b.query("getPoints", func(c *vm.Call, s polygon) int { return m.givePoints(c, s.M_vertices[:s.M_count]...) })
	b.query("validate", func(c *vm.Call, s polygon) int { return c.Return(vm.Bool(s.Validate())) })
}
