package playtest

import (
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/internal/input"
)

// Feed gives the game an event, which takes effect in its next frame. All that a player does comes
// through here.
func (r *Run) Feed(e input.Event) {
	if r.Tape.Accept(replay.StepOf(e)) {
		r.Game().Input.Feed(e)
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
