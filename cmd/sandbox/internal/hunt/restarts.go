package hunt

import (
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
)

// A pile that gains only in play stops gaining when the player dies, and a second run takes it to have
// levelled off. So a suspect that has stalled is confirmed again with a short replay, which ends with the
// presses that start most games again. The second run goes round and round that.

// A pool that is full looks the same, so one suspect gets at most mostRestarts of those confirmations,
// each with another run. A hunt makes no more once mostVainRestarts have found nothing.
const mostRestarts, mostVainRestarts = 3, 6

// restarts is what a record knows for them.
type restarts struct {
	// briskest is the run, of those not yet tried, in which the line gained fastest.
	briskest   witness
	hasStalled bool
	made       int
}

func (r *restarts) offer(w witness) {
	const leastGain = 8
	if best := r.briskest; w.Count >= leastGain && (best.outcome == nil || w.Count*best.frames > best.Count*w.frames) {
		// The whole outcome may hold an engine.
		r.briskest = witness{w.Finding, &outcome{replay: w.replay, frames: w.frames, quit: w.quit, trail: trail{work: w.work}}}
	}
}

// nextRestart returns a confirmation for a suspect that has stalled, if one is due.
func (h *hunter) nextRestart() (plan, bool) {
	i := slices.IndexFunc(h.cases.all, func(r *record) bool {
		w := r.restarts.briskest
		return r.restarts.hasStalled && w.outcome != nil && r.restarts.made < mostRestarts &&
			r.best.outcome == nil && !r.cleared && !h.cases.isExplained(w.Finding)
	})
	if i < 0 || h.restartKeys() == nil || h.schedule.vainRestarts >= mostVainRestarts {
		return plan{}, false
	}
	w := h.cases.all[i].restarts.briskest
	// Lines that gain together are settled together.
	for _, r := range h.cases.all {
		if r.restarts.hasStalled && r.restarts.briskest.outcome != nil && r.restarts.briskest.replay == w.replay {
			r.restarts = restarts{made: r.restarts.made + 1}
		}
	}
	short := h.shrink(w).outcome
	r := short.replay
	if short.quit {
		r = until(r, max(r.Frames-framesToQuit-1, 0))
	}
	h.schedule.vainRestarts++ // until it is known to have found something
	return plan{Replay: h.withRestart(r), kind: restart, secondRun: forPileUps, confirms: &outcome{replay: r}}, true
}

// restartKeys returns those of the usual keys that the game knows. One with levels starts again by
// travel, and its round trips are judged anyway.
func (h *hunter) restartKeys() (keys []string) {
	known := h.corpus.controls
	heeded := slices.Concat(known.Keys, known.proven, known.quoted)
	for _, key := range []string{"return", "space", "r"} {
		if !h.corpus.hasLevels && slices.Contains(heeded, key) && !slices.Contains(h.project.Config.Hunt.SkipKeys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// withRestart adds two presses of each key to a replay, so that one which pauses the game also resumes it.
func (h *hunter) withRestart(r *replay.Replay) *replay.Replay {
	r = until(r, r.Frames)
	gap := max(h.project.Config.Game.TickRate/4, 2)
	for _, key := range h.restartKeys() {
		r.Steps = append(r.Steps, replay.Step{Frame: r.Frames + gap, Press: []string{key}, Times: 2, Every: gap})
		r.Frames += 2 * gap
	}
	r.Frames += gap
	return r
}

// concludeRestart takes the outcome of such a confirmation. Its replay is short already.
func (h *hunter) concludeRestart(o *outcome) {
	h.schedule.work += o.addedWork
	piles := h.newPileUps(o)
	if len(piles) == 0 {
		h.schedule.wasted += o.addedWork
	} else {
		h.schedule.vainRestarts--
	}
	for _, f := range piles {
		r, w := h.cases.open(f), witness{f, o}
		if r.cleared = h.levelsOffInAHurry(w, o.confirms.replay); !r.cleared {
			h.cases.file(w)
		}
	}
	h.noteStalled(o)
}

func (h *hunter) noteStalled(o *outcome) {
	for _, f := range o.stalled {
		h.cases.open(f).restarts.hasStalled = true
	}
}
