package replay

import (
	"slices"

	"sandbox/internal/input"
)

// The values of [Step.Focus].
const (
	FocusLost   = "lost"
	FocusGained = "gained"
)

// StepOf returns the step, with no frame, that feeds an event.
func StepOf(e input.Event) Step {
	pad := 0
	if e.ID > 1 {
		pad = e.ID
	}
	switch e.Kind {
	case input.KeyDown:
		return Step{Down: e.Name, Scancode: e.Scancode, Pad: pad}
	case input.KeyUp:
		return Step{Up: e.Name, Pad: pad}
	case input.Text:
		return Step{Text: e.Name}
	case input.MouseMove:
		return Step{Mouse: []float64{e.X, e.Y}}
	case input.Wheel:
		return Step{Wheel: []float64{e.X, e.Y}}
	case input.PadAdded:
		return Step{Plug: max(e.ID, 1)}
	case input.PadRemoved:
		return Step{Unplug: max(e.ID, 1)}
	case input.PadAxis:
		return Step{Axis: e.Name, Value: e.X, Pad: pad}
	case input.TouchDown, input.TouchMove:
		return Step{Touch: e.ID, At: []float64{e.X, e.Y}}
	case input.TouchUp:
		return Step{Lift: e.ID}
	case input.FocusLost:
		return Step{Focus: FocusLost}
	}
	return Step{Focus: FocusGained}
}

// events returns what the step feeds as it begins, and each time that it repeats. The pointer is apart.
func (s Step) events() (events []input.Event) {
	add := func(has bool, e input.Event) {
		if has {
			events = append(events, e)
		}
	}
	for _, key := range s.Press {
		add(true, input.Event{Kind: input.KeyDown, Name: key, ID: s.Pad})
	}
	add(s.Down != "", input.Event{Kind: input.KeyDown, Name: s.Down, Scancode: s.Scancode, ID: s.Pad})
	add(s.Up != "", input.Event{Kind: input.KeyUp, Name: s.Up, ID: s.Pad})
	add(s.Text != "", input.Event{Kind: input.Text, Name: s.Text})
	add(s.Axis != "", input.Event{Kind: input.PadAxis, Name: s.Axis, X: s.Value, ID: s.Pad})
	add(s.Plug > 0, input.Event{Kind: input.PadAdded, ID: s.Plug})
	add(s.Unplug > 0, input.Event{Kind: input.PadRemoved, ID: s.Unplug})
	add(s.Lift > 0, input.Event{Kind: input.TouchUp, ID: s.Lift})
	add(s.Focus == FocusLost, input.Event{Kind: input.FocusLost})
	add(s.Focus == FocusGained, input.Event{Kind: input.FocusGained})
	if s.Wheel != nil {
		add(true, input.Event{Kind: input.Wheel, X: s.Wheel[0], Y: s.Wheel[1]})
	}
	if s.Touch > 0 {
		add(true, input.Event{Kind: input.TouchDown, ID: s.Touch, X: s.At[0], Y: s.At[1]})
	}
	return events
}

// ending returns what the step feeds For frames after each time. Only a press ends unless For is given.
func (s Step) ending() (events []input.Event) {
	for _, key := range slices.Backward(s.Press) {
		events = append(events, input.Event{Kind: input.KeyUp, Name: key, ID: s.Pad})
	}
	switch {
	case s.For == 0:
	case s.Axis != "":
		events = append(events, input.Event{Kind: input.PadAxis, Name: s.Axis, ID: s.Pad})
	case s.Touch > 0:
		events = append(events, input.Event{Kind: input.TouchUp, ID: s.Touch})
	case s.Focus == FocusLost:
		events = append(events, input.Event{Kind: input.FocusGained})
	}
	return events
}

// goesOn reports whether the step does more in later frames. Version 1 ignores For and Times on a
// single change of a key.
func (s Step) goesOn() bool {
	return s.Press != nil || s.Down == "" && s.Up == "" && !s.IsFault() && (s.For > 0 || s.Times > 1)
}
