// Package system binds love.system, love.window, love.timer and love.event. What they say about the
// machine is the same everywhere, so that a run repeats on another one.
package system

import (
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// OS is the system that every game is told it runs on.
const OS = "Linux"

// Open adds the modules.
func Open(g *core.Game) {
	openSystem(g)
	openWindow(g)
	openTimer(g)
	openEvent(g)
	g.Module("video").Refuse("there is no video", "newVideoStream")
}

func openSystem(g *core.Game) {
	const processors = 4
	g.Held.KeepValue("clipboard", vm.String(""))
	g.Module("system").
		Answer("getOS", vm.String(OS)).
		Answer("getProcessorCount", vm.Number(processors)).
		Answer("getPowerInfo", vm.String("unknown"), vm.Nil, vm.Nil).
		Answer("hasBackgroundMusic", vm.False).
		Ignore("a desktop cannot vibrate", "vibrate").
		Add([]core.Function{
			{Name: "getClipboardText", Call: func(c *vm.Call) int { return c.Return(g.Held.KeptValue("clipboard")) }},
			{Name: "setClipboardText", Call: func(c *vm.Call) int {
				g.Held.KeepValue("clipboard", vm.String(c.String(1)))
				return 0
			}},
			{Name: "openURL", Call: func(c *vm.Call) int {
				g.Game.Screen.Requests.Notify("The game asked to open " + c.String(1))
				return c.Return(vm.False)
			}},
		})
}
