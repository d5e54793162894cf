package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) defineWeldJoint() {
	type self = *physics.WeldJoint
	b := defineJoint(m, "Weld", func(c *vm.Call) self {
		l, _ := m.linkArgs(c, true, 0)
		return l.Weld(c.OptNumber(8, l.Angle()))
	})
	addSpring(b)
	b.number("ReferenceAngle", plain, self.GetReferenceAngle, nil)
}
