package audit

import "sandbox/lifetime"

// HoldsOn returns, for each doomed vertex that the roots or a handle keep alive, the path that ends
// with the culprit through which they do.
func HoldsOn(g *lifetime.Graph) func(lifetime.Vertex) []lifetime.EdgeID {
	s := newSurvey(g)
	s.extend(lifetime.HandlesVertex)
	through := map[lifetime.Vertex]lifetime.EdgeID{}
	for _, id := range s.toDoomed {
		if _, has := through[g.Edge(id).To]; !has {
			through[g.Edge(id).To] = id
		}
	}
	for _, id := range s.toDoomed {
		for _, v := range s.clean.From(g.Edge(id).To, nil) {
			if _, has := through[v]; !has && s.doomed(v) != nil {
				through[v] = id
			}
		}
	}
	return func(v lifetime.Vertex) []lifetime.EdgeID {
		id, held := through[v]
		if !held {
			return nil
		}
		return append(s.clean.PathTo(g.Edge(id).From), id)
	}
}
