package hunt

import (
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
)

func replacing(r *replay.Replay, i int, step replay.Step) *replay.Replay {
	changed := r.Clone()
	changed.Steps[i] = step
	return changed
}

func without(r *replay.Replay, from, to int) *replay.Replay {
	fewer := r.Clone()
	fewer.Steps = slices.Delete(fewer.Steps, from, to)
	return fewer
}

// unrolled writes out the laps that a suspect's trips play, for a finding that is not growth.
func unrolled(r *replay.Replay) *replay.Replay {
	const laps = 12
	flat, length := r.Until(r.Frames), r.Frames-r.Trips.From+1
	for i := 1; i <= laps; i++ {
		for _, step := range r.Lap() {
			step.Frame += i * length
			flat.Steps = append(flat.Steps, step)
		}
		flat.Frames += length
	}
	return flat
}

// withoutSteps drops every fault, and then stretches of steps that get shorter and shorter.
func withoutSteps(r *replay.Replay) candidates {
	return func(yield func(*replay.Replay) bool) {
		if r.NeedsFault() {
			input := r.Clone()
			if input.Steps = slices.DeleteFunc(input.Steps, replay.Step.IsFault); !yield(input) {
				return
			}
		}
		for size := len(r.Steps); size > 0; size /= 2 {
			for from := 0; from < len(r.Steps); from += size {
				if !yield(without(r, from, min(from+size, len(r.Steps)))) {
					return
				}
			}
		}
	}
}

// withStepsJoined makes one step of two presses in a row: a repeat, a longer hold or a chord.
func withStepsJoined(r *replay.Replay) candidates {
	return func(yield func(*replay.Replay) bool) {
		for i := 1; i < len(r.Steps); i++ {
			for _, joined := range joins(r.Steps[i-1], r.Steps[i]) {
				if !yield(replacing(without(r, i, i+1), i-1, joined)) {
					return
				}
			}
		}
	}
}

func joins(first, second replay.Step) []replay.Step {
	if second.Press == nil || first.Press == nil && (first.Mouse == nil || first.Wheel != nil) {
		return nil
	}
	chord := second
	if chord.Press = with(first.Press, second.Press...); chord.Mouse == nil {
		chord.Mouse = first.Mouse
	}
	if !slices.Equal(first.Press, second.Press) {
		return []replay.Step{chord}
	}
	repeat, hold := first, first
	repeat.Times = max(first.Times, 1) + max(second.Times, 1)
	repeat.Every = max(first.Every, second.Every, second.Frame-first.Frame, 2)
	quick := repeat
	quick.For, quick.Every = 0, 2
	hold.For, hold.Times = max(first.For, 1)+max(second.For, 1), 0
	return []replay.Step{quick, repeat, hold}
}

func withPlainerSteps(r *replay.Replay) candidates {
	return func(yield func(*replay.Replay) bool) {
		for i, step := range r.Steps {
			for _, plain := range plainer(step) {
				if !yield(replacing(r, i, plain)) {
					return
				}
			}
		}
	}
}

func plainer(step replay.Step) (all []replay.Step) {
	change := func(edit func(*replay.Step)) {
		plain := step
		edit(&plain)
		if plain.Times <= 1 {
			plain.Times, plain.Every = 0, 0
		}
		all = append(all, plain)
	}
	for i := range step.Press {
		if len(step.Press) > 1 {
			change(func(s *replay.Step) { s.Press = slices.Delete(slices.Clone(s.Press), i, i+1) })
		}
	}
	if usual := modifiersFirst(step.Press); !slices.Equal(usual, step.Press) {
		change(func(s *replay.Step) { s.Press = usual })
	}
	if step.Press != nil && step.Text != "" {
		change(func(s *replay.Step) { s.Text = "" })
		change(func(s *replay.Step) { s.Press, s.For = nil, 0 })
	}
	if (step.Press != nil || step.Wheel != nil) && step.Mouse != nil {
		change(func(s *replay.Step) { s.Mouse = nil })
		change(func(s *replay.Step) { *s = replay.Step{Frame: s.Frame, Mouse: s.Mouse} })
	}
	// lower tries a number at its least, and then nearer and nearer to what it is.
	lower := func(number func(*replay.Step) *int, least int) {
		for cut := *number(&step) - least; cut > 0; cut /= 2 {
			change(func(s *replay.Step) { *number(s) -= cut })
		}
	}
	lower(func(s *replay.Step) *int { return &s.Times }, 0)
	if step.Press != nil {
		lower(func(s *replay.Step) *int { return &s.For }, 0)
	} else {
		lower(func(s *replay.Step) *int { return &s.For }, 1) // at 0, a touch or an axis would stay
	}
	lower(func(s *replay.Step) *int { return &s.Nth }, 0)
	lower(func(s *replay.Step) *int { return &s.Every }, 2)
	lower(func(s *replay.Step) *int { return &s.Stall }, 1)
	return all
}

func modifiersFirst(keys []string) []string {
	modifiers := []string{"lctrl", "rctrl", "lalt", "ralt", "lshift", "rshift", "lgui", "rgui"}
	return with(slices.DeleteFunc(modifiers, func(key string) bool { return !slices.Contains(keys, key) }), keys...)
}

// cutsOf returns what to try taking off a wait. Less than an eighth is not worth a run.
func cutsOf(wait int) (cuts []int) {
	for cut := wait; cut > 0 && len(cuts) < 4; cut /= 2 {
		cuts = append(cuts, cut)
	}
	return cuts
}

// withShorterWaits brings a step, and all that follows it, nearer to the one before. They stay a
// frame apart, which is as fast as anyone plays.
func withShorterWaits(r *replay.Replay) candidates {
	return func(yield func(*replay.Replay) bool) {
		previous := 0
		for _, frame := range moments(r) {
			for _, cut := range cutsOf(frame - previous - 1) {
				if !yield(sooner(r, frame, cut)) {
					return
				}
			}
			previous = frame
		}
	}
}

// moments returns the frames of the steps and of the lap's start, in order.
func moments(r *replay.Replay) (frames []int) {
	for _, step := range r.Steps {
		frames = append(frames, step.Frame)
	}
	if r.Trips != nil {
		frames = append(frames, r.Trips.From)
	}
	slices.Sort(frames)
	return frames
}

func sooner(r *replay.Replay, from, by int) *replay.Replay {
	moved := r.Clone()
	for i := range moved.Steps {
		if moved.Steps[i].Frame >= from {
			moved.Steps[i].Frame -= by
		}
	}
	if moved.Trips != nil && moved.Trips.From >= from {
		moved.Trips.From -= by
	}
	moved.Frames -= by
	return moved
}
