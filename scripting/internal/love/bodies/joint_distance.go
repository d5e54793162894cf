package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

func (m *module) defineDistanceJoint() {
	type self = *physics.DistanceJoint
	b := defineJoint(m, "Distance", func(c *vm.Call) self {
		l, _ := m.linkArgs(c, false, 0)
		return l.Distance()
	})
	addSpring(b)
	b.number("Length", length, self.GetLength, self.SetLength)
}
