package api

import (
	"fmt"

	"sandbox/actors"
	"sandbox/internal/input"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// inputAPI binds the table input.
type inputAPI struct{ *object.Runtime }

func (b *inputAPI) define() {
	b.DefineLibrary("input", append(b.questions(&b.Game.Input), b.feeders(&b.Game.Input)...))
}

func (b *inputAPI) questions(in *world.Input) []object.Function {
	// As in LÖVE, a question may name several keys.
	anyKey := func(test func(key string) bool) func(*vm.Call) int {
		return func(c *vm.Call) int {
			found := false
			for i := 1; i <= max(c.Count(), 1); i++ {
				key := keyArg(c, i)
				in.Ask(key)
				b.M.Spend(len(in.Delivered()))
				found = test(key) || found
			}
			return c.Return(vm.Bool(found))
		}
	}
	return []object.Function{
		{Name: "is_down", Call: anyKey(func(key string) bool { return in.State().IsDown(key) })},
		{Name: "pressed", Call: anyKey(func(key string) bool { return in.Happened(input.KeyDown, key) })},
		{Name: "released", Call: anyKey(func(key string) bool { return in.Happened(input.KeyUp, key) })},
		{Name: "repeated", Call: anyKey(func(key string) bool {
			return in.Happened(input.KeyDown, key) || in.Happened(input.KeyRepeat, key)
		})},
		{Name: "mouse", Call: func(c *vm.Call) int {
			x, y := b.Game.Mouse()
			return c.Return(vm.Number(x), vm.Number(y))
		}},
		{Name: "wheel", Call: func(c *vm.Call) int {
			in.Heeds.Wheel = true
			b.M.Spend(len(in.Delivered()))
			x, y := in.Scrolled()
			return c.Return(vm.Number(x), vm.Number(y))
		}},
		{Name: "text", Call: func(c *vm.Call) int {
			in.Heeds.Text = true
			b.M.Spend(len(in.Delivered()))
			text := in.Typed()
			b.M.Charge(len(text))
			return c.Return(vm.String(text))
		}},
		{Name: "axis", Call: func(c *vm.Call) int {
			axis := axisArg(c, 1)
			in.Heeds.AddAxes(axis)
			return c.Return(vm.Number(in.State().Axis(optPadArg(c, 2), axis)))
		}},
		{Name: "is_down_on", Call: func(c *vm.Call) int {
			pad, button := countArg(c, 1, "gamepad", input.MostPads), keyArg(c, 2)
			if !input.IsPadButton(button) {
				c.ArgError(2, fmt.Sprintf(`a gamepad's button expected, such as "pad_a", got %q`, button))
			}
			in.Ask(button)
			return c.Return(vm.Bool(in.State().IsDownOn(pad, button)))
		}},
		{Name: "gamepads", Call: func(c *vm.Call) int {
			in.Heeds.Pads = true
			list := b.M.NewTable(0, 0)
			for i, pad := range in.State().Pads {
				b.M.SetInt(list, i+1, vm.Number(float64(pad.ID)))
			}
			return c.Return(list.Value())
		}},
		{Name: "touches", Call: func(c *vm.Call) int {
			in.Heeds.Touch = true
			list := b.M.NewTable(0, 0)
			for i, t := range in.State().Touches {
				b.M.SetInt(list, i+1, b.Record([]object.NamedNumber{{Name: "id", Value: float64(t.ID)}, {Name: "x", Value: t.X}, {Name: "y", Value: t.Y}}))
			}
			return c.Return(list.Value())
		}},
		{Name: "has_focus", Call: func(c *vm.Call) int {
			in.Heeds.Focus = true
			return c.Return(vm.Bool(!in.State().Unfocused))
		}},
		{Name: "events", Call: func(c *vm.Call) int { return c.Return(object.ValueOf(b.source(in).Entity())) }},
	}
}

// source makes the object that emits input when a script first asks, so that a game without it has no
// object more than it made.
func (b *inputAPI) source(in *world.Input) *actors.Object {
	if source := in.Source(); source != nil && source.IsLive() {
		return source
	}
	source := &actors.Object{}
	b.Prepare(source, b.NewEngineClass("Input", actors.KindSubsystem, b.Classes.Object), nil)
	source.SetName("input")
	b.Game.Stage.Admit(source, nil)
	in.SetSource(source)
	return source
}

func (b *inputAPI) feeders(in *world.Input) []object.Function {
	feeder := func(name string, event func(*vm.Call) input.Event) object.Function {
		return object.Function{Name: name, Call: func(c *vm.Call) int {
			e, count := event(c), 1
			if e.Kind == input.Text {
				count = len(e.Name)
			}
			b.M.Spend(object.CallCost * count)
			b.M.Charge(input.EventBytes * count)
			in.Feed(e)
			return 0
		}}
	}
	key := func(kind input.Kind) func(*vm.Call) input.Event {
		return func(c *vm.Call) input.Event {
			e := input.Event{Kind: kind, Name: keyArg(c, 1)}
			if input.IsPadButton(e.Name) {
				e.ID = optPadArg(c, 2)
			}
			return e
		}
	}
	pad := func(kind input.Kind) func(*vm.Call) input.Event {
		return func(c *vm.Call) input.Event { return input.Event{Kind: kind, ID: optPadArg(c, 1)} }
	}
	touchArg := func(c *vm.Call) int { return countArg(c, 1, "touch", input.MostTouches) }
	return []object.Function{
		feeder("press", key(input.KeyDown)),
		feeder("release", key(input.KeyUp)),
		feeder("type_text", func(c *vm.Call) input.Event { return input.Event{Kind: input.Text, Name: c.String(1)} }),
		feeder("move_mouse", func(c *vm.Call) input.Event { return input.MoveMouse(c.Number(1), c.Number(2)) }),
		feeder("move_wheel", func(c *vm.Call) input.Event {
			return input.Event{Kind: input.Wheel, X: finiteArg(c, 1), Y: finiteArg(c, 2)}
		}),
		feeder("move_axis", func(c *vm.Call) input.Event {
			return input.Event{Kind: input.PadAxis, Name: axisArg(c, 1), X: finiteArg(c, 2), ID: optPadArg(c, 3)}
		}),
		feeder("add_gamepad", pad(input.PadAdded)),
		feeder("remove_gamepad", pad(input.PadRemoved)),
		feeder("press_touch", func(c *vm.Call) input.Event {
			return input.Event{Kind: input.TouchDown, ID: touchArg(c), X: finiteArg(c, 2), Y: finiteArg(c, 3)}
		}),
		feeder("release_touch", func(c *vm.Call) input.Event { return input.Event{Kind: input.TouchUp, ID: touchArg(c)} }),
		feeder("set_focus", func(c *vm.Call) input.Event {
			if vm.Truthy(c.Arg(1)) {
				return input.Event{Kind: input.FocusGained}
			}
			return input.Event{Kind: input.FocusLost}
		}),
	}
}
