package hunt

import (
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/lifetime/report"
)

// Most runs end with some line holding more than it did, and only a second run of several minutes can
// tell a pile-up from a level that is filling. So a suspect is confirmed once for the whole hunt, and
// again only when a run has seen it gain much more.

// secondRun says what a run's second run is for.
type secondRun uint8

const (
	noSecondRun secondRun = iota
	forFindings
	forPileUps
)

// usualSoak is about the frames that a second run plays on for.
const usualSoak = 12_000

// suspect notes what rose through a run.
func (h *hunter) suspect(o *outcome) {
	for _, f := range o.suspects {
		r := h.cases.open(f)
		r.restarts.offer(witness{f, o})
		isNews := f.Count > 2*r.levelledAt || o.kind == longLife && r.attempts < mostAttempts/2
		isBetter := r.suspect.outcome == nil || !r.confirming && f.Count > r.suspect.Count
		if r.best.outcome == nil && !r.cleared && r.attempts < mostAttempts && isNews && isBetter {
			r.suspect = witness{f, o}
		}
	}
}

// nextConfirmation takes the suspect of the longest run, where a gain is least likely to be mere
// setting up.
func (h *hunter) nextConfirmation(isSearchOver bool) (plan, bool) {
	var chosen *outcome
	for _, r := range h.cases.all {
		if w := r.suspect; w.outcome != nil && w.Kind == report.PileUp && !r.confirming && (chosen == nil || w.frames > chosen.frames) {
			if h.cases.isExplained(w.Finding) {
				r.suspect = witness{}
			} else if isSearchOver || !h.awaitsTrips(w.outcome) {
				chosen = w.outcome
			}
		}
	}
	if chosen == nil || !h.mayConfirm(chosen, isSearchOver) {
		return plan{}, false
	}
	for _, f := range chosen.suspects {
		if r := h.cases.open(f); r.suspect.outcome == chosen {
			r.confirming = true
		}
	}
	p := plan{Replay: chosen.replay, kind: confirmation, secondRun: forPileUps, confirms: chosen, settle: chosen.settle}
	chosen.settle = nil
	return p, true
}

// mayConfirm keeps false suspects, of which a busy game has many, from taking up the hunt. Those of a
// long life are seldom false, and get a larger share.
func (h *hunter) mayConfirm(o *outcome, isSearchOver bool) bool {
	const freeWork = 200_000
	s := &h.schedule
	searched := s.work - s.wasted
	if o.kind == longLife {
		return s.wasted <= freeWork+searched && (!h.Thrifty || 2*s.work < 3*thriftyWork)
	}
	isBusy := slices.ContainsFunc(h.cases.all, func(r *record) bool { return r.confirming })
	hasTurn := 2*(s.planned[confirmation]+usualSoak) < s.clock-s.planned[confirmation]
	if isSearchOver { // What is left now would be listed as unconfirmed.
		return !isBusy && s.wasted <= 3*freeWork+searched/4
	}
	return !isBusy && hasTurn && s.wasted <= freeWork+searched/8
}

// awaitsTrips is true early in a hunt of a run that travelled much. Round trips are likely to settle
// its suspects, and for less work.
func (h *hunter) awaitsTrips(o *outcome) bool {
	const manyTravels, enoughRuns = 3, 200
	return len(o.arrivals) > manyTravels && h.result.Hunt.Runs < enoughRuns && 4*h.schedule.work < thriftyWork
}

// conclude takes the outcome of a confirmation.
func (h *hunter) conclude(o *outcome) {
	h.schedule.work += o.addedWork
	if !slices.ContainsFunc(o.findings, func(f report.Finding) bool { return f.Kind == report.PileUp && h.cases.open(f).best.outcome == nil }) {
		h.schedule.wasted += o.addedWork
	}
	for _, f := range o.confirms.suspects {
		r := h.cases.open(f)
		r.levelledAt = max(r.levelledAt, f.Count)
		if r.suspect.outcome == o.confirms {
			r.suspect, r.confirming, r.attempts = witness{}, false, r.attempts+1
		} else if r.suspect.outcome != nil && !r.confirming && r.suspect.frames <= o.confirms.frames && r.suspect.Count <= 2*r.levelledAt {
			r.suspect = witness{}
		}
	}
	for _, f := range h.newPileUps(o) {
		h.filePileUp(h.cases.open(f), witness{f, o})
	}
	h.noteStalled(o)
}

func (h *hunter) newPileUps(o *outcome) []report.Finding {
	return slices.DeleteFunc(slices.Clone(o.findings), func(f report.Finding) bool {
		r := h.cases.open(f)
		return f.Kind != report.PileUp || r.best.outcome != nil || r.cleared || h.cases.isExplained(f)
	})
}

// filePileUp files a short replay if that confirms the pile-up too.
func (h *hunter) filePileUp(r *record, w witness) {
	short := h.shrink(w)
	if short.outcome == w.outcome {
		h.cases.file(w)
		return
	}
	if r.cleared = h.levelsOffInAHurry(w, short.replay); r.cleared {
		return
	}
	w, _ = w.in(h.playOn(short.replay))
	h.cases.file(w)
}

func (h *hunter) playOn(r *replay.Replay) *outcome {
	o := h.play(plan{Replay: r, secondRun: forPileUps})
	h.schedule.work += o.addedWork
	return o
}

// levelsOffInAHurry reports whether a pile has a limit that slow input did not reach, as a history
// of the last thousand moves has. It plays the short replay's steps as often as a player could.
func (h *hunter) levelsOffInAHurry(w witness, short *replay.Replay) bool {
	const largestLimit, presses = 2500, 8 // a second
	steps := short.Steps
	if w.Pile == nil || w.Pile.Reached > largestLimit || len(steps) == 0 {
		return false
	}
	// The first steps may only lead to the place, so the fewest at the end that gain much faster are repeated.
	for count := 1; count <= min(len(steps), 4); count++ {
		tickRate, pattern := h.project.Config.Game.TickRate, lastSteps(short, count)
		r := until(short, spanOf(steps))
		r = repeating(r, pattern, max(spanOf(pattern)+1, tickRate/presses), 10*tickRate)
		if w.kind == restart {
			r = h.withRestart(r)
		}
		hurried, gains := w.in(h.play(plan{Replay: r, isForPileUp: true}))
		if gains && w.Pile.Per == "second" && float64(hurried.Count*tickRate) > 1.5*w.Pile.Rate*float64(r.Frames) {
			o := h.playOn(hurried.replay)
			_, stands := w.in(o)
			return !stands && !o.cancelled
		}
	}
	return false
}

// unconfirmed lists the suspects that there was no time for, but for those that are likely to be
// mere setting up: a line that has levelled off once, or gained in a few seconds only. Making one
// thing often takes dozens of a library's lines, so each file has only the few that gained most.
func (c *cases) unconfirmed() (suspects []report.Finding) {
	const leastFrames, mostInFile = 600, 3
	for _, r := range c.all {
		if w := r.suspect; w.outcome != nil && (isGrowth(w.Finding) || r.levelledAt == 0 && w.frames >= leastFrames && !c.isExplained(w.Finding)) {
			suspects = append(suspects, w.Finding)
		}
	}
	slices.SortStableFunc(suspects, func(a, b report.Finding) int { return b.Count - a.Count })
	inFile := map[string]int{}
	return slices.DeleteFunc(suspects, func(f report.Finding) bool {
		inFile[f.Site.File]++
		return inFile[f.Site.File] > mostInFile
	})
}
