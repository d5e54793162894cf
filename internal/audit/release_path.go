package audit

import (
	"maps"
	"slices"

	"sandbox/lifetime"
)

// A step is one reference on the path to a doomed object. Paths share the steps that they have in
// common, so that the objects in a linked list cost no more to follow than those in an array.
type step struct {
	// from is nil for the roots themselves. Site made the reference from its node to this one.
	from *step
	node lifetime.Node
	site *lifetime.Site

	// pass is the last pass over the paths that came here. It found the first step so far whose
	// reference has gone, and the first whose node is doomed.
	pass           int
	broken, doomed *step
}

type nodeID = *lifetime.Header

func (s *step) id() nodeID { return lifetime.HeaderOf(s.node) }

// heldLinks says which of the nodes that a holder was seen to refer to it still does.
type heldLinks struct {
	holder  lifetime.Node
	targets map[nodeID]bool
}

// lastStepTo returns the end of the path to a culprit's target.
func (t *HoldTrial) lastStepTo(s *survey, c *culprit) *step {
	if s.steps == nil {
		s.steps = map[lifetime.EdgeID]*step{lifetime.NoEdge: {node: s.graph.Node(lifetime.RootsVertex)}}
	}
	var missing []lifetime.EdgeID
	last := s.steps[lifetime.NoEdge]
	for id := range s.pathBack(c) {
		if known := s.steps[id]; known != nil {
			last = known
			break
		}
		missing = append(missing, id)
	}
	for _, id := range slices.Backward(missing) {
		last = &step{from: last, node: s.graph.Node(s.graph.Edge(id).To), site: s.graph.Describe(id).Site}
		s.steps[id] = last
		if _, known := t.lastActs[last.id()]; !known {
			t.lastActs[last.id()] = act{}
		}
	}
	t.Work += len(missing)
	return last
}

// newSteps returns the steps of a path that this pass has not come to yet, nearest the roots first.
func (t *HoldTrial) newSteps(last *step) (steps []*step) {
	for s := last; s.from != nil && s.pass != t.pass; s = s.from {
		s.pass, steps = t.pass, append(steps, s)
	}
	slices.Reverse(steps)
	t.Work += len(steps)
	return steps
}

func (t *HoldTrial) gatherLinks() {
	t.pass++
	t.links = map[nodeID]heldLinks{}
	onPath := map[nodeID]bool{}
	for _, d := range t.doubts {
		for _, h := range d.holds {
			for _, s := range t.newSteps(h.last) {
				if _, known := t.links[s.from.id()]; !known {
					t.links[s.from.id()] = heldLinks{s.from.node, map[nodeID]bool{}}
				}
				t.links[s.from.id()].targets[s.id()], onPath[s.id()] = true, true
			}
		}
	}
	maps.DeleteFunc(t.lastActs, func(n nodeID, _ act) bool { return !onPath[n] })
}

// breakIn returns the step at which a path has broken, or nil. If a holder on it has died, that is
// the step, whatever else has changed.
func (t *HoldTrial) breakIn(last *step) (*step, *lifetime.Death) {
	for _, s := range t.newSteps(last) {
		s.broken, s.doomed = s.from.broken, s.from.doomed
		if s.broken == nil && !t.links[s.from.id()].targets[s.id()] {
			s.broken = s
		}
		if s.doomed == nil && doomOf(s.node) != nil {
			s.doomed = s
		}
	}
	if holder := last.from.doomed; holder != nil {
		return holder, doomOf(holder.node)
	}
	return last.broken, nil
}

func doomOf(n lifetime.Node) *lifetime.Death {
	if object, ok := n.(lifetime.Managed); ok {
		return object.Lifetime().Doom()
	}
	return nil
}
