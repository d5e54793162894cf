package audit

import (
	"fmt"
	"slices"

	"sandbox/internal/census"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// Suspend stops the audit for the rest of a second run, which is past all that the first one checked.
func (a *Auditor) Suspend() {
	a.stopInquiry()
	a.suspended = true
}

// Explains reports whether a finding so far accounts for whatever a line gains.
func (a *Auditor) Explains(line census.Line) bool {
	return slices.ContainsFunc(a.entries, func(e *entry) bool {
		if e.Site.Line != line.Number || e.Site.File != line.File {
			return false
		}
		isStore := line.Sort >= census.Entries || line.Sort == census.Widgets || line.Sort == census.Rooted
		switch e.Kind {
		case report.Growth, report.DataGrowth:
			return true
		case report.Orphan:
			return line.Sort == census.Actors
		default:
			return isStore && e.isHold() && e.Kind != report.HeldAtQuit
		}
	})
}

// LimitOn returns the count at which the source suggests that a line will stop gaining, or 0.
func (a *Auditor) LimitOn(line census.Line) float64 {
	if a.adviser == nil {
		return 0
	}
	return a.adviser.LimitOn(Line{line.File, line.Number})
}

// isHold reports whether an entry is about a reference to something doomed.
func (e *entry) isHold() bool {
	return slices.Contains([]report.Kind{report.WorldLeak, report.LevelLeak, report.Zombie, report.HeldAtQuit}, e.Kind)
}

// RaisePileUps adds a warning for each cause behind the lines that kept gaining in a second run,
// whose heap must be as it was at the series' latest count. Measure returns nil for a cause to leave out.
func (a *Auditor) RaisePileUps(second *Auditor, series *census.Series, gaining []census.Line, frame int, measure func(*census.Pile) *report.Pile) {
	s := &survey{graph: second.heap.Graph()}
	for _, p := range series.Piles(s.graph, gaining) {
		pile := measure(p)
		if pile == nil || a.Explains(p.Line) || a.reportsAny(s.graph, p.Doomed) {
			continue
		}
		key := causeOf(report.PileUp, p.Members[0].Site, p.Class)
		if a.byCause[key] != nil {
			continue
		}
		e := s.describePile(p, report.PileUp)
		e.Class, e.Count, e.Pile, e.Message = p.Class, p.Count, pile, pileMessage(p, e.Path[len(e.Path)-1])
		if p.Sort == census.Text {
			e.Count = 1
		}
		second.raisePile(s, p, key, e, frame)
		e.traced = true
		a.add(e)
	}
}

// reportsAny reports whether one of some references to doomed objects is in a finding already.
func (a *Auditor) reportsAny(g *lifetime.Graph, edges []lifetime.EdgeID) bool {
	return slices.ContainsFunc(edges, func(id lifetime.EdgeID) bool {
		site, class := g.Describe(id).Site, g.Doomed(g.Edge(id).To).Self().Identify().Class
		return slices.ContainsFunc(a.entries, func(e *entry) bool {
			return e.isHold() && e.Class == class && (site == nil || site.Line == e.Site.Line && site.File == e.Site.File)
		})
	})
}

// describePile makes the finding for a pile, with the path to its most typical member.
func (s *survey) describePile(p *census.Pile, kind report.Kind) *entry {
	member := p.Members[0]
	hops := hopsOf(s.graph, member.Path)
	e := newEntry(kind, member.Site)
	e.Path, e.HeldBy, e.MadeBy = stepsOf(s.graph, hops), s.holdingMod(hops, member.Site), modOf(member.Site)
	e.situation = situationOf(s.graph, hops)
	name := stableName(hops)
	if plain := member.Plain; plain.Via != "" {
		holder := s.graph.Node(s.graph.Edge(member.Path[len(member.Path)-1]).To)
		e.situation.Path = append(e.situation.Path, Link{Reference: plain, Holder: holder, Target: holder})
		e.Path = append(e.Path, report.Step{Holder: holderName(holder.Identify()), Via: string(plain.Via), Name: plain.Name, Target: p.Class})
		if last := len(e.Path) - 1; plain.Via == lifetime.ViaUpvalue {
			// A path shows a function and its variable as one step.
			e.Path[last-1].Via, e.Path[last-1].Target, e.Path = string(plain.Via), p.Class, e.Path[:last]
		}
		if p.Sort == census.Text && !isComputed(plain) {
			name = plain.Name
		}
	}
	cut := &e.Path[len(e.Path)-1]
	cut.Cut, cut.File, cut.Line = true, e.Site.File, e.Site.Line
	if p.Sort <= census.Levels {
		name = "" // they are named one by one
	}
	e.identity = []string{string(kind), name}
	return e
}

func (a *Auditor) raisePile(s *survey, p *census.Pile, key cause, e *entry, frame int) {
	a.raise(key, e, frame)
	for _, member := range p.Members {
		path := situationOf(s.graph, hopsOf(s.graph, member.Path)).Path
		if member.Plain.Via != "" {
			holder := s.graph.Node(s.graph.Edge(member.Path[len(member.Path)-1]).To)
			path = append(path, Link{Reference: member.Plain, Holder: holder, Target: holder})
		}
		a.notePath(e, member.Site, path)
	}
}

func pileMessage(p *census.Pile, cut report.Step) string {
	things, verb := p.Class+" objects", "stores"
	switch p.Class {
	case "timer", "task", "subscription", "table", "function", "string", "value", "sound":
		things = p.Class + "s"
	}
	switch p.Sort {
	case census.Text:
		return "the string that this line stores keeps getting longer"
	case census.Worlds:
		things, verb = "worlds", "creates"
	case census.Levels:
		things, verb = p.Class+" levels", "loads"
	case census.Actors:
		things, verb = p.Class+" actors", "spawns"
	case census.Widgets:
		things, verb = p.Class+" widgets", "adds to the viewport"
	case census.Rooted:
		verb = "adds to the root set"
	case census.Components:
		things, verb = p.Class+" components", "adds"
	case census.Timers, census.Tasks:
		verb = "starts"
	case census.Subscriptions:
		verb = "adds"
	case census.Registered:
		if verb = "adds"; p.Class == "value" {
			things = cut.Via + "s"
		}
	default:
	}
	return fmt.Sprintf("the %s that this line %s pile up", things, verb)
}

// Suspicion describes a line that only a second run could confirm.
func (a *Auditor) Suspicion(line census.Line) report.Finding {
	f := newEntry(report.PileUp, &lifetime.Site{File: line.File, Line: line.Number}).Finding
	f.Class, f.Message = line.Sort.Class(), "what this line makes or stores rose through the run"
	if a.options.Excerpt != nil {
		a.options.Excerpt(&f.Site)
	}
	return f
}
