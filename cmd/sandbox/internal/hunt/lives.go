package hunt

import (
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
)

const (
	// firstLife is the run before which there is none, so that the way past a title screen is known.
	firstLife = 8
	// A life lasts from shortestLife to longestLife seconds, or until it has cost mostLifeWork.
	shortestLife, longestLife, mostLifeWork = 120, 300, 1_500_000
)

// isLongLifeDue gives long lives a quarter of the frames. A game that cannot be made to travel gets
// more, since only a death or a menu leads it back to its start.
func (h *hunter) isLongLifeDue(run int) bool {
	planned := h.schedule.planned
	others := planned[shortRun] + planned[cycle]
	if h.corpus.hasLevels {
		return run >= 4*firstLife && 3*planned[longLife] < others
	}
	return run >= firstLife && planned[longLife] < 2*others
}

// planLife plays from the start, in one of two ways. A player who only presses what starts a game
// loses and starts again as often as can be. One who tries everything gets further.
func (h *hunter) planLife(d dice, r *replay.Replay) plan {
	tickRate := h.project.Config.Game.TickRate
	frames := min((shortestLife+d.IntN(longestLife-shortestLife))*tickRate, max(mostLifeWork/h.workPerFrame(), latestLead))
	h.corpus.lives++
	if doors := h.corpus.controls.doors; h.corpus.lives%3 == 1 && len(doors) > 0 {
		pattern := []replay.Step{doors[0].Step}
		if h.corpus.lives > 1 {
			pattern = append(pattern, pick(d, doors).Step, pick(d, doors).Step)[d.IntN(2) : 2+d.IntN(2)]
		} else {
			frames = max(frames, min(longestLife*tickRate, 2*frames))
		}
		pattern = slices.Clone(pattern)
		gap := max(tickRate/2, 2)
		for i := range pattern {
			pattern[i].Frame, pattern[i].For, pattern[i].Times = i*gap, min(pattern[i].For, gap-1), 0
		}
		return plan{Replay: repeating(r, pattern, len(pattern)*gap, frames), kind: longLife}
	}
	im := h.newImproviser(d)
	im.makeLong(frames)
	return plan{Replay: r, kind: longLife, improviser: im}
}
