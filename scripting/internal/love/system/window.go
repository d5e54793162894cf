package system

import (
	"sandbox/internal/display"
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// The size of the desktop that every game is told of. The real window scales the picture to fit.
const desktopWidth, desktopHeight = 1920, 1080

// A window is love.window's state.
type window struct {
	*core.Game
	requests *display.Requests
	// width and height are those of the window when it does not fill the desktop.
	width, height int
	// flags has what getMode reports.
	flags                                 *vm.Table
	open, minimized, maximized, mayNotDim bool
}

// An iconSource is an ImageData.
type iconSource interface {
	core.Object
	Picture() *gfx.Picture
}

func openWindow(g *core.Game) {
	w := &window{Game: g, requests: &g.Game.Screen.Requests, width: 800, height: 600, flags: g.Held.Table("window")}
	w.resetFlags()
	w.apply()
	g.Module("window").
		Answer("getDPIScale", vm.Number(1)).Answer("getNativeDPIScale", vm.Number(1)).
		Answer("getDesktopDimensions", vm.Number(desktopWidth), vm.Number(desktopHeight)).
		Answer("getDisplayCount", vm.Number(1)).Answer("getDisplayName", vm.String("Display")).
		Answer("getDisplayOrientation", vm.String("landscape")).
		Ignore("the player has the window in front", "requestAttention").
		Add(w.modeFunctions()).Add(w.stateFunctions()).Add(w.contentFunctions())
}

func (w *window) stateFunctions() []core.Function {
	get := func(name string, flag *bool, is bool) core.Function {
		return core.Function{Name: name, Call: func(c *vm.Call) int { return c.Return(vm.Bool(*flag == is)) }}
	}
	show := func(name string, minimized, maximized bool) core.Function {
		return core.Function{Name: name, Call: func(*vm.Call) int {
			w.minimized, w.maximized = minimized, maximized
			return 0
		}}
	}
	same := func(c *vm.Call) int {
		if c.Arg(2) == vm.Nil {
			return core.ReturnNumbers(c, c.Number(1))
		}
		return core.ReturnNumbers(c, c.Number(1), c.Number(2))
	}
	return []core.Function{
		get("isOpen", &w.open, true), get("isVisible", &w.minimized, false), get("isMinimized", &w.minimized, true),
		get("isMaximized", &w.maximized, true), get("isDisplaySleepEnabled", &w.mayNotDim, false),
		get("hasFocus", &w.Unfocused, false), get("hasMouseFocus", &w.Unfocused, false),
		show("minimize", true, false), show("maximize", false, true), show("restore", false, false),
		{Name: "toPixels", Call: same}, {Name: "fromPixels", Call: same},
		{Name: "close", Call: func(*vm.Call) int {
			w.open = false
			return 0
		}},
		{Name: "setDisplaySleepEnabled", Call: func(c *vm.Call) int {
			w.mayNotDim = !core.BoolArg(c, 1)
			return 0
		}},
	}
}

func (w *window) contentFunctions() []core.Function {
	return []core.Function{
		{Name: "getTitle", Call: func(c *vm.Call) int { return c.Return(vm.String(w.requests.Title)) }},
		{Name: "setTitle", Call: func(c *vm.Call) int {
			w.requests.Title = c.String(1)
			return 0
		}},
		{Name: "getIcon", Call: func(c *vm.Call) int { return c.Return(core.FromHeld(w.Held.KeptValue("icon"))) }},
		{Name: "setIcon", Call: func(c *vm.Call) int {
			icon := core.Arg[iconSource](c, 1, "ImageData")
			w.requests.Icon = icon.Picture()
			w.Held.Keep("icon", icon)
			return c.Return(vm.True)
		}},
		// Nothing can wait for the player, so the message is a notice and the default button is pressed.
		{Name: "showMessageBox", Call: func(c *vm.Call) int {
			w.requests.Notify(c.String(1) + ": " + c.String(2))
			buttons, hasButtons := vm.AsTable(c.Arg(3))
			if !hasButtons {
				return c.Return(vm.True)
			}
			if enter := buttons.GetString("enterbutton"); enter != vm.Nil {
				return c.Return(enter)
			}
			return c.Return(vm.Number(1))
		}},
	}
}
