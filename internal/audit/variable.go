package audit

import (
	"cmp"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// closuresOf returns the first lines of the functions that hold a captured variable with no leak's help.
func (s *survey) closuresOf(variable lifetime.Vertex) (lines []report.Location) {
	seen := map[Line]bool{}
	for _, v := range s.clean.Order {
		for id, edge := range s.graph.Edges(v) {
			if edge.To != variable {
				continue
			}
			if site := s.graph.Describe(id).Site; site != nil && !seen[Line{site.File, site.Line}] {
				seen[Line{site.File, site.Line}], lines = true, append(lines, locationOf(site))
			}
		}
	}
	slices.SortFunc(lines, func(a, b report.Location) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	return lines
}

// outlastsCallbacks reports whether the roots reach a variable other than through the timers, tasks,
// subscriptions and pending loads that objects own.
func (s *survey) outlastsCallbacks(variable lifetime.Vertex) bool {
	g := s.graph
	reach := g.NewReach()
	reach.From(lifetime.RootsVertex, func(id lifetime.EdgeID, edge lifetime.Edge) bool {
		if s.doomed(edge.To) != nil {
			return false
		}
		if g.Node(edge.From).Identify().Kind != lifetime.KindInternal {
			return true
		}
		via := g.Describe(id).Via
		return via != lifetime.ViaSubscription && via != lifetime.ViaTimer && via != lifetime.ViaTask && via != lifetime.ViaAsset
	})
	return reach.Has(variable)
}
