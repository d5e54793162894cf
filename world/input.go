package world

import (
	"sandbox/actors"
	"sandbox/internal/input"
	"sandbox/lifetime"
)

// Input is the stream of a game's input, and the events that scripts hear of it. What is fed in takes
// effect at the start of the next frame; between frames it shows at once.
type Input struct {
	input.Stream
	// OnAsk, if set, is told of each key that a script asks about.
	OnAsk func(key string)
	// OnAskMouse, if set, is told when a script asks where the pointer is.
	OnAskMouse func()

	game    *Game
	actions []func()
	events  inputEvents
}

func (in *Input) start(g *Game) { in.game, in.events.stream = g, &in.Stream }

// Press puts a key down.
func (in *Input) Press(key string) { in.Feed(input.Press(key)) }

// Release lets a key up.
func (in *Input) Release(key string) { in.Feed(input.Release(key)) }

// MoveMouse puts the pointer at a place in the window.
func (in *Input) MoveMouse(x, y float64) { in.Feed(input.MoveMouse(x, y)) }

// Inject has the next frame run an action after its events, as a script's handler would.
func (in *Input) Inject(action func()) { in.actions = append(in.actions, action) }

// Ask notes that a script wants to know about a key.
func (in *Input) Ask(key string) {
	if in.Heeds.AddKey(key); in.OnAsk != nil {
		in.OnAsk(key)
	}
}

// IsDown reports whether a key is held.
func (g *Game) IsDown(key string) bool {
	g.Input.Ask(key)
	return g.Input.State().IsDown(key)
}

// WasPressed reports whether a key went down at the start of the latest frame.
func (g *Game) WasPressed(key string) bool {
	g.Input.Ask(key)
	return g.Input.Happened(input.KeyDown, key)
}

// Mouse returns the pointer's place in the window.
func (g *Game) Mouse() (x, y float64) {
	in := &g.Input
	if in.Heeds.Pointer = true; in.OnAskMouse != nil {
		in.OnAskMouse()
	}
	return in.State().MouseX, in.State().MouseY
}

// Source returns the object that emits every kind of input, or nil if no script has asked for one.
// The game itself emits only key_pressed and key_released, so other names stay free for scripts.
func (in *Input) Source() *actors.Object { return in.events.source }

// SetSource makes the game hold a live object as that source.
func (in *Input) SetSource(source *actors.Object) {
	in.events.source = source
	in.game.Stage.Heap.Barrier(source.Entity())
}

// Interest returns what scripts have asked about or listened for so far.
func (in *Input) Interest() input.Interest {
	in.noteListeners()
	return in.Heeds
}

func (in *Input) noteListeners() {
	heeds, source := &in.Heeds, in.events.source
	listens := func(events ...string) (heard bool) {
		for _, event := range events {
			heard = heard || source != nil && source.HasListeners(event)
		}
		return heard
	}
	if listens("key_pressed", "key_released", "key_repeated") || in.game.HasListeners("key_pressed") || in.game.HasListeners("key_released") {
		heeds.AnyKey, heeds.AnyMouseButton = true, true
	}
	if listens("axis_moved") {
		axes := input.Axes()
		heeds.AddAxes(axes[:]...)
	}
	heeds.Pointer = heeds.Pointer || listens("mouse_moved")
	heeds.Wheel = heeds.Wheel || listens("wheel_moved")
	heeds.Text = heeds.Text || listens("text_typed")
	heeds.Pads = heeds.Pads || listens("gamepad_added", "gamepad_removed")
	heeds.Touch = heeds.Touch || listens("touch_pressed", "touch_moved", "touch_released")
	heeds.Focus = heeds.Focus || listens("focus_changed")
}

func (in *Input) deliver() {
	actions := in.actions
	in.actions = nil
	in.BeginFrame(in.game.Stage.TickRate, in.emit)
	for _, action := range actions {
		action()
	}
}

func (in *Input) emit(e input.Event) {
	switch e.Kind {
	case input.KeyDown:
		in.game.Emit("key_pressed", actors.Text(e.Name))
	case input.KeyUp:
		in.game.Emit("key_released", actors.Text(e.Name))
	}
	if source := in.events.source; source != nil {
		event, args := scriptEvent(e)
		source.Emit(event, args...)
	}
}

// InputEvents returns the names of the events that [Input.Source] emits.
func InputEvents() (names []string) {
	for kind := input.KeyDown; kind <= input.FocusGained; kind++ {
		name, _ := scriptEvent(input.Event{Kind: kind})
		names = append(names, name)
	}
	return names
}

// scriptEvent returns the name and the arguments under which scripts hear of an event.
func scriptEvent(e input.Event) (string, []actors.Value) {
	name, id, x, y := actors.Text(e.Name), actors.Number(e.ID), actors.Number(e.X), actors.Number(e.Y)
	key := []actors.Value{name}
	if e.ID > 0 {
		key = append(key, id)
	}
	switch e.Kind {
	case input.KeyDown:
		return "key_pressed", key
	case input.KeyUp:
		return "key_released", key
	case input.KeyRepeat:
		return "key_repeated", key
	case input.Text:
		return "text_typed", key
	case input.MouseMove:
		return "mouse_moved", []actors.Value{x, y, actors.Number(e.DX), actors.Number(e.DY)}
	case input.Wheel:
		return "wheel_moved", []actors.Value{x, y}
	case input.PadAdded:
		return "gamepad_added", []actors.Value{id}
	case input.PadRemoved:
		return "gamepad_removed", []actors.Value{id}
	case input.PadAxis:
		return "axis_moved", []actors.Value{name, x, id}
	case input.TouchDown:
		return "touch_pressed", []actors.Value{id, x, y}
	case input.TouchMove:
		return "touch_moved", []actors.Value{id, x, y}
	case input.TouchUp:
		return "touch_released", []actors.Value{id, x, y}
	}
	return "focus_changed", []actors.Value{actors.Flag(e.Kind == input.FocusGained)}
}

// inputEvents is the input's part of the heap: the source, and the weight of the events that wait.
type inputEvents struct {
	lifetime.Header
	stream *input.Stream
	source *actors.Object
}

func (e *inputEvents) Trace(t *lifetime.Tracer) {
	if e.source != nil {
		t.Hold(e.source.Entity(), 0)
	}
}

func (*inputEvents) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaSubsystem, Name: "input"}
}

func (*inputEvents) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "input"}
}

func (e *inputEvents) ExtraBytes() int { return e.stream.Bytes() }
