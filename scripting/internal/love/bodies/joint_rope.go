package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) defineRopeJoint() {
	type self = *physics.RopeJoint
	b := defineJoint(m, "Rope", func(c *vm.Call) self {
		l, next := m.linkArgs(c, false, 1)
		return l.Rope(m.arg(c, next, length))
	})
	b.number("MaxLength", length, self.GetMaxLength, self.SetMaxLength)
}
