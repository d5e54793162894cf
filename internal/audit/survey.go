package audit

import (
	"iter"
	"math"
	"slices"
	"sync"

	"sandbox/lifetime"
)

// A survey is one look at the heap's graph.
type survey struct {
	graph *lifetime.Graph
	// clean is what the roots reach without passing through a doomed object.
	clean *lifetime.Reach
	// toDoomed is the edges from there to doomed objects, nearest the roots first.
	toDoomed []lifetime.EdgeID
	// partial is set if the graph has only some of the heap.
	partial bool
	clockOf func(lifetime.Managed) Clock
	clocks  map[lifetime.Vertex]Clock
	// steps has the ends of the paths that a [HoldTrial] has followed, by their last edges.
	steps map[lifetime.EdgeID]*step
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
	// blocksMain is set if one of them is a main world, which travel would have torn down.
	blocksMain bool
	entry      *entry
}

func newSurvey(g *lifetime.Graph) *survey {
	s := &survey{graph: g, clean: g.NewReach()}
	s.extend(lifetime.RootsVertex)
	return s
}

// survey looks at a graph. If scripts have run since the collector cleared properties, it leaves out
// the references that the next collection may clear.
func (a *Auditor) survey(g *lifetime.Graph, scriptsRan bool, frame int) *survey {
	s := newSurvey(g)
	if s.clockOf = a.clockOf; scriptsRan {
		s.toDoomed = slices.DeleteFunc(s.toDoomed, func(id lifetime.EdgeID) bool {
			death := s.doomed(g.Edge(id).To).Death()
			justDied := a.options.Grace == 0 && death != nil && death.Frame == frame
			return justDied || g.WouldClear(id)
		})
	}
	return s
}

// extend is the one search for culprits: it adds what start reaches without passing a doomed object.
func (s *survey) extend(start lifetime.Vertex) {
	s.clean.From(start, func(id lifetime.EdgeID, edge lifetime.Edge) bool {
		doomed := s.doomed(edge.To) != nil
		if doomed {
			s.toDoomed = append(s.toDoomed, id)
		}
		return !doomed
	})
}

// doomed returns the object that says why a vertex is doomed, or nil. For a plain value it is a stand-in.
func (s *survey) doomed(v lifetime.Vertex) *lifetime.Object { return s.graph.Doomed(v) }

func (s *survey) culprits() []*culprit {
	all := make([]culprit, len(s.toDoomed))
	culprits := make([]*culprit, 0, len(all))
	passedOn := sync.OnceValue(s.reachedBySources)
	for i, id := range s.toDoomed {
		edge := s.graph.Edge(id)
		if isReferencer(s.graph.Node(edge.From)) && passedOn().Has(edge.To) {
			continue
		}
		all[i] = culprit{edge: id, target: edge.To, object: s.doomed(edge.To), capture: lifetime.NoEdge}
		culprits = append(culprits, &all[i])
	}
	return culprits
}

// reachedBySources returns what the referencers' functions reach by themselves. A referencer only
// passes such an object on, and the reference that the function reads is the culprit.
func (s *survey) reachedBySources() *lifetime.Reach {
	reach := s.graph.NewReach()
	for _, id := range s.toDoomed {
		if holder := s.graph.Edge(id).From; isReferencer(s.graph.Node(holder)) {
			reach.Add(holder)
		}
	}
	reach.Spread(func(_ lifetime.EdgeID, edge lifetime.Edge) bool {
		return !isReferencer(s.graph.Node(edge.From)) || edge.Slot == lifetime.SourceSlot
	})
	return reach
}

func isReferencer(n lifetime.Node) bool {
	_, ok := n.(*lifetime.Referencer)
	return ok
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
	for id := range s.pathBack(c) {
		if site := s.graph.Describe(id).Site; site != nil {
			return site
		}
	}
	return c.object.Origin().Site
}

// pathBack lists the edges between the roots and a culprit's target, the last first.
func (s *survey) pathBack(c *culprit) iter.Seq[lifetime.EdgeID] {
	return func(yield func(lifetime.EdgeID) bool) {
		for id := c.edge; id != lifetime.NoEdge && yield(id); {
			if id == c.edge && c.capture != lifetime.NoEdge {
				id = c.capture
			} else {
				id = s.clean.Parent(s.graph.Edge(id).From)
			}
		}
	}
}

// pathTo returns the edges from the roots to a culprit's target.
func (s *survey) pathTo(c *culprit) []lifetime.EdgeID { return s.endOfPathTo(c, math.MaxInt) }

// endOfPathTo returns no more than that many of the last ones.
func (s *survey) endOfPathTo(c *culprit, most int) (edges []lifetime.EdgeID) {
	for id := range s.pathBack(c) {
		if edges = append(edges, id); len(edges) == most {
			break
		}
	}
	slices.Reverse(edges)
	return edges
}

// cleanCopy returns a search that has been everywhere that is clean, so that whatever it reaches
// next is kept alive only by culprits.
func (s *survey) cleanCopy() *lifetime.Reach {
	reach := s.graph.NewReach()
	reach.From(lifetime.RootsVertex, func(_ lifetime.EdgeID, edge lifetime.Edge) bool { return s.clean.Has(edge.To) })
	return reach
}
