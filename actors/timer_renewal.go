package actors

import "sandbox/lifetime"

// A lineage lists, once each, the lines of the timers that led to one: each set the next as it fired.
type lineage struct {
	site    *lifetime.Site
	earlier *lineage
}

func (l *lineage) has(site *lifetime.Site) bool {
	for ; l != nil; l = l.earlier {
		if l.site.Line == site.Line && l.site.File == site.File {
			return true
		}
	}
	return false
}

// noteLineage is for a new timer that fires once.
func (r *Registration) noteLineage() {
	before := r.owner.stage.firing
	if before == nil || before.owner != r.owner || before.via != lifetime.ViaTimer || before.alarm.repeats || before.site == nil {
		return
	}
	if r.lineage = before.lineage; !r.lineage.has(before.site) {
		r.lineage = &lineage{before.site, before.lineage}
	}
}

// IsRenewal reports whether an earlier timer from its own line led to this one, so that they act as one that repeats.
func (r *Registration) IsRenewal() bool { return r.site != nil && r.lineage.has(r.site) }
