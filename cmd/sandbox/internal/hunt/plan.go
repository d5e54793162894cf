package hunt

import (
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/internal/rerun"
)

// A plan is a run to make: a replay, which an improviser may then carry on.
type plan struct {
	*replay.Replay
	kind       runKind
	improviser *improviser
	// chase, if set, lets the run go on while it nears a value that no run has come to.
	chase *chase
	// depth is for the replay's round trips; zero stands for the least.
	depth replay.Depth
	// secondRun says what is played again afterwards.
	secondRun secondRun
	// destroyed is as in controls.
	destroyed []string
	// isForPileUp is set for a trial that must count what each line holds.
	isForPileUp bool
	// confirms is the run that a confirmation plays again, and settle what does that.
	confirms *outcome
	settle   func() rerun.Settlement
}

type runKind uint8

const (
	// A trial replays a variation of an earlier run, to see whether it still finds the same.
	trial runKind = iota
	// A shortRun adds a few seconds of play, or round trips.
	shortRun
	// A cycle repeats a few steps many times.
	cycle
	// A longLife plays for minutes, through deaths and restarts.
	longLife
	// A confirmation plays an earlier run again, and on, to see whether its suspects level off.
	confirmation
	// A restart is a confirmation with presses added that start the game again.
	restart
	runKinds
)

// searches reports whether runs of this kind look for something new, and so count as the hunt's runs.
func (k runKind) searches() bool { return k == shortRun || k == cycle || k == longLife }

// looksForPileUps is true only with input alone. What injected travels leave behind is growth.
func (p plan) looksForPileUps() bool {
	if p.kind == trial {
		return p.isForPileUp || p.secondRun == forPileUps
	}
	return p.Trips == nil && !p.NeedsFault() && (p.improviser == nil || !p.improviser.faults)
}

func (p plan) expectedFrames() int {
	switch {
	case p.kind == confirmation || p.kind == restart:
		return p.Frames + max(p.Frames, usualSoak)
	case p.improviser != nil:
		return p.Frames + p.improviser.length
	}
	return p.Frames
}

// plan decides what a run does. Long lives and cycles each get a share of the frames.
func (h *hunter) plan(run int) plan {
	d := diceFor(h.Seed, run)
	fresh := &replay.Replay{Setup: h.setup, Seed: h.Seed*MaxRuns + int64(run)}
	planned, known := h.schedule.planned, h.corpus.controls
	switch {
	case run == 1: // for the leads to what happens by itself, but late
		fresh.Frames = latestLead
		return plan{Replay: fresh, kind: shortRun}
	case h.isLongLifeDue(run) && known.heedsInput():
		return h.planLife(d, fresh)
	case 2*planned[cycle] < planned[shortRun] && run%4 == 0:
		if p, ok := h.planCycle(d, fresh); ok {
			return p
		}
	}
	return h.planShortRun(d, fresh)
}

func (h *hunter) planShortRun(d dice, fresh *replay.Replay) plan {
	faults := !h.NoFaults && !h.project.IsLove() && d.oneIn(2)
	leads := &h.corpus.byInput
	switch {
	case faults && d.oneIn(2):
		leads = &h.corpus.byFault
	case !faults && len(h.corpus.byPlace.all) > 0 && d.oneIn(2):
		leads = &h.corpus.byPlace
	case len(h.corpus.values.leads.all) > 0 && d.oneIn(5):
		leads = &h.corpus.values.leads
	}
	r, level := fresh, ""
	if len(leads.all) > 0 && !d.oneIn(4) {
		way := leads.choose(d)
		r, level = way.replay(), way.level
	}
	switch wantsTrips := d.oneIn(7); {
	case wantsTrips && faults && level != "":
		return plan{Replay: injectedTrips(d, r, level), kind: shortRun}
	case wantsTrips && len(h.corpus.laps) > 0:
		// A lap is played many times, so a long one gets its turn less often.
		if trips := pick(d, h.corpus.laps).trips(d); d.IntN(trips.Frames) < 2*usualRun {
			return plan{Replay: trips, kind: shortRun}
		}
	}
	im := h.newImproviser(d)
	im.faults = faults
	im.makeShort()
	im.holdsKeys = leads == &h.corpus.byPlace || leads == &h.corpus.values.leads && d.oneIn(2)
	if len(r.Steps) > 0 && d.oneIn(3) {
		im.vary(r)
	}
	return plan{Replay: r, kind: shortRun, improviser: im}
}
