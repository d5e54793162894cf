package audit

import (
	"maps"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// A TracePlan says what a second run is to watch, so that it can give the callers and histories of
// the first run's findings. The zero TracePlan watches nothing.
type TracePlan struct {
	lines map[Line]bool
	// objects has the IDs of the objects whose histories are wanted. They repeat from run to run.
	objects map[uint64]bool
	// plain has the lines that made the plain values whose histories are wanted.
	plain map[Line]bool
}

// A Line is a line of a file.
type Line struct {
	File string
	Line int
}

// AddLine has the callers of a line recorded.
func (p *TracePlan) AddLine(file string, line int) {
	if p.lines == nil {
		p.lines = map[Line]bool{}
	}
	p.lines[Line{file, line}] = true
}

// Lines returns the lines whose callers are wanted.
func (p *TracePlan) Lines() map[Line]bool { return maps.Clone(p.lines) }

// Follows reports whether an object's history is wanted.
func (p *TracePlan) Follows(o *lifetime.Object) bool { return p.objects[o.ID()] }

// FollowsPlain reports whether the history of a plain table or function may be wanted. Until it is
// expected to be collected, nothing tells it from the others that its line made.
func (p *TracePlan) FollowsPlain(n lifetime.Node) bool {
	if len(p.plain) == 0 {
		return false
	}
	made := n.Identify().Site
	return made != nil && p.plain[Line{made.File, made.Line}]
}

// WantsTrace reports whether a traced run would tell more about the findings so far.
func (a *Auditor) WantsTrace() bool { return slices.ContainsFunc(a.entries, (*entry).wantsTrace) }

func (e *entry) wantsTrace() bool {
	switch e.Kind {
	case report.ScriptError, report.Misspelt, report.Churn, report.Orphan, report.SyncLoad, report.WeakPinnedMemory, report.SharedCycle:
		return false
	default:
		return !e.traced && e.Site.Line > 0
	}
}

// TracePlan returns what a second run must watch to explain the findings so far.
func (a *Auditor) TracePlan() *TracePlan {
	plan := &TracePlan{objects: map[uint64]bool{}, plain: map[Line]bool{}}
	for _, e := range a.entries {
		if e.wantsTrace() {
			plan.AddLine(e.Site.File, e.Site.Line)
			if made := e.plainMade; made != nil {
				plan.plain[Line{made.File, made.Line}] = true
			} else {
				plan.objects[e.firstObject] = true
			}
		}
	}
	return plan
}

// A Witness has watched a run by a [TracePlan].
type Witness interface {
	// Callers returns the lines that led to a guilty line, innermost first, when that line made the
	// last link of the path. With no path, the line is running now.
	Callers(guilty *lifetime.Site, path []Link) []*lifetime.Site
	// Stores returns the stores that led to the last link of the path. With no path, they are those
	// from which the running line got the subject.
	Stores(subject lifetime.Node, guilty *lifetime.Site, path []Link) Stores
}

// Stores are those made before an object was doomed and those made afterwards, each oldest first.
type Stores struct {
	Before, After []report.Moment
}

// SetWitness has findings that are raised from now on get their callers and histories.
func (a *Auditor) SetWitness(w Witness) { a.witness = w }

// AdoptTrace gives each finding what a traced run, which repeated this one, learnt about it.
func (a *Auditor) AdoptTrace(traced *Auditor) {
	for key, e := range a.byCause {
		e.traced = true
		other := traced.byCause[key]
		if other == nil {
			continue
		}
		if other.chains != nil {
			e.chains = other.chains
		}
		if other.firstObject == e.firstObject {
			e.stores, e.advice = other.stores, other.advice
		}
	}
}

// addChain keeps one object's chain of callers, unless it has it already.
func (e *entry) addChain(callers []*lifetime.Site) {
	const mostChains = 64
	chain := make([]Line, len(callers))
	for i, site := range callers {
		chain[i] = Line{site.File, site.Line}
	}
	if len(e.chains) < mostChains && !slices.ContainsFunc(e.chains, func(known []Line) bool { return slices.Equal(known, chain) }) {
		e.chains = append(e.chains, chain)
	}
}

// callers lists each line of the chains once, the nearest to the guilty line first. Callees has, for
// each, the index of the line that it led to, or -1 for the guilty one.
func (e *entry) callers() (lines []Line, callees []int) {
	indexes := map[Line]int{{e.Site.File, e.Site.Line}: -1}
	for depth, more := 0, true; more; depth++ {
		more = false
		for _, chain := range e.chains {
			if depth >= len(chain) {
				continue
			}
			more = true
			if _, seen := indexes[chain[depth]]; seen {
				continue
			}
			callee := -1
			if depth > 0 {
				callee = indexes[chain[depth-1]]
			}
			indexes[chain[depth]] = len(lines)
			lines, callees = append(lines, chain[depth]), append(callees, callee)
		}
	}
	return lines, callees
}

// history puts an object's making, stores, death and release in order. Only a traced run knows the stores.
func (e *entry) history() (moments []report.Moment) {
	if e.stores == nil {
		return nil
	}
	if at := e.Created; at != nil {
		moments = append(moments, report.Moment{Event: report.Made, File: at.File, Line: at.Line, Frame: at.Frame})
	}
	moments = slices.Concat(moments, e.stores.Before, e.stores.After)
	if at := e.Died; at != nil {
		died := report.Moment{Event: report.Died, File: at.File, Line: at.Line, Frame: at.Frame}
		moments = slices.Insert(moments, len(moments)-len(e.stores.After), died)
	}
	if at := e.plainMade; at != nil && len(moments) > 0 {
		// A plain value does not know its age, so the frame is the first in which it was seen.
		moments = slices.Insert(moments, 0, report.Moment{Event: report.Made, File: at.File, Line: at.Line, Frame: moments[0].Frame})
	}
	if at := e.Release; at != nil {
		moments = append(moments, report.Moment{Event: report.Released, File: at.File, Line: at.Line, Frame: at.Frame})
	}
	return moments
}
