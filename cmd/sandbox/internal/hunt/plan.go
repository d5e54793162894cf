package hunt

import (
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
)

// plan decides what a run does: round trips, or else improvising from the start or from a lead.
func (h *hunter) plan(run int) plan {
	d := diceFor(h.Seed, run)
	fresh := &replay.Replay{Setup: h.setup, Seed: h.Seed*MaxRuns + int64(run)}
	if run == 1 { // for the leads to what happens by itself, but late
		fresh.Frames = latestLead
		return plan{Replay: fresh}
	}
	faults := !h.NoFaults && d.oneIn(2)
	leads := &h.corpus.byInput
	if faults && d.oneIn(2) {
		leads = &h.corpus.byFault
	}
	r, level := fresh, ""
	if len(leads.all) > 0 && !d.oneIn(4) {
		way := leads.choose(d)
		r, level = way.run.Until(way.frame), way.level
	}
	switch wantsTrips := d.oneIn(7); {
	case wantsTrips && faults && level != "":
		return plan{Replay: injectedTrips(d, r, level)}
	case wantsTrips && len(h.corpus.laps) > 0:
		// A lap is played many times, so a long one gets its turn less often.
		if trips := pick(d, h.corpus.laps).trips(d); d.IntN(trips.Frames) < 2*usualRun {
			return plan{Replay: trips}
		}
	}
	im := &improviser{dice: d, controls: h.corpus.controls, skipped: h.project.Config.Hunt.SkipKeys, faults: faults}
	if len(r.Steps) > 0 && d.oneIn(3) {
		im.vary(r)
	}
	return plan{Replay: r, improviser: im}
}

// longestStay is the most frames that a lap spends in its level for no other reason than to wait.
const longestStay = 128

// injectedTrips adds trips that open a level again and again.
func injectedTrips(d dice, r *replay.Replay, level string) *replay.Replay {
	r.Trips = &replay.Trips{Level: level, From: r.Frames + 1}
	r.Steps = append(r.Steps, replay.Step{Frame: r.Trips.From, Travel: level})
	r.Frames += 1 + d.upTo(longestStay)
	return r
}

// trips repeats a lap, as it was or with only a tap from the step that came last before each arrival.
func (l lap) trips(d dice) *replay.Replay {
	left, back := l.arrivals[0], l.arrivals[len(l.arrivals)-1]
	r := l.run.Until(back.frame)
	r.Trips = &replay.Trips{Level: back.level, From: left.frame + 1}
	r.Frames += d.upTo(longestStay)
	if d.oneIn(4) {
		return r
	}
	steps := slices.Clone(r.Lap())
	r.Steps = r.Steps[:len(r.Steps)-len(steps)]
	for i, step := range steps {
		if slices.ContainsFunc(l.arrivals, func(a arrival) bool {
			return step.Frame <= a.frame && (i == len(steps)-1 || a.frame < steps[i+1].Frame)
		}) {
			if step.Press != nil && !d.oneIn(4) {
				step.Press, step.For, step.Times, step.Every = []string{pick(d, step.Press)}, 0, 0, 0
			}
			r.Steps = append(r.Steps, step)
		}
	}
	return r
}
