package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A springy joint swings at a frequency.
type springy interface {
	physics.Joint
	GetFrequency() float64
	SetFrequency(float64)
	GetDampingRatio() float64
	SetDampingRatio(float64)
}

func addSpring[J springy](b binder[*joint, J]) {
	b.number("Frequency", plain, J.GetFrequency, J.SetFrequency)
	b.number("DampingRatio", plain, J.GetDampingRatio, J.SetDampingRatio)
}

// A motorized joint can be driven.
type motorized interface {
	physics.Joint
	IsMotorEnabled() bool
	EnableMotor(bool)
	GetMotorSpeed() float64
	SetMotorSpeed(float64)
}

func addMotor[J motorized](b binder[*joint, J], speed dimension) {
	b.flag("MotorEnabled", J.IsMotorEnabled, J.EnableMotor)
	b.number("MotorSpeed", speed, J.GetMotorSpeed, J.SetMotorSpeed)
}

// A limited joint can be kept within a range.
type limited interface {
	physics.Joint
	IsLimitEnabled() bool
	EnableLimit(bool)
	GetLowerLimit() float64
	GetUpperLimit() float64
	SetLimits(lower, upper float64)
}

func addLimits[J limited](b binder[*joint, J], d dimension) {
	for _, name := range []string{"areLimitsEnabled", "hasLimitsEnabled"} {
		b.query(name, func(c *vm.Call, j J) int { return c.Return(vm.Bool(j.IsLimitEnabled())) })
	}
	b.action("setLimitsEnabled", func(c *vm.Call, j J) { j.EnableLimit(core.BoolArg(c, 2)) })
	b.number("LowerLimit", d, J.GetLowerLimit, nil)
	b.number("UpperLimit", d, J.GetUpperLimit, nil)
	b.query("getLimits", func(c *vm.Call, j J) int { return b.give(c, d, j.GetLowerLimit(), j.GetUpperLimit()) })
	limit := func(c *vm.Call, j J, lower, upper float64) {
		assert(c, lower <= upper, "lower <= upper")
		j.SetLimits(lower, upper)
	}
	b.action("setLimits", func(c *vm.Call, j J) { limit(c, j, b.arg(c, 2, d), b.arg(c, 3, d)) })
	b.action("setLowerLimit", func(c *vm.Call, j J) { limit(c, j, b.arg(c, 2, d), j.GetUpperLimit()) })
	b.action("setUpperLimit", func(c *vm.Call, j J) { limit(c, j, j.GetLowerLimit(), b.arg(c, 2, d)) })
}
