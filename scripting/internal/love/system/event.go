package system

import (
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func openEvent(g *core.Game) {
	poll := g.M.NewFunction("poll_i", g.Events.Poll).Value()
	g.Held.KeepValue("poll", poll)
	push := func(name string, args ...vm.Value) {
		// A second run repeats the key that ended the first, and must outlive it.
		if isRestart := len(args) > 0 && vm.RawEqual(args[0], vm.String("restart")); name != "quit" || isRestart || !g.Game.PlaysOn() {
			g.Events.Push(name, args...)
		}
	}
	event := g.Module("event")
	g.M.SetByEngine(event.Table, vm.String("poll_i"), poll)
	event.Ignore("a frame's events are in the queue when it starts", "pump").Add([]core.Function{
		{Name: "poll", Call: func(c *vm.Call) int { return c.Return(poll) }},
		{Name: "clear", Call: func(*vm.Call) int {
			g.Events.Clear()
			return 0
		}},
		{Name: "push", Call: func(c *vm.Call) int {
			push(c.String(1), c.Args(2)...)
			return c.Return(vm.True)
		}},
		{Name: "quit", Call: func(c *vm.Call) int {
			push("quit", c.Arg(1))
			return c.Return(vm.True)
		}},
		// LÖVE too may return nothing from wait. Here that is after a frame in which nothing came.
		{Name: "wait", Call: func(c *vm.Call) int {
			if g.Events.IsEmpty() {
				return g.Hooks.Present(c)
			}
			return g.Events.Poll(c)
		}},
	})
}
