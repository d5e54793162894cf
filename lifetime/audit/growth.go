package audit

import (
	"fmt"

	"sandbox/lifetime/report"
)

// A Growth compares the heap at the same point of one round trip after another.
//
// It counts references by the line that stored them and not by their holder, so a linked list, or a
// table that is copied for each change, grows like any other.
type Growth struct {
	auditor *Auditor
	// first and last have the counts of the stores that have gained on every trip so far.
	first, last map[store]int
	trips       int
	survey      *survey
	piles       []*pile
}

// WatchGrowth takes the count with which later ones are compared.
func (a *Auditor) WatchGrowth() *Growth {
	g := &Growth{auditor: a, survey: newSurvey(a.heap.Graph())}
	g.first = g.survey.census()
	g.last = g.first
	return g
}

// Count looks at the heap again, that many trips later. It reports whether some holder has gained at
// least one thing a trip each time. If callbacksOnly is set, objects and data do not count.
func (g *Growth) Count(trips int, callbacksOnly bool) bool {
	g.survey = newSurvey(g.auditor.heap.Graph())
	now := g.survey.census()
	for at, count := range now {
		if before, gaining := g.last[at]; g.trips > 0 && !gaining || count < before+trips {
			delete(now, at)
		}
	}
	g.last, g.trips, g.piles = now, g.trips+trips, nil
	for _, p := range g.survey.piles(now) {
		// What holds a doomed object is reported as a leak, and a level that fills with actors is play.
		if p.own > g.first[p.store] && !p.leaks && !p.crowd && (!callbacksOnly || p.content == callbacks) {
			g.piles = append(g.piles, p)
		}
	}
	return g.piles != nil
}

// Size returns the number of nodes that the heap had at the last count.
func (g *Growth) Size() int { return g.survey.graph.Len() }

// Raise reports the holders that the last Count found. The heap must not have changed since.
func (g *Growth) Raise(level string, frame int) {
	for _, p := range g.piles {
		kind := report.Growth
		if p.content == data {
			kind = report.DataGrowth
		}
		hops := g.survey.hopsTo(p)
		e := newEntry(kind, p.site)
		e.Class, e.Count = p.class, max(p.direct, g.trips)
		e.Path, e.HeldBy = stepsOf(g.survey.graph, hops), g.survey.holdingMod(hops, p.site)
		step := &e.Path[len(e.Path)-1]
		step.Cut, step.File, step.Line = true, e.Site.File, e.Site.Line
		e.identity = []string{string(kind), stableName(hops)}
		what := [...]string{data: "data", callbacks: "callbacks", objects: p.class + " objects"}[p.content]
		e.Message = fmt.Sprintf(`what this line stores piles up: more %s on each of %d round trips to "%s"`, what, g.trips, level)
		e.situation = situationOf(g.survey.graph, hops)
		if key := causeOf(kind, p.site, p.class); g.auditor.byCause[key] == nil {
			g.auditor.raise(key, e, frame)
		}
	}
}
