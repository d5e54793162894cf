package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) defineCircle() {
	type circle = *physics.CircleShape
	b := defineShape[circle](m, circleKind, "CircleShape")
	m.function("newCircleShape", func(c *vm.Call) int {
		var center physics.Vec
		if c.Count() == 3 {
			center = m.pointArg(c, 1)
		} else if c.Count() != 1 {
			c.Errorf("Incorrect number of parameters")
		}
		return c.Return(m.newShape(physics.Circle(center, m.arg(c, c.Count(), length))).Value())
	})
	b.action("setRadius", func(c *vm.Call, s circle) { s.SetRadius(m.arg(c, 2, length)) })
	b.point("Point", func(s circle) physics.Vec { return s.M_p }, func(s circle, p physics.Vec) { s.M_p = p })
}
