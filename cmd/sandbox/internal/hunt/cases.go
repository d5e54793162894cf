package hunt

import (
	"slices"

	"sandbox/internal/audit"
	"sandbox/lifetime/report"
)

// A cause is what makes the findings of different runs one. Their fingerprints cannot say so: of two
// that tie, each is the first in a run that does not raise the other.
type cause struct {
	place
	kind  report.Kind
	class string
}

func causeOf(f report.Finding) cause {
	if slices.Contains([]report.Kind{report.WorldLeak, report.LevelLeak, report.HeldAtQuit, report.SlowRelease}, f.Kind) {
		f.Kind = report.Zombie // one reference, named by whatever happened to it
	}
	if f.Kind == report.PileUp {
		f.Class = "" // a suspect's is not exact
	}
	return cause{placeOf(f.Site), f.Kind, f.Class}
}

func isGrowth(f report.Finding) bool { return f.Kind == report.Growth || f.Kind == report.DataGrowth }

// A witness is a finding and the run that raised it.
type witness struct {
	report.Finding
	*outcome
}

// grade is lower for a better witness: a finding before a warning, then input alone before a fault.
func (w witness) grade() (grade int) {
	if w.Kind.IsWarning() {
		grade += 2
	}
	if w.replay.NeedsFault() {
		grade++
	}
	return grade
}

func (w witness) beats(other witness) bool {
	return w.grade() < other.grade() || w.grade() == other.grade() && len(w.replay.Steps) < len(other.replay.Steps)
}

// in returns the same cause as another run raised or suspected it.
func (w witness) in(o *outcome) (witness, bool) {
	for _, f := range slices.Concat(o.findings, o.suspects) {
		if causeOf(f) == causeOf(w.Finding) && !o.cancelled {
			return witness{f, o}, true
		}
	}
	return w, false
}

// A record is what is known of one cause.
type record struct {
	cause
	// best is what will be reported. It has no outcome while the cause is only suspected.
	best witness
	// suspect waits for a longer run to show whether it keeps gaining, and confirming is set during that run.
	suspect    witness
	confirming bool
	// attempts counts the witnesses that have been shrunk or confirmed.
	attempts int
	// cleared is set for a cause that has been shown to be no bug.
	cleared bool
	// levelledAt is the most that a suspect had gained, of those that then levelled off.
	levelledAt int
	restarts   restarts
}

type cases struct {
	all     []*record
	byPlace map[place][]*record
}

func (c *cases) open(f report.Finding) *record {
	key := causeOf(f)
	for _, r := range c.byPlace[key.place] {
		if r.cause == key {
			return r
		}
	}
	r := &record{cause: key}
	c.all, c.byPlace[key.place] = append(c.all, r), append(c.byPlace[key.place], r)
	return r
}

func (c *cases) file(w witness) {
	r := c.open(w.Finding)
	if r.suspect = (witness{}); r.best.outcome == nil || w.beats(r.best) {
		r.best = w
	}
}

// isExplained reports whether a pile-up's line has a verdict already: it holds something dead, leaves
// orphans, or round trips have settled it one way or the other. Those go on far longer than a second run does.
func (c *cases) isExplained(f report.Finding) bool {
	return slices.ContainsFunc(c.byPlace[placeOf(f.Site)], func(r *record) bool {
		isGrowth := r.kind == report.Growth || r.kind == report.DataGrowth
		return isGrowth && r.cleared || (isGrowth || r.kind == report.Zombie || r.kind == report.Orphan) && r.best.outcome != nil
	})
}

func (c *cases) found() (found []witness) {
	for _, r := range c.all {
		if r.best.outcome != nil && (r.best.Kind != report.PileUp || !c.isExplained(r.best.Finding)) {
			found = append(found, r.best)
		}
	}
	return found
}

// catches gives each finding the fingerprint that it would have in a run that raised them all.
func (h *hunter) catches() (catches []Catch) {
	found := h.cases.found()
	byStem := map[string][]audit.Namesake{}
	for _, w := range found {
		if tie, ok := w.ties[w.Fingerprint]; ok {
			byStem[tie.Stem] = append(byStem[tie.Stem], tie)
		}
	}
	for _, w := range found {
		if ties := byStem[w.ties[w.Fingerprint].Stem]; len(ties) > 1 {
			p := plan{Replay: w.replay.Clone(), secondRun: w.secondRun}
			p.Ties = ties
			if again, ok := w.in(h.play(p)); ok {
				w = again
			}
		}
		catches = append(catches, Catch{w.Finding, w.replay})
	}
	return catches
}
