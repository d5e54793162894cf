package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) definePrismaticJoint() {
	type self = *physics.PrismaticJoint
	b := defineJoint(m, "Prismatic", func(c *vm.Call) self {
		l, next := m.linkArgs(c, true, 2)
		j := l.Prismatic(axisArg(c, next), c.OptNumber(10, l.Angle()))
		// LÖVE starts it with limits, of 0 and 100 metres.
		j.M_enableLimit, j.M_upperTranslation = true, 100
		return j
	})
	addMotor(b, length)
	addLimits(b, length)
	b.number("JointTranslation", length, self.GetJointTranslation, nil)
	b.number("JointSpeed", length, self.GetJointSpeed, nil)
	b.number("ReferenceAngle", plain, self.GetReferenceAngle, nil)
	b.number("MaxMotorForce", length, self.GetMaxMotorForce, self.SetMaxMotorForce)
	b.query("getMotorForce", func(c *vm.Call, j self) int { return m.give(c, length, j.GetMotorForce(c.Number(2))) })
	b.query("getAxis", func(c *vm.Call, j self) int {
		axis := j.GetBodyA().GetWorldVector(j.GetLocalAxisA())
		return m.give(c, plain, axis.X, axis.Y)
	})
}
