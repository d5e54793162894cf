package audit

import (
	"fmt"
	"slices"

	"sandbox/internal/census"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// A Growth compares the heap at the same point of one round trip, or one call, after another.
//
// It counts references by the line that stored them and not by their holder, so a linked list, or a
// table that is copied for each change, grows like any other.
type Growth struct {
	// ofCalls is set if each trip is a call. Only then is a level that fills with actors more than play.
	ofCalls bool
	auditor *Auditor
	series  *census.Series
	// gaining has the lines that have gained on every trip so far.
	gaining []census.Line
	trips   int
	graph   *lifetime.Graph
	piles   []*census.Pile
}

// WatchGrowth takes the count with which later ones are compared.
func (a *Auditor) WatchGrowth() *Growth {
	return &Growth{auditor: a, series: census.NewSeries(a.heap, 0, nil)}
}

// WatchCalls is WatchGrowth for the calls of a function. What the function holds counts too, although
// only a driver may hold the function.
func (a *Auditor) WatchCalls(function lifetime.Node) *Growth {
	return &Growth{auditor: a, ofCalls: true, series: census.NewSeries(a.heap, 0, function)}
}

// Count looks at the heap again, that many trips later. It reports whether some holder has gained at
// least one thing a trip each time. If callbacksOnly is set, objects and data do not count.
func (g *Growth) Count(trips int, callbacksOnly bool) bool {
	before := g.series.Latest().Tallies
	g.series.Count(0)
	now := g.series.Latest().Tallies
	if g.trips == 0 {
		g.gaining = g.series.Lines()
	}
	g.gaining = slices.DeleteFunc(g.gaining, func(line census.Line) bool { return now[line].Count < before[line].Count+trips })
	g.trips, g.piles = g.trips+trips, nil
	if len(g.gaining) == 0 {
		return false
	}
	g.graph = g.auditor.heap.Graph()
	for _, p := range g.series.Piles(g.graph, g.gaining) {
		// What holds a doomed object is reported as a leak.
		isCrowd := p.Sort == census.Actors && !g.ofCalls
		if p.Doomed == nil && !isCrowd && (!callbacksOnly || holdsCallbacks(p)) {
			g.piles = append(g.piles, p)
		}
	}
	return g.piles != nil
}

func holdsCallbacks(p *census.Pile) bool {
	return p.Holds.Kind != "" && p.Holds.Kind != lifetime.KindObject
}

// Size returns about the number of nodes that the heap had at the last count.
func (g *Growth) Size() int {
	const referencesPerNode = 4
	return g.series.Size / referencesPerNode
}

// Work returns what the counts have cost, in instructions.
func (g *Growth) Work() int64 { return g.series.Work }

// Raise reports the holders that the last Count found. The heap must not have changed since.
func (g *Growth) Raise(level string, frame int) {
	g.raise(fmt.Sprintf(`on each of %d round trips to "%s"`, g.trips, level), frame)
}

// RaiseForCalls is Raise, where each trip was a call of a function.
func (g *Growth) RaiseForCalls(frame int) {
	g.raise(fmt.Sprintf("on each of %d calls", g.trips), frame)
}

func (g *Growth) raise(when string, frame int) {
	s := &survey{graph: g.graph}
	for _, p := range g.piles {
		kind, class, what := report.Growth, "function", "callbacks"
		switch {
		case p.Holds.Kind == lifetime.KindObject:
			class, what = p.Holds.Class, p.Holds.Class+" objects"
		case holdsCallbacks(p):
		case p.Members[0].Plain.Via != "":
			kind, class, what = report.DataGrowth, "value", "data"
		default:
			kind, class, what = report.DataGrowth, "table", "data"
		}
		key := causeOf(kind, p.Members[0].Site, class)
		if g.auditor.byCause[key] == nil {
			e := s.describePile(p, kind)
			e.Class, e.Count = class, max(p.Count, g.trips)
			e.Message = fmt.Sprintf("what this line stores piles up: more %s %s", what, when)
			g.auditor.raisePile(s, p, key, e, frame)
		}
	}
}
