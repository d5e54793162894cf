package hunt

import (
	"context"
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/lifetime/audit"
	"sandbox/lifetime/report"
)

// A cause is what makes the findings of different runs one. Their fingerprints cannot say so: of two
// ties, each is the first in a run that does not raise the other.
type cause struct {
	place
	kind  report.Kind
	class string
}

func causeOf(f report.Finding) cause {
	if slices.Contains([]report.Kind{report.WorldLeak, report.LevelLeak, report.HeldAtQuit}, f.Kind) {
		f.Kind = report.Zombie // one reference, named by whatever happened first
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

// A dossier is what is known of one cause.
type dossier struct {
	// best has no outcome while growth is only suspected.
	best witness
	// attempts counts the witnesses that have been shrunk.
	attempts int
	// cleared is set for a suspect that stopped growing.
	cleared bool
}

type cases struct {
	all     []*dossier
	byCause map[cause]*dossier
}

func (c *cases) open(f report.Finding) *dossier {
	if c.byCause == nil {
		c.byCause = map[cause]*dossier{}
	}
	d := c.byCause[causeOf(f)]
	if d == nil {
		d = &dossier{}
		c.all, c.byCause[causeOf(f)] = append(c.all, d), d
	}
	return d
}

func (c *cases) file(w witness) {
	if d := c.open(w.Finding); d.best.outcome == nil || w.beats(d.best) {
		d.best = w
	}
}

func (c *cases) found() (count int) {
	for _, d := range c.all {
		if d.best.outcome != nil {
			count++
		}
	}
	return count
}

// wants reports whether a witness is worth shrinking. One that shrinks badly is often an accident of
// its run, so a few others get their turn.
func (d *dossier) wants(w witness) bool {
	const mostAttempts, shortEnough = 4, 2
	switch {
	case d.cleared:
		return false
	case d.best.outcome == nil:
		return d.attempts < mostAttempts
	case w.beats(d.best):
		return d.attempts < 2*mostAttempts || !isGrowth(w.Finding)
	}
	return w.grade() == d.best.grade() && d.attempts < mostAttempts && len(d.best.replay.Steps) > shortEnough && !isGrowth(w.Finding)
}

func (h *hunter) investigate(w witness) {
	d := h.cases.open(w.Finding)
	if !d.wants(w) {
		return
	}
	d.attempts++
	if isGrowth(w.Finding) {
		if _, stands := w.in(h.play(h.ctx, plan{Replay: w.replay, depth: replay.Screen})); !stands {
			return
		}
	}
	if w = h.shrink(w); !isGrowth(w.Finding) {
		h.cases.file(w)
		return
	}
	o := h.confirm(w.replay)
	for _, f := range o.findings {
		if isGrowth(f) {
			h.cases.file(witness{f, o})
		}
	}
	d.cleared = o.trips != replay.Stranded && d.best.outcome == nil
}

// confirm goes on with the trips that made a suspect. It leaves the rest out if the game does not
// last through it.
func (h *hunter) confirm(r *replay.Replay) *outcome {
	const restSeconds = 300
	rested := r.Clone()
	rested.Trips.Rest = restSeconds * h.project.Config.Game.TickRate
	if o := h.play(h.ctx, plan{Replay: rested, depth: replay.Confirm}); o.trips != replay.Stranded {
		return o
	}
	return h.play(h.ctx, plan{Replay: r, depth: replay.Confirm})
}

// catches gives each finding the fingerprint that it would have in a run that raised them all.
func (h *hunter) catches() (catches []Catch) {
	found := slices.DeleteFunc(slices.Clone(h.cases.all), func(d *dossier) bool { return d.best.outcome == nil })
	byStem := map[string][]audit.Tie{}
	for _, d := range found {
		if tie, ok := d.best.ties[d.best.Fingerprint]; ok {
			byStem[tie.Stem] = append(byStem[tie.Stem], tie)
		}
	}
	for _, d := range found {
		w := d.best
		if ties := byStem[w.ties[w.Fingerprint].Stem]; len(ties) > 1 {
			r := w.replay.Clone()
			r.Ties = ties
			depth := replay.Suspect
			if isGrowth(w.Finding) {
				depth = replay.Confirm
			}
			if again, ok := w.in(h.play(context.WithoutCancel(h.ctx), plan{Replay: r, depth: depth})); ok {
				w = again
			}
		}
		catches = append(catches, Catch{w.Finding, w.replay})
	}
	return catches
}

// in returns the same cause as another run raised it.
func (w witness) in(o *outcome) (witness, bool) {
	i := slices.IndexFunc(o.findings, func(f report.Finding) bool { return causeOf(f) == causeOf(w.Finding) })
	if i < 0 || o.cancelled {
		return w, false
	}
	return witness{o.findings[i], o}, true
}
