package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) defineFrictionJoint() {
	type self = *physics.FrictionJoint
	b := defineJoint(m, "Friction", func(c *vm.Call) self {
		l, _ := m.linkArgs(c, true, 0)
		return l.Friction()
	})
	b.number("MaxForce", length, self.GetMaxForce, self.SetMaxForce)
	b.number("MaxTorque", area, self.GetMaxTorque, self.SetMaxTorque)
}
