package hunt

import (
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
)

// endless is the times of a step that repeats for as long as its run lasts.
const endless = 1 << 20

// planCycle repeats a few steps, to see what each turn leaves behind and where a count leads. They are
// the steps that led to a new line, or nearer to a value that a script waits for.
func (h *hunter) planCycle(d dice, fresh *replay.Replay) (plan, bool) {
	leads := &h.corpus.byInput
	if len(h.corpus.values.leads.all) > 0 && d.oneIn(2) {
		leads = &h.corpus.values.leads
	} else if !h.corpus.controls.heedsInput() || len(leads.all) == 0 {
		return plan{}, false
	}
	way := leads.choose(d)
	r := way.replay()
	tickRate := h.project.Config.Game.TickRate
	p := plan{Replay: r, kind: cycle, chase: h.corpus.values.chase(min(longestChase*tickRate, mostLifeWork/h.workPerFrame()))}
	if way.isValue && !d.oneIn(4) && carryOn(r) {
		r.Frames += usualRun
		return p, true
	}
	pattern := lastSteps(r, pick(d, []int{1, 1, 2, 2, 3, 4}))
	if len(pattern) == 0 || d.oneIn(4) {
		im := h.newImproviser(d)
		if key := im.key(); key != nil {
			pattern = append(pattern, replay.Step{Frame: spanOf(pattern) + d.upTo(8), Press: key})
		}
	}
	if len(pattern) == 0 {
		return plan{}, false
	}
	period := spanOf(pattern) + d.upTo(64)
	const fewestTurns, shortest, longest = 12, 240, 1800
	repeating(r, pattern, period, min(max(period*(fewestTurns+d.upTo(128)), shortest), longest))
	return p, true
}

// carryOn has whatever is being held or repeated at the end of a replay go on for ever. It reports
// whether the replay can go on as it is, which it also can with no input at all.
func carryOn(r *replay.Replay) bool {
	carried := len(r.Steps) == 0
	for i := range r.Steps {
		switch step := &r.Steps[i]; {
		case step.Times > 1 && step.Frame+step.Times*step.Every > r.Frames:
			step.Times, carried = endless, true
		case step.Times <= 1 && step.For > 1 && step.Frame+step.For > r.Frames:
			step.For, carried = endless, true
		}
	}
	return carried
}

// lastSteps returns a replay's last steps, once each, with frames from 0 and no long wait between two.
func lastSteps(r *replay.Replay, count int) []replay.Step {
	const longestWait = 60
	steps := slices.Clone(r.Steps[max(len(r.Steps)-count, 0):])
	frame, previous := 0, 0
	for i := range steps {
		if i > 0 {
			frame += min(steps[i].Frame-previous, longestWait)
		}
		previous = steps[i].Frame
		steps[i].Frame, steps[i].Times, steps[i].Every = frame, 0, 0
	}
	return steps
}

// spanOf returns the frames from the start of a pattern until all of it is over.
func spanOf(pattern []replay.Step) (span int) {
	for _, step := range pattern {
		span = max(span, step.Frame+max(step.For, 1))
	}
	return span
}

// repeating adds frames to a replay, in which a pattern starts again every period.
func repeating(r *replay.Replay, pattern []replay.Step, period, frames int) *replay.Replay {
	// A step that repeats moves the pointer only once, so several places need every turn written out.
	places := slices.DeleteFunc(slices.Clone(pattern), func(s replay.Step) bool { return s.Mouse == nil })
	turns := 1
	if len(places) > 1 {
		turns = (frames + period - 1) / period
	}
	for turn := range turns {
		for _, step := range pattern {
			if step.Frame += r.Frames + 2 + turn*period; len(places) <= 1 {
				step.Times, step.Every = endless, period
			}
			r.Steps = append(r.Steps, step)
		}
	}
	r.Frames += frames
	return r
}

// until is [replay.Replay.Until], but also cuts each hold and repeat down to what happens by then.
func until(r *replay.Replay, frame int) *replay.Replay {
	r = r.Until(frame)
	for i := range r.Steps {
		step := &r.Steps[i]
		if step.Times = min(step.Times, 1+(frame-step.Frame)/max(step.Every, 1)); step.Times <= 1 {
			step.Times, step.Every = 0, 0
			step.For = min(step.For, frame-step.Frame+1)
		}
	}
	return r
}
