package audit

import (
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// countRetained says what each finding keeps alive, if it has grown in this check. What several
// keep alive is counted under the first, but a finding's own targets are never given to another
// that merely leads to them.
func (s *survey) countRetained(culprits []*culprit) {
	var entries []*entry
	targets := map[*entry][]lifetime.Vertex{}
	owner := map[lifetime.Vertex]*entry{}
	grown := false
	for _, c := range culprits {
		if targets[c.entry] == nil {
			entries = append(entries, c.entry)
			grown = grown || c.entry.Count != c.entry.measured
		}
		targets[c.entry] = append(targets[c.entry], c.target)
		if owner[c.target] == nil {
			owner[c.target] = c.entry
		}
	}
	if !grown {
		return
	}
	reach := s.cleanCopy()
	for _, e := range entries {
		before := len(reach.Order)
		for _, v := range targets[e] {
			if owner[v] == e {
				reach.Add(v)
			}
		}
		reach.Spread(func(_ lifetime.EdgeID, edge lifetime.Edge) bool { return owner[edge.To] == nil })
		if e.Count != e.measured {
			if !s.partial {
				e.measured = e.Count
			}
			if retained := s.measure(reach, reach.Order[before:]); retained.Bytes >= e.Retained.Bytes {
				e.Retained = retained
			}
		}
	}
}

func (s *survey) measure(reach *lifetime.Reach, vertices []lifetime.Vertex) (retained report.Retained) {
	for _, v := range vertices {
		identity := s.graph.Node(v).Identify()
		retained.Bytes += identity.Bytes
		parent := reach.Parent(v)
		isPart := parent != lifetime.NoEdge && s.graph.Edge(parent).Slot == lifetime.PartSlot
		switch {
		case identity.Kind == lifetime.KindObject:
			retained.Objects++
		case identity.Kind == lifetime.KindTable && !isPart:
			retained.Tables++
		}
	}
	return retained
}
