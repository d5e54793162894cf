package system

import (
	"slices"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

type windowFlag struct {
	name    string
	initial vm.Value
}

func windowFlags(tickRate int) []windowFlag {
	one, zero := vm.Number(1), vm.Number(0)
	return []windowFlag{
		{"fullscreen", vm.False}, {"fullscreentype", vm.String("desktop")}, {"vsync", one}, {"msaa", zero},
		{"stencil", vm.True}, {"depth", zero}, {"resizable", vm.False}, {"minwidth", one}, {"minheight", one},
		{"borderless", vm.False}, {"centered", vm.True}, {"display", one}, {"highdpi", vm.False}, {"usedpiscale", vm.True},
		{"refreshrate", vm.Number(float64(tickRate))}, {"x", zero}, {"y", zero},
	}
}

// WindowFlagsIn returns a table with those of a table's fields that love.window.setMode takes.
func WindowFlagsIn(g *core.Game, settings *vm.Table) vm.Value {
	flags := g.M.NewTable(0, 16)
	for _, flag := range windowFlags(0) {
		g.M.SetString(flags, flag.name, settings.GetString(flag.name))
	}
	return flags.Value()
}

func (w *window) resetFlags() {
	for _, flag := range windowFlags(w.Game.Game.Stage.TickRate) {
		w.M.SetString(w.flags, flag.name, flag.initial)
	}
}

func (w *window) isOn(flag string) bool { return vm.Truthy(w.flags.GetString(flag)) }

// apply gives the screen the size that the mode calls for, and reports whether that changed.
func (w *window) apply() bool {
	screen := &w.Game.Game.Screen
	width, height := w.width, w.height
	if w.isOn("fullscreen") && object.IsText(w.flags.GetString("fullscreentype"), "desktop") {
		width, height = desktopWidth, desktopHeight
	}
	oldWidth, oldHeight := screen.Size()
	screen.Resize(width, height)
	w.requests.Fullscreen, w.requests.Borderless = w.isOn("fullscreen"), w.isOn("borderless")
	core.Run(w.Hooks.Resized)
	return width != oldWidth || height != oldHeight
}

func (w *window) setFlag(c *vm.Call, name string, value vm.Value) {
	on, isBool := vm.AsBool(value)
	switch {
	case name == "refreshrate":
		return
	case name == "fullscreentype":
		text, _ := vm.AsString(value)
		core.Enum{What: "fullscreen type", Names: []string{"desktop", "exclusive"}}.Find(c, text)
	case name == "vsync" && isBool && on:
		value = vm.Number(1)
	case name == "vsync" && isBool:
		value = vm.Number(0)
	}
	w.M.SetString(w.flags, name, value)
}

// setMode reads a size and flags from the arguments. Flags that are not given go back to their defaults,
// unless keep is set.
func (w *window) setMode(c *vm.Call, width, height, flagsAt int, keep bool) int {
	const largest = 16_384
	if width < 0 || height < 0 || width > largest || height > largest {
		return c.Return(vm.False)
	}
	if width == 0 || height == 0 {
		width, height = desktopWidth, desktopHeight
	}
	if !keep {
		w.resetFlags()
	}
	if c.Arg(flagsAt) != vm.Nil {
		known := windowFlags(0)
		for key, value := range c.Table(flagsAt).All() {
			name, _ := vm.AsString(key)
			if !slices.ContainsFunc(known, func(flag windowFlag) bool { return flag.name == name }) {
				c.Errorf("Invalid window setting: %s", w.M.ToString(key))
			}
			w.setFlag(c, name, value)
		}
	}
	w.width, w.height, w.open = width, height, true
	w.apply()
	return c.Return(vm.True)
}

func (w *window) modeFunctions() []core.Function {
	screen := &w.Game.Game.Screen
	flag := w.flags.GetString
	return []core.Function{
		{Name: "setMode", Call: func(c *vm.Call) int { return w.setMode(c, c.Int(1), c.Int(2), 3, false) }},
		{Name: "updateMode", Call: func(c *vm.Call) int {
			if _, onlyFlags := vm.AsTable(c.Arg(1)); onlyFlags {
				return w.setMode(c, w.width, w.height, 1, true)
			}
			return w.setMode(c, c.Int(1), c.Int(2), 3, true)
		}},
		{Name: "getMode", Call: func(c *vm.Call) int {
			return core.ReturnNumbers(c, int(screen.Area().W), int(screen.Area().H)) + c.Return(WindowFlagsIn(w.Game, w.flags))
		}},
		{Name: "getSafeArea", Call: func(c *vm.Call) int { return core.ReturnNumbers(c, 0, 0, screen.Area().W, screen.Area().H) }},
		{Name: "getFullscreen", Call: func(c *vm.Call) int { return c.Return(vm.Bool(w.isOn("fullscreen")), flag("fullscreentype")) }},
		{Name: "setFullscreen", Call: func(c *vm.Call) int {
			if c.Arg(2) != vm.Nil {
				w.setFlag(c, "fullscreentype", c.Arg(2))
			}
			if w.setFlag(c, "fullscreen", vm.Bool(core.BoolArg(c, 1))); w.apply() {
				w.Events.Push("resize", vm.Number(screen.Area().W), vm.Number(screen.Area().H))
			}
			return c.Return(vm.True)
		}},
		{Name: "getFullscreenModes", Call: func(c *vm.Call) int {
			var modes []vm.Value
			for _, size := range [][2]float64{{desktopWidth, desktopHeight}, {1600, 900}, {1280, 720}, {1024, 768}, {800, 600}, {640, 480}} {
				modes = append(modes, w.Record([]object.NamedNumber{{Name: "width", Value: size[0]}, {Name: "height", Value: size[1]}}))
			}
			return c.Return(w.NewList(modes...))
		}},
		{Name: "getVSync", Call: func(c *vm.Call) int { return c.Return(flag("vsync")) }},
		{Name: "setVSync", Call: func(c *vm.Call) int {
			w.setFlag(c, "vsync", c.Any(1))
			return 0
		}},
		{Name: "getPosition", Call: func(c *vm.Call) int { return c.Return(flag("x"), flag("y"), vm.Number(1)) }},
		{Name: "setPosition", Call: func(c *vm.Call) int {
			w.setFlag(c, "x", vm.Number(float64(c.Int(1))))
			w.setFlag(c, "y", vm.Number(float64(c.Int(2))))
			return 0
		}},
	}
}
