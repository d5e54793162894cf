package stdlib

import (
	"fmt"

	"sandbox/scripting/internal/lua/vm"
)

// A collection costs budget, so that a loop around one ends like any other.
const (
	stepsPerCollection    = 2000
	bytesCollectedPerStep = 256
)

func (l *Library) collectorFunctions() []binding {
	// The engine paces the collector. These two are only remembered, to be returned next time.
	tuning := map[string]int{"setpause": 200, "setstepmul": 200}
	return []binding{
		{"collectgarbage", func(c *vm.Call) int { return l.collectgarbage(c, tuning) }},
		{"gcinfo", func(c *vm.Call) int { return c.Return(vm.Number(l.m.MemoryUsed() / 1024)) }},
	}
}

func (l *Library) collectgarbage(c *vm.Call, tuning map[string]int) int {
	option, argument := c.OptString(1, "collect"), c.OptInt(2, 0)
	result := 0
	switch option {
	case "count":
		return c.Return(vm.Number(float64(l.m.MemoryUsed()) / 1024))
	case "collect":
		l.collect()
	case "step":
		l.collect()
		return c.Return(vm.True)
	case "setpause", "setstepmul":
		result, tuning[option] = tuning[option], argument
	case "stop", "restart":
	case "isrunning":
		return c.Return(vm.True)
	default:
		c.ArgError(1, fmt.Sprintf("invalid option '%.60s'", option))
	}
	return c.Return(vm.Number(result))
}

func (l *Library) collect() {
	l.options.Collect()
	l.m.Spend(stepsPerCollection + int(l.m.MemoryUsed()/bytesCollectedPerStep))
}
