package input

import (
	"math"
	"slices"
	"strings"
)

// A Stream takes events at any time, and gives them to the next frame in order. The zero Stream is
// ready to use.
type Stream struct {
	// OnFeed, if set, is told of each event as it was fed.
	OnFeed func(Event)
	// Heeds is what scripts have asked about so far. The bindings add to it.
	Heeds Interest
	// Wishes is what scripts want of the devices. A window reads it.
	Wishes Wishes

	// waiting is what has been fed since the latest frame began, and delivered what that frame took.
	waiting, delivered []Event
	// present follows the events as they are delivered, and next as they are fed.
	present, next State
	inFrame       bool
	// repeating is the KeyDown of the key that repeats, if there is one, and heldFor is in frames.
	repeating Event
	heldFor   int
}

// A held key first repeats after repeatDelay seconds, and then every repeatInterval.
const repeatDelay, repeatInterval = 0.4, 1.0 / 30

// Feed adds an event for the next frame. What a gamepad does connects it first, and one that is
// removed lets go of all first. Text is split into its characters.
func (s *Stream) Feed(e Event) {
	if s.OnFeed != nil {
		s.OnFeed(e)
	}
	if e.Kind == PadAdded || e.Kind == PadRemoved || e.Kind == PadAxis || e.Kind != Text && IsPadButton(e.Name) {
		e.ID = max(e.ID, 1)
	} else if e.Kind == KeyDown || e.Kind == KeyUp {
		e.ID = 0
	}
	switch {
	case e.Kind == Text:
		for _, character := range e.Name {
			s.add(Event{Kind: Text, Name: string(character)})
		}
		return
	case e.Kind == PadRemoved:
		s.centre(e.ID)
	case e.Kind == PadAxis:
		e.X = min(max(e.X, -1), 1)
		s.add(Event{Kind: PadAdded, ID: e.ID})
	case e.Kind == KeyDown && e.ID > 0:
		s.add(Event{Kind: PadAdded, ID: e.ID})
	}
	s.add(e)
}

func (s *Stream) centre(pad int) {
	for _, held := range slices.Clone(s.next.Held) {
		if held.ID == pad {
			s.add(Event{Kind: KeyUp, Name: held.Name, ID: pad})
		}
	}
	for _, axis := range Axes() {
		s.add(Event{Kind: PadAxis, Name: axis, ID: pad})
	}
}

func (s *Stream) add(e Event) {
	if s.next.complete(&e) {
		s.next.apply(e)
		s.waiting = append(s.waiting, e)
	}
}

// BeginFrame gives a frame its events, each just after it has changed the state. The pointer is at
// its last place from the start. What is fed meanwhile waits for the next frame.
func (s *Stream) BeginFrame(tickRate int, visit func(Event)) {
	events, x, y := s.waiting, s.next.MouseX, s.next.MouseY
	s.waiting, s.delivered, s.inFrame = nil, nil, true
	s.present.MouseX, s.present.MouseY = x, y
	s.heldFor++
	for i, e := range events {
		if e.Kind != MouseMove {
			s.present.apply(e)
		}
		s.followRepeat(e)
		s.delivered = events[:i+1]
		visit(e)
	}
	delay, interval := math.Round(repeatDelay*float64(tickRate)), math.Round(repeatInterval*float64(tickRate))
	if beyond := s.heldFor - max(int(delay), 1); s.repeating.Kind == KeyDown && beyond >= 0 && beyond%max(int(interval), 1) == 0 {
		repeat := s.repeating
		repeat.Kind = KeyRepeat
		s.delivered = append(s.delivered, repeat)
		visit(repeat)
	}
}

// followRepeat keeps to the key that was pressed last, as a keyboard does.
func (s *Stream) followRepeat(e Event) {
	switch {
	case e.Kind == KeyDown && !IsMouseButton(e.Name) && !IsModifier(e.Name):
		s.repeating, s.heldFor = e, 0
	case e.Kind == KeyUp && e.Name == s.repeating.Name && e.ID == s.repeating.ID:
		s.repeating = Event{}
	}
}

// EndFrame makes [Stream.State] show what is fed at once.
func (s *Stream) EndFrame() { s.inFrame = false }

// State returns the state as scripts see it: during a frame, what that has been given, and between
// frames, all that has been fed. The caller must not change it.
func (s *Stream) State() *State {
	if s.inFrame {
		return &s.present
	}
	return &s.next
}

// Delivered returns the events of the latest frame, in order. The caller must not change the list.
func (s *Stream) Delivered() []Event { return s.delivered }

// Happened reports whether the latest frame had an event of that kind for a key.
func (s *Stream) Happened(kind Kind, key string) bool {
	return slices.ContainsFunc(s.delivered, func(e Event) bool { return e.Kind == kind && e.Name == key })
}

// Typed returns the text of the latest frame.
func (s *Stream) Typed() string {
	var text strings.Builder
	for _, e := range s.delivered {
		if e.Kind == Text {
			text.WriteString(e.Name)
		}
	}
	return text.String()
}

// Scrolled returns how far the wheel turned in the latest frame, right and away from the player.
func (s *Stream) Scrolled() (x, y float64) {
	for _, e := range s.delivered {
		if e.Kind == Wheel {
			x, y = x+e.X, y+e.Y
		}
	}
	return x, y
}

// EventBytes is about what an event takes while it waits.
const EventBytes = 128

// Bytes estimates the memory that the stream's events take.
func (s *Stream) Bytes() int { return EventBytes * (len(s.waiting) + len(s.delivered)) }
