package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) definePulleyJoint() {
	type self = *physics.PulleyJoint
	b := defineJoint(m, "Pulley", func(c *vm.Call) self {
		l := link(c, bodyArg(c, 1).inner, bodyArg(c, 2).inner)
		l.AnchorA, l.AnchorB, l.Collide = m.pointArg(c, 7), m.pointArg(c, 9), core.OptBoolArg(c, 12, true)
		return l.Pulley(m.pointArg(c, 3), m.pointArg(c, 5), c.OptNumber(11, 1))
	})
	b.number("LengthA", length, self.GetLengthA, nil)
	b.number("LengthB", length, self.GetLengthB, nil)
	b.number("Ratio", plain, self.GetRatio, nil)
	b.query("getGroundAnchors", func(c *vm.Call, j self) int { return m.givePoints(c, j.GetGroundAnchorA(), j.GetGroundAnchorB()) })
}
