package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) defineMouseJoint() {
	type self = *physics.MouseJoint
	b := defineJoint(m, "Mouse", func(c *vm.Call) self {
		const forcePerKilogram = 1000
		pulled := bodyArg(c, 1)
		if pulled.inner.GetType() == physics.Kinematic {
			c.Errorf("Cannot attach a MouseJoint to a kinematic body")
		}
		l := link(c, pulled.home.ground, pulled.inner)
		l.AnchorB = m.pointArg(c, 2)
		return l.Mouse(forcePerKilogram * pulled.inner.GetMass())
	})
	b.point("Target", self.GetTarget, self.SetTarget)
	b.number("MaxForce", length, self.GetMaxForce, self.SetMaxForce)
	b.number("DampingRatio", plain, self.GetDampingRatio, self.SetDampingRatio)
	b.number("Frequency", plain, self.GetFrequency, nil)
	b.action("setFrequency", func(c *vm.Call, j self) {
		if !(c.Number(2) > 0) {
			c.Errorf("MouseJoint frequency must be a positive number.")
		}
		j.SetFrequency(c.Number(2))
	})
}
