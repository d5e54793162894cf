package system

import (
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func openTimer(g *core.Game) {
	step, delta := g.Clock.Step, 0.0
	g.Module("timer").
		Answer("getFPS", vm.Number(float64(g.Game.Stage.TickRate))).
		Answer("getAverageDelta", vm.Number(step)).
		Add([]core.Function{
			{Name: "getTime", Call: func(c *vm.Call) int { return c.Return(vm.Number(g.Clock.Read())) }},
			{Name: "getDelta", Call: func(c *vm.Call) int { return c.Return(vm.Number(delta)) }},
			{Name: "step", Call: func(c *vm.Call) int {
				delta = step
				return c.Return(vm.Number(delta))
			}},
			{Name: "sleep", Call: func(c *vm.Call) int {
				seconds := c.Number(1)
				if g.Thread != nil && g.M.Current() == g.Thread && c.CanYield() {
					return c.Yield(vm.Number(seconds))
				}
				return 0
			}},
		})
}
