package playtest

import (
	"sandbox/actors"
	"sandbox/cmd/sandbox/internal/replay"
)

// An Event is one change of the keyboard or the mouse.
type Event struct {
	// Key is LÖVE's name for what went Down or up. It is empty if the mouse moved to Mouse.
	Key   string
	Down  bool
	Mouse actors.Point
}

func (e Event) step() replay.Step {
	switch {
	case e.Key == "":
		return replay.Step{Mouse: []float64{e.Mouse.X, e.Mouse.Y}}
	case e.Down:
		return replay.Step{Down: e.Key}
	}
	return replay.Step{Up: e.Key}
}

// Feed gives the game an event, which takes effect in its next frame. All input comes through here.
func (r *Run) Feed(e Event) {
	switch input := &r.Game().Input; {
	case !r.Tape.Accept(e.step()):
	case e.Key == "":
		input.MoveMouse(e.Mouse.X, e.Mouse.Y)
	case e.Down:
		input.Press(e.Key)
	default:
		input.Release(e.Key)
	}
}

// Step runs one frame, paused or not. Every frame that is played comes through here.
func (r *Run) Step() {
	r.Tape.BeforeFrame()
	r.Game().Step()
	r.Steps++
	if r.OnStep != nil {
		r.OnStep()
	}
}
