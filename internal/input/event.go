// Package input is a game's keyboard, mouse, gamepads and touch screen, as one stream of events. The
// window, scripts, replays and the hunt all feed the same stream, and a frame takes it in order.
package input

// An Event is one thing that a player does. It is a plain value, which can be stored and fed again.
type Event struct {
	Kind Kind
	// Name is a key, an axis, or the text that was typed.
	Name string
	// Scancode names a key by its place on a US keyboard. It is empty if that is the same as Name.
	Scancode string
	// ID is the number of a gamepad or a touch. For a gamepad, 0 stands for 1.
	ID int
	// X and Y are a place in the window, or how far the wheel turned. X is also an axis's value.
	X, Y float64
	// DX and DY are how far the mouse or a touch has moved. They are set when the event is fed, and so
	// is the place of a mouse button or of a TouchUp.
	DX, DY float64
}

// Kind is what happens in an event.
type Kind uint8

// The kinds of event. Buttons of the mouse and of gamepads are keys.
const (
	KeyDown Kind = iota + 1
	KeyUp
	// KeyRepeat is not fed. It follows from how long a key has been held, in game time.
	KeyRepeat
	Text
	MouseMove
	Wheel
	PadAdded
	PadRemoved
	PadAxis
	// TouchDown for a touch that is down already is a TouchMove, and the other way round.
	TouchDown
	TouchMove
	TouchUp
	FocusGained
	FocusLost
)

// Press returns the event that puts a key down.
func Press(key string) Event { return Event{Kind: KeyDown, Name: key} }

// Release returns the event that lets a key up.
func Release(key string) Event { return Event{Kind: KeyUp, Name: key} }

// MoveMouse returns the event that puts the pointer at a place in the window.
func MoveMouse(x, y float64) Event { return Event{Kind: MouseMove, X: x, Y: y} }

// Place returns the name of the key's place on the keyboard.
func (e Event) Place() string {
	if e.Scancode == "" {
		return e.Name
	}
	return e.Scancode
}
