package input

import "slices"

// A State is what a stream of events has led to. In the zero State nothing is held, and the window
// has the focus.
type State struct {
	MouseX, MouseY float64
	// Held has the KeyDown of each key that is down, and Touches the latest event of each touch, both
	// in the order begun.
	Held, Touches []Event
	// Pads has the gamepads that are connected, in the order connected.
	Pads      []Pad
	Unfocused bool
}

// A Pad is a gamepad that is connected.
type Pad struct {
	ID   int
	axes [6]float64
}

// IsDown reports whether a key is held. A gamepad's button may be on any gamepad.
func (s *State) IsDown(key string) bool {
	return slices.ContainsFunc(s.Held, func(e Event) bool { return e.Name == key })
}

// IsDownOn reports whether a button of one gamepad is held.
func (s *State) IsDownOn(pad int, button string) bool { return s.heldAt(button, pad) >= 0 }

// HasPad reports whether a gamepad is connected.
func (s *State) HasPad(id int) bool { return s.padAt(id) >= 0 }

// Axis returns the value of an axis of one gamepad or, for 0, of the one that is pushed furthest.
func (s *State) Axis(pad int, name string) (value float64) {
	for _, p := range s.Pads {
		if v := p.axes[axisIndex(name)]; (pad == 0 || pad == p.ID) && v*v > value*value {
			value = v
		}
	}
	return value
}

// Touch returns the latest event of a touch, if it is down.
func (s *State) Touch(id int) (Event, bool) {
	if i := s.touchAt(id); i >= 0 {
		return s.Touches[i], true
	}
	return Event{}, false
}

func (s *State) heldAt(key string, pad int) int {
	return slices.IndexFunc(s.Held, func(e Event) bool { return e.Name == key && e.ID == pad })
}

func (s *State) padAt(id int) int {
	return slices.IndexFunc(s.Pads, func(p Pad) bool { return p.ID == id })
}

func (s *State) touchAt(id int) int {
	return slices.IndexFunc(s.Touches, func(e Event) bool { return e.ID == id })
}

// complete fills in what an event takes from the state before it. It reports false for one that
// changes nothing, such as the release of a key that is not down.
func (s *State) complete(e *Event) bool {
	switch e.Kind {
	case KeyDown, KeyUp:
		if IsMouseButton(e.Name) {
			e.X, e.Y = s.MouseX, s.MouseY
		}
		held := s.heldAt(e.Name, e.ID)
		if held >= 0 {
			e.Scancode = s.Held[held].Scancode
		}
		return (held < 0) == (e.Kind == KeyDown)
	case MouseMove:
		e.DX, e.DY = e.X-s.MouseX, e.Y-s.MouseY
		return e.DX != 0 || e.DY != 0
	case PadAdded, PadRemoved:
		return s.HasPad(e.ID) == (e.Kind == PadRemoved)
	case PadAxis:
		return IsAxis(e.Name) && s.Axis(e.ID, e.Name) != e.X
	case TouchDown, TouchMove:
		before, isDown := s.Touch(e.ID)
		if e.Kind = TouchDown; isDown {
			e.Kind, e.DX, e.DY = TouchMove, e.X-before.X, e.Y-before.Y
		}
		return !isDown || e.DX != 0 || e.DY != 0
	case TouchUp:
		before, isDown := s.Touch(e.ID)
		e.X, e.Y = before.X, before.Y
		return isDown
	case FocusGained, FocusLost:
		return s.Unfocused == (e.Kind == FocusGained)
	}
	return e.Kind == Text || e.Kind == Wheel && (e.X != 0 || e.Y != 0)
}

// apply takes an event that has been completed.
func (s *State) apply(e Event) {
	switch e.Kind {
	case KeyDown:
		s.Held = append(s.Held, e)
	case KeyUp:
		s.Held = without(s.Held, s.heldAt(e.Name, e.ID))
	case MouseMove:
		s.MouseX, s.MouseY = e.X, e.Y
	case PadAdded:
		s.Pads = append(s.Pads, Pad{ID: e.ID})
	case PadRemoved:
		s.Pads = without(s.Pads, s.padAt(e.ID))
	case PadAxis:
		s.Pads[s.padAt(e.ID)].axes[axisIndex(e.Name)] = e.X
	case TouchDown:
		s.Touches = append(s.Touches, e)
	case TouchMove:
		s.Touches[s.touchAt(e.ID)] = e
	case TouchUp:
		s.Touches = without(s.Touches, s.touchAt(e.ID))
	case FocusGained, FocusLost:
		s.Unfocused = e.Kind == FocusLost
	}
}

func without[T any](list []T, i int) []T { return slices.Delete(list, i, i+1) }
