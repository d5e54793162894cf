package input

import "slices"

// Interest is the input that a game has shown that it heeds. The hunt makes only such input.
type Interest struct {
	// Keys has the keys and buttons that were asked about, and Axes the axes, in the order first asked.
	Keys, Axes []string
	// AnyKey, AnyMouseButton and AnyPadButton are set if a handler hears of every one.
	AnyKey, AnyMouseButton, AnyPadButton bool
	// Pointer is set if the pointer's place matters, and Pads if it matters which gamepads are there.
	Pointer, Wheel, Text, Pads, Touch, Focus bool
}

// AddKey notes that a key was asked about.
func (i *Interest) AddKey(key string) { i.Keys = withName(i.Keys, key) }

// AddAxes notes that axes were asked about.
func (i *Interest) AddAxes(axes ...string) {
	for _, axis := range axes {
		i.Axes = withName(i.Axes, axis)
	}
}

// withName never changes what a copy of the list sees.
func withName(names []string, name string) []string {
	if slices.Contains(names, name) {
		return names
	}
	return append(slices.Clip(names), name)
}

// Wishes are what scripts want of the devices. None changes what a replay does.
type Wishes struct {
	// HidePointer hides the pointer, and CapturePointer also lets it move without bounds.
	HidePointer, CapturePointer bool
	// PointerShape is one of LÖVE's system cursors, or empty for the arrow.
	PointerShape string
	// Rumbles has the latest vibration asked of each gamepad. A window takes them out.
	Rumbles [MostPads]*Rumble
}

// A Rumble is a vibration of a gamepad's two motors, each from 0 to 1.
type Rumble struct{ Strong, Weak, Seconds float64 }
