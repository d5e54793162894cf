// Package ui has require("sandbox.ui"): menus, buttons and text fields, written in Lua on the engine's API.
package ui

import (
	"embed"
	"slices"
	"sync"

	"sandbox/actors"
	"sandbox/internal/input"
	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

//go:embed lua
var files embed.FS

// chunks are in the order in which they need each other.
var chunks = sync.OnceValue(func() (all []*compile.Chunk) {
	for _, name := range []string{"theme", "controls", "items", "field", "menu", "button"} {
		text, _ := files.ReadFile("lua/" + name + ".lua") // it is built in
		all = append(all, vm.CompileHelper("sandbox.ui."+name, string(text)))
	}
	return all
})

// Module runs the Lua files, in globals that no mod can change. Each is given the module's table, and a
// table for what they share, which starts with the functions below.
func Module(rt *object.Runtime) vm.Value {
	m := rt.M
	globals, module := m.NewTable(0, 64), m.NewTable(0, 16)
	rt.Stdlib.Open(globals)
	for name, value := range rt.Globals.All() {
		m.SetByEngine(globals, name, value)
	}
	shared := rt.NewFunctions([]object.Function{
		{Name: "delivered", Call: func(c *vm.Call) int { return c.Return(delivered(rt)) }},
		{Name: "is_covered", Call: func(c *vm.Call) int {
			widget, _ := object.ObjectArg(c, 1).Entity.(*actors.Widget)
			top := topmost(rt, object.ClassArg(c, 2, rt.Classes.Widget))
			return c.Return(vm.Bool(top != nil && widget != nil && top.IsOver(widget)))
		}},
		{Name: "topmost", Call: func(c *vm.Call) int {
			if top := topmost(rt, object.ClassArg(c, 1, rt.Classes.Widget)); top != nil {
				return c.Return(object.ValueOf(top))
			}
			return c.Return(vm.Nil)
		}},
	})
	for _, chunk := range chunks() {
		m.Call(m.LoadCompiledHelper(chunk, globals).Value(), module.Value(), shared.Value())
	}
	return module.Value()
}

// topmost returns the widget of a class that is drawn last, or nil.
func topmost(rt *object.Runtime, class *object.Class) (top *actors.Widget) {
	for widget := range rt.Game.Viewport.All() {
		rt.M.Spend(object.ObjectCost)
		if widget.Class().IsA(&class.Class) && (top == nil || widget.IsOver(top)) {
			top = widget
		}
	}
	return top
}

// delivered lists this frame's input in order, each event as { kind, name, x, y }. Asking in a tick, and not
// listening from begin_play, leaves that callback to a subclass.
func delivered(rt *object.Runtime) vm.Value {
	m := rt.M
	list, events := m.NewTable(0, 0), rt.Game.Input.Delivered()
	x, y := rt.Game.Mouse()
	if i := slices.IndexFunc(events, func(e input.Event) bool { return e.Kind == input.MouseMove }); i >= 0 {
		x, y = events[i].X-events[i].DX, events[i].Y-events[i].DY
	}
	for _, event := range events {
		m.Spend(object.CallCost)
		switch event.Kind {
		case input.MouseMove:
			x, y = event.X, event.Y
		case input.KeyDown, input.KeyUp:
			event.X, event.Y = x, y // where the pointer was at that moment
		default:
		}
		if kind := kindOf(event); kind != "" {
			entry := m.NewTable(4, 0)
			for i, value := range []vm.Value{vm.String(kind), vm.String(event.Name), vm.Number(event.X), vm.Number(event.Y)} {
				m.SetInt(entry, i+1, value)
			}
			m.SetInt(list, list.Len()+1, entry.Value())
		}
	}
	return list.Value()
}

func kindOf(event input.Event) string {
	switch event.Kind {
	case input.KeyDown:
		return "down"
	case input.KeyRepeat:
		return "repeat"
	case input.KeyUp:
		return "up"
	case input.Text:
		return "text"
	case input.MouseMove, input.TouchMove:
		return "move"
	case input.TouchDown:
		return "touch"
	case input.TouchUp:
		return "lift"
	case input.Wheel:
		return "wheel"
	default:
		return ""
	}
}
