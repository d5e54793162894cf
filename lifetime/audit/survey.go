package audit

import (
	"slices"

	"sandbox/lifetime"
)

// A survey is one look at the heap's graph.
type survey struct {
	graph *lifetime.Graph
	// clean is what the roots reach without passing through a doomed object.
	clean *lifetime.Reach
	// toDoomed is the edges from there to doomed objects, nearest the roots first.
	toDoomed []lifetime.EdgeID
}

// A culprit is a reference to cut. A cycle of handles is treated as one too.
type culprit struct {
	edge   lifetime.EdgeID
	target lifetime.Vertex
	// object is the target, or nil for a cycle of counted values.
	object *lifetime.Object
	// cycle is the handles that keep each other alive, if that is the fault.
	cycle []*lifetime.Handle
	// capture is the edge to the holder that the path should take, if the holder is a variable.
	capture lifetime.EdgeID
	site    *lifetime.Site
	blocks  []WorldID
	// world is the first of those.
	world lifetime.Vertex
	entry *entry
}

func newSurvey(g *lifetime.Graph) *survey {
	s := &survey{graph: g, clean: g.NewReach()}
	s.clean.From(lifetime.RootsVertex, func(id lifetime.EdgeID, edge lifetime.Edge) bool {
		doomed := s.doomed(edge.To) != nil
		if doomed {
			s.toDoomed = append(s.toDoomed, id)
		}
		return !doomed
	})
	return s
}

// doomed returns the object that says why a vertex is doomed, or nil. For a plain value it is a stand-in.
func (s *survey) doomed(v lifetime.Vertex) *lifetime.Object { return s.graph.Doomed(v) }

func (s *survey) culprits() []*culprit {
	all := make([]culprit, len(s.toDoomed))
	culprits := make([]*culprit, 0, len(all))
	excused := map[lifetime.Vertex]map[lifetime.Vertex]bool{}
	for i, id := range s.toDoomed {
		edge := s.graph.Edge(id)
		if _, ok := s.graph.Node(edge.From).(*lifetime.Referencer); ok {
			if excused[edge.From] == nil {
				excused[edge.From] = s.reachedBySource(edge.From)
			}
			if excused[edge.From][edge.To] {
				continue
			}
		}
		all[i] = culprit{edge: id, target: edge.To, object: s.doomed(edge.To), capture: lifetime.NoEdge}
		culprits = append(culprits, &all[i])
	}
	return culprits
}

// reachedBySource returns the doomed objects that a referencer's function reaches by itself. The
// referencer only passes those on, and the reference that the function reads is the culprit.
func (s *survey) reachedBySource(referencer lifetime.Vertex) map[lifetime.Vertex]bool {
	reach := s.graph.NewReach()
	doomed := map[lifetime.Vertex]bool{}
	for _, v := range reach.From(referencer, func(_ lifetime.EdgeID, edge lifetime.Edge) bool {
		return edge.From != referencer || edge.Slot == lifetime.SourceSlot
	}) {
		if s.doomed(v) != nil {
			doomed[v] = true
		}
	}
	return doomed
}

// locate finds the line to change for each culprit.
func (s *survey) locate(culprits []*culprit) {
	// A variable that was never assigned is blamed on the first function that captures it.
	unassigned := map[lifetime.Vertex]*culprit{}
	for _, c := range culprits {
		reference := s.graph.Describe(c.edge)
		c.site = reference.Site
		if c.site == nil && reference.Via == lifetime.ViaUpvalue {
			unassigned[s.graph.Edge(c.edge).From] = c
		}
	}
	if len(unassigned) > 0 {
		s.locateCaptures(unassigned)
	}
	for _, c := range culprits {
		if c.site == nil {
			c.site = s.nearestSite(c)
		}
	}
}

func (s *survey) locateCaptures(unassigned map[lifetime.Vertex]*culprit) {
	for _, v := range s.clean.Order {
		for id, edge := range s.graph.Edges(v) {
			c := unassigned[edge.To]
			if c == nil {
				continue
			}
			if site := s.graph.Describe(id).Site; site != nil && (c.site == nil || site.Line < c.site.Line) {
				c.site, c.capture = site, id
			}
		}
	}
}

// nearestSite stands in for a reference that no script made: the last one on its path that a
// script did make, or else the line that made the object.
func (s *survey) nearestSite(c *culprit) *lifetime.Site {
	for _, id := range slices.Backward(s.pathTo(c)) {
		if site := s.graph.Describe(id).Site; site != nil {
			return site
		}
	}
	return c.object.Origin().Site
}

// pathTo returns the edges from the roots to a culprit's target.
func (s *survey) pathTo(c *culprit) []lifetime.EdgeID {
	if c.capture != lifetime.NoEdge {
		return append(s.clean.PathTo(s.graph.Edge(c.capture).From), c.capture, c.edge)
	}
	return append(s.clean.PathTo(s.graph.Edge(c.edge).From), c.edge)
}

// cleanCopy returns a search that has been everywhere that is clean, so that whatever it reaches
// next is kept alive only by culprits.
func (s *survey) cleanCopy() *lifetime.Reach {
	reach := s.graph.NewReach()
	reach.From(lifetime.RootsVertex, func(_ lifetime.EdgeID, edge lifetime.Edge) bool { return s.clean.Has(edge.To) })
	return reach
}
