package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) defineWheelJoint() {
	type self = *physics.WheelJoint
	b := defineJoint(m, "Wheel", func(c *vm.Call) self {
		l, next := m.linkArgs(c, true, 2)
		return l.Wheel(axisArg(c, next))
	})
	addMotor(b, plain)
	b.number("JointTranslation", length, self.GetJointTranslation, nil)
	// LÖVE scales this angular speed as if it were a length.
	b.number("JointSpeed", length, self.GetJointAngularSpeed, nil)
	b.number("SpringFrequency", plain, self.GetSpringFrequencyHz, self.SetSpringFrequencyHz)
	b.number("SpringDampingRatio", plain, self.GetSpringDampingRatio, self.SetSpringDampingRatio)
	b.number("MaxMotorTorque", area, self.GetMaxMotorTorque, self.SetMaxMotorTorque)
	b.query("getMotorTorque", func(c *vm.Call, j self) int { return m.give(c, area, j.GetMotorTorque(c.Number(2))) })
	b.query("getAxis", func(c *vm.Call, j self) int {
		axis := j.GetBodyA().GetWorldVector(j.GetLocalAxisA())
		return m.give(c, plain, axis.X, axis.Y)
	})
}
