package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) defineGearJoint() {
	type self = *physics.GearJoint
	b := defineJoint(m, "Gear", func(c *vm.Call) self {
		first, second := core.Arg[*joint](c, 1, "Joint").inner, core.Arg[*joint](c, 2, "Joint").inner
		link(c, first.GetBodyB(), second.GetBodyB())
		return physics.Gear(first, second, c.OptNumber(3, 1), core.OptBoolArg(c, 4, false))
	})
	b.number("Ratio", plain, self.GetRatio, self.SetRatio)
	b.query("getJoints", func(c *vm.Call, j self) int {
		for _, geared := range []*joint{j.GetJoint1().GetUserData().(*joint), j.GetJoint2().GetUserData().(*joint)} {
			if geared.IsDestroyed() {
				c.Errorf("Attempt to use destroyed joint.")
			}
			c.Push(geared.Value())
		}
		return 2
	})
}
