package hunt

import (
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/lifetime/report"
)

// mostAttempts bounds the witnesses of one cause that are looked into. One that shrinks badly is
// often an accident of its run, so a few others get their turn.
const mostAttempts = 4

func (r *record) wants(w witness) bool {
	const shortEnough = 2
	switch {
	case r.cleared:
		return false
	case r.best.outcome == nil:
		return r.attempts < mostAttempts
	case w.Kind == report.Churn:
		return false // Its line says it all, and its runs are slow by nature.
	case w.beats(r.best):
		// These two take a long run to judge, which may well give the same again.
		return r.attempts < 2*mostAttempts || !isGrowth(w.Finding) && r.best.Kind != report.SlowRelease
	}
	return w.grade() == r.best.grade() && r.attempts < mostAttempts && len(r.best.replay.Steps) > shortEnough && !isGrowth(w.Finding)
}

// investigate shrinks a finding, and files it as `sandbox check` would give it for that replay.
func (h *hunter) investigate(w witness) {
	r := h.cases.open(w.Finding)
	if !r.wants(w) {
		return
	}
	r.attempts++
	if isGrowth(w.Finding) {
		h.investigateGrowth(r, w)
		return
	}
	short := h.shrink(w)
	settled, stands := h.settle(short)
	if short.outcome != w.outcome && (!stands || settled.grade() > short.grade()) {
		// Shrinking may have cut the step that made a hold last for ever.
		if whole, ok := h.settle(w); ok {
			h.cases.file(whole)
		}
	}
	if stands {
		h.cases.file(settled)
	}
}

// settle has a second run say whether a hold ends by itself, and who made it. If there is no time
// for that, the first run's verdict stands.
func (h *hunter) settle(w witness) (witness, bool) {
	o := h.play(plan{Replay: w.replay, secondRun: forFindings})
	if o.cancelled {
		return w, true
	}
	return w.in(o)
}

func (h *hunter) investigateGrowth(r *record, w witness) {
	screened := h.play(plan{Replay: w.replay, depth: replay.Screen})
	if _, stands := w.in(screened); !stands && !screened.cancelled {
		return
	}
	rough := h.shorten(w)
	o := h.makeAllTrips(rough.replay)
	if _, stands := w.in(o); stands || o.trips == replay.Stranded {
		if short := h.shrink(rough); short.outcome != rough.outcome {
			again := h.makeAllTrips(short.replay)
			if _, standsToo := w.in(again); standsToo || !stands {
				o = again
			}
		}
	}
	for _, f := range o.findings {
		if isGrowth(f) {
			h.cases.file(witness{f, o})
		}
	}
	if o.cancelled && r.best.outcome == nil {
		r.suspect = w
	}
	r.cleared = !o.cancelled && o.trips != replay.Stranded && r.best.outcome == nil
}

// makeAllTrips goes on with the trips that made a suspect. It leaves the rest out if the game does
// not last through it.
func (h *hunter) makeAllTrips(r *replay.Replay) *outcome {
	const restSeconds = 300
	rested := r.Clone()
	rested.Trips.Rest = restSeconds * h.project.Config.Game.TickRate
	if o := h.play(plan{Replay: rested, secondRun: forFindings}); o.trips != replay.Stranded {
		return o
	}
	return h.play(plan{Replay: r, secondRun: forFindings})
}
