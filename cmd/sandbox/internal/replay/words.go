package replay

import (
	"fmt"
	"strings"
)

// String tells the step in words: "hold lshift and press e at frame 12".
func (s Step) String() string {
	words := fmt.Sprintf("%s at frame %d", s.action(), s.Frame)
	if s.Times > 1 {
		words += fmt.Sprintf(", %d times in all, %s apart", s.Times, frames(max(s.Every, 1)))
	}
	return words
}

func (s Step) action() string {
	switch {
	case s.Destroy != "":
		return "destroy the " + ordinal(s.Nth) + " " + s.Destroy
	case s.Unload != "" && s.Nth > 1:
		return "unload the " + ordinal(s.Nth) + " " + s.Unload
	case s.Unload != "":
		return "unload " + s.Unload
	case s.Travel != "":
		return "travel to " + s.Travel
	case s.Collect:
		return "collect"
	case s.Stall > 0:
		return "stall loads for " + frames(s.Stall)
	}
	words := s.inputAction()
	if s.Press == nil && s.For > 0 && s.ending() != nil {
		words += " for " + frames(s.For)
	}
	if s.Pad > 1 {
		words += fmt.Sprintf(" on gamepad %d", s.Pad)
	}
	switch {
	case s.Mouse == nil:
		return words
	case words == "":
		return "move the mouse to " + place(s.Mouse)
	}
	return words + " with the mouse on " + place(s.Mouse)
}

// inputAction is empty for a step that only moves the pointer.
func (s Step) inputAction() string {
	switch {
	case s.Press != nil && s.Text != "":
		return fmt.Sprintf("%s and type %q", s.keys(), s.Text)
	case s.Press != nil:
		return s.keys()
	case s.Down != "":
		return "hold " + s.Down
	case s.Up != "":
		return "release " + s.Up
	case s.Text != "":
		return fmt.Sprintf("type %q", s.Text)
	case s.Wheel != nil:
		return "turn the wheel by " + place(s.Wheel)
	case s.Axis != "":
		return fmt.Sprintf("push %s to %g", s.Axis, s.Value)
	case s.Plug > 0:
		return fmt.Sprintf("plug in gamepad %d", s.Plug)
	case s.Unplug > 0:
		return fmt.Sprintf("unplug gamepad %d", s.Unplug)
	case s.Touch > 0:
		return fmt.Sprintf("touch %s with finger %d", place(s.At), s.Touch)
	case s.Lift > 0:
		return fmt.Sprintf("lift finger %d", s.Lift)
	case s.Focus == FocusLost:
		return "leave the window"
	case s.Focus == FocusGained:
		return "return to the window"
	}
	return ""
}

func place(at []float64) string { return fmt.Sprintf("(%g, %g)", at[0], at[1]) }

func (s Step) keys() string {
	last := len(s.Press) - 1
	switch {
	case s.For > 1:
		return "hold " + strings.Join(s.Press, " and ") + " for " + frames(s.For)
	case last > 0:
		return "hold " + strings.Join(s.Press[:last], " and ") + " and press " + s.Press[last]
	}
	return "press " + s.Press[0]
}

func frames(n int) string {
	if n == 1 {
		return "1 frame"
	}
	return fmt.Sprintf("%d frames", n)
}

func ordinal(n int) string {
	switch {
	case n <= 1:
		return "first"
	case n%100/10 != 1 && inRange(n%10, 1, 3):
		return fmt.Sprint(n) + [...]string{"st", "nd", "rd"}[n%10-1]
	}
	return fmt.Sprintf("%dth", n)
}

// Words tells each step.
func (r *Replay) Words() []string { return each(r.Steps, Step.String) }

// Story tells the replay in a sentence. Of a long one it tells only the first steps.
func (r *Replay) Story() string {
	const mostTold, firstTold = 12, 4
	parts := r.Words()
	if len(parts) > mostTold {
		parts = append(parts[:firstTold], fmt.Sprintf("take %d more steps", len(parts)-firstTold))
	}
	switch {
	case r.Trips != nil && len(r.Lap()) == 0:
		parts = append(parts, fmt.Sprintf("let the game make round trips to %s", r.Trips.Level))
	case r.Trips != nil:
		parts = append(parts, fmt.Sprintf("repeat from frame %d, for round trips to %s", r.Trips.From, r.Trips.Level))
	case r.Frames == 0:
		parts = append(parts, "load the game and quit")
	case len(parts) == 0 || r.Frames > r.Steps[len(r.Steps)-1].Frame+1:
		parts = append(parts, fmt.Sprintf("play until frame %d", r.Frames))
	}
	return strings.Join(parts, ", then ")
}
