// Package controls binds love.keyboard, love.mouse, love.joystick and love.touch, and turns the
// engine's input into LÖVE's events.
package controls

import (
	"sandbox/internal/input"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// devices is what the four modules share.
type devices struct {
	*core.Game
	in        *world.Input
	keyboard  keyboard
	mouse     mouse
	joysticks joysticks
	// frame is the last whose events have been queued.
	frame int
	// usualRun is love.run as it was before the game loaded.
	usualRun vm.Value
}

// Open adds the modules.
func Open(g *core.Game) {
	d := &devices{Game: g, in: &g.Game.Input, frame: g.Game.Stage.Frame, usualRun: vm.Nil}
	d.in.Wishes = input.Wishes{}
	d.openKeyboard()
	d.openMouse()
	d.openJoysticks()
	d.openTouch()
	g.Hooks.BeforeFrame = append(g.Hooks.BeforeFrame, d.queueEvents)
	g.Hooks.AfterFrame = append(g.Hooks.AfterFrame, d.noteCallbacks)
}

func (d *devices) queueEvents() {
	if d.usualRun == vm.Nil {
		d.usualRun = d.Love.GetString("run")
		d.Held.KeepValue("usual run", d.usualRun)
		// After a restart, the gamepads that are there arrive again.
		for _, pad := range d.in.State().Pads {
			d.queuePad(input.Event{Kind: input.PadAdded, ID: pad.ID})
		}
	}
	if d.frame == d.Game.Game.Stage.Frame {
		return
	}
	d.frame, d.mouse.placed = d.Game.Game.Stage.Frame, nil
	for _, e := range d.in.Delivered() {
		switch e.Kind {
		case input.KeyDown, input.KeyUp, input.KeyRepeat:
			d.queueButton(e)
		case input.Text:
			if !d.keyboard.ignoresText {
				d.Events.Push("textinput", vm.String(e.Name))
			}
		case input.MouseMove, input.Wheel:
			d.queueMouse(e)
		case input.PadAdded, input.PadRemoved, input.PadAxis:
			d.queuePad(e)
		case input.TouchDown, input.TouchMove, input.TouchUp:
			d.queueTouch(e)
		case input.FocusGained, input.FocusLost:
			d.Unfocused = e.Kind == input.FocusLost
			d.Events.Push("focus", vm.Bool(!d.Unfocused))
		}
	}
}

func (d *devices) queueButton(e input.Event) {
	switch {
	case input.IsMouseButton(e.Name):
		d.queueMouse(e)
	case input.IsPadButton(e.Name):
		d.queuePad(e)
	default:
		d.queueKey(e)
	}
}

// noteCallbacks tells the hunt what the game listens for. One with a love.run of its own may take
// keys and clicks straight from the queue.
func (d *devices) noteCallbacks() {
	has := func(callbacks ...string) (found bool) {
		for _, name := range callbacks {
			found = found || d.Love.GetString(name) != vm.Nil
		}
		return found
	}
	heeds, ownLoop := &d.in.Heeds, !vm.RawEqual(d.Love.GetString("run"), d.usualRun)
	heeds.AnyKey = heeds.AnyKey || ownLoop || has("keypressed", "keyreleased")
	heeds.AnyMouseButton = heeds.AnyMouseButton || ownLoop || has("mousepressed", "mousereleased")
	heeds.Pointer = heeds.Pointer || heeds.AnyMouseButton || has("mousemoved")
	heeds.Wheel = heeds.Wheel || has("wheelmoved")
	heeds.Text = heeds.Text || has("textinput")
	heeds.Touch = heeds.Touch || has("touchpressed", "touchmoved", "touchreleased")
	heeds.Focus = heeds.Focus || has("focus")
	heeds.Pads = heeds.Pads || has("joystickadded", "joystickremoved")
	heeds.AnyPadButton = heeds.AnyPadButton || has("gamepadpressed", "gamepadreleased", "joystickpressed", "joystickreleased", "joystickhat")
	if axes := input.Axes(); has("gamepadaxis", "joystickaxis") {
		heeds.AddAxes(axes[:]...)
	}
}

// anyOf reports whether a test holds for any argument from one on, or any entry of that one if it is a
// list. It tests them all, so that the hunt hears of each.
func anyOf[T any](c *vm.Call, from int, kind string, read func(vm.Value) (T, bool), test func(T) bool) int {
	list, isList := vm.AsTable(c.Arg(from))
	count, found := c.Count()-from+1, false
	if isList {
		count = list.Len()
	}
	const costOfEach = 10
	c.Machine().Spend(costOfEach * max(count, 0))
	for i := range count {
		at, v := from+i, c.Arg(from+i)
		if isList {
			at, v = from, list.GetInt(i+1)
		}
		value, ok := read(v)
		if !ok {
			c.ArgError(at, kind+" expected, got "+vm.TypeName(v))
		}
		found = test(value) || found
	}
	return c.Return(vm.Bool(found))
}

// toName reads a string or, as Lua's own functions do, a number as one.
func toName(v vm.Value) (string, bool) {
	if n, ok := vm.AsNumber(v); ok {
		return vm.FormatNumber(n), true
	}
	return vm.AsString(v)
}

// isDown reports whether one of the engine's keys is held, and notes that it was asked about.
func (d *devices) isDown(key string) bool {
	if !input.IsKey(key) {
		return false
	}
	d.in.Ask(key)
	return d.in.State().IsDown(key)
}

// flag returns the functions that read and set a boolean.
func flag(getter, setter string, value *bool, inverted bool) []core.Function {
	return []core.Function{
		{Name: getter, Call: func(c *vm.Call) int { return c.Return(vm.Bool(*value != inverted)) }},
		{Name: setter, Call: func(c *vm.Call) int {
			*value = core.BoolArg(c, 1) != inverted
			return 0
		}},
	}
}
