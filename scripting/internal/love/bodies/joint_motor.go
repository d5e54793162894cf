package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) defineMotorJoint() {
	type self = *physics.MotorJoint
	b := defineJoint(m, "Motor", func(c *vm.Call) self {
		l := link(c, bodyArg(c, 1).inner, bodyArg(c, 2).inner)
		l.Collide = core.OptBoolArg(c, 4, false)
		return l.Motor(c.OptNumber(3, 0.3))
	})
	b.point("LinearOffset", self.GetLinearOffset, self.SetLinearOffset)
	b.number("AngularOffset", plain, self.GetAngularOffset, self.SetAngularOffset)
	b.number("CorrectionFactor", plain, self.GetCorrectionFactor, self.SetCorrectionFactor)
	b.number("MaxForce", length, self.GetMaxForce, self.SetMaxForce)
	b.number("MaxTorque", area, self.GetMaxTorque, self.SetMaxTorque)
}
