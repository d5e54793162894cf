package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) defineRevoluteJoint() {
	type self = *physics.RevoluteJoint
	b := defineJoint(m, "Revolute", func(c *vm.Call) self {
		l, _ := m.linkArgs(c, true, 0)
		return l.Revolute(c.OptNumber(8, l.Angle()))
	})
	addMotor(b, plain)
	addLimits(b, plain)
	b.number("JointAngle", plain, self.GetJointAngle, nil)
	b.number("JointSpeed", plain, self.GetJointSpeed, nil)
	b.number("ReferenceAngle", plain, self.GetReferenceAngle, nil)
	b.number("MaxMotorTorque", area, self.GetMaxMotorTorque, self.SetMaxMotorTorque)
	b.query("getMotorTorque", func(c *vm.Call, j self) int { return m.give(c, area, j.GetMotorTorque(c.Number(2))) })
}
