package audit

import "sandbox/lifetime"

// A store is a line that makes references.
type store struct {
	file string
	line int
}

// A plainHolder is a node that also stores values which are not nodes, such as numbers.
type plainHolder interface {
	PlainValues(visit func(*lifetime.Site))
}

// eachStored visits what a vertex holds because a script stored it. A plain value has NoEdge.
func (s *survey) eachStored(v lifetime.Vertex, visit func(store, *lifetime.Site, lifetime.EdgeID)) {
	found := func(site *lifetime.Site, id lifetime.EdgeID) {
		if site != nil {
			visit(store{site.File, site.Line}, site, id)
		}
	}
	for id, edge := range s.graph.Edges(v) {
		if edge.Weak || !s.clean.Has(edge.To) || edge.Key != lifetime.NoVertex && !s.clean.Has(edge.Key) {
			continue
		}
		switch reference := s.graph.Describe(id); reference.Via {
		case lifetime.ViaActor, lifetime.ViaComponent, lifetime.ViaLevel, lifetime.ViaWorld:
			found(s.graph.Object(edge.To).Origin().Site, id)
		default:
			found(reference.Site, id)
		}
	}
	if holder, ok := s.graph.Node(v).(plainHolder); ok {
		holder.PlainValues(func(site *lifetime.Site) { found(site, lifetime.NoEdge) })
	}
}

// census counts, by their store, the references and values that are held with no leak's help.
func (s *survey) census() map[store]int {
	counts := map[store]int{}
	for _, v := range s.clean.Order {
		s.eachStored(v, func(at store, _ *lifetime.Site, _ lifetime.EdgeID) { counts[at]++ })
	}
	return counts
}

// content is what piles up. A later one says more than an earlier one.
type content uint8

const (
	data content = iota
	callbacks
	objects
)

// A pile is a store that gains, with all that gains only because it does.
type pile struct {
	store store
	site  *lifetime.Site
	// own counts the store's references that are not inside another pile.
	own int
	// direct counts those whose holder is in no pile at all; holder and edge are the last of them.
	direct int
	holder lifetime.Vertex
	edge   lifetime.EdgeID

	content content
	class   string
	// leaks is set if the pile holds a doomed object, and crowd if it is a level's actors.
	leaks, crowd bool
}

// piles puts each gaining store under the first one on its path from the roots.
func (s *survey) piles(gaining map[store]int) (piles []*pile) {
	if len(gaining) == 0 {
		return nil
	}
	byStore := map[store]*pile{}
	inside := make([]*pile, s.graph.Len())
	for _, v := range s.clean.Order {
		if parent := s.clean.Parent(v); parent != lifetime.NoEdge && inside[v] == nil {
			inside[v] = inside[s.graph.Edge(parent).From]
		}
		s.eachStored(v, func(at store, site *lifetime.Site, id lifetime.EdgeID) {
			if gaining[at] == 0 {
				return
			}
			p := inside[v]
			if p == nil {
				if byStore[at] == nil {
					byStore[at] = &pile{store: at, site: site, class: "value"}
					piles = append(piles, byStore[at])
				}
				p = byStore[at]
				p.direct, p.holder, p.edge = p.direct+1, v, id
			}
			if p.store == at {
				p.own++
			}
			if id != lifetime.NoEdge {
				s.classify(p, id)
				p.crowd = p.crowd || inside[v] == nil && s.graph.Describe(id).Via == lifetime.ViaActor
				if to := s.graph.Edge(id).To; s.clean.Parent(to) == id {
					inside[to] = p
				}
			}
		})
	}
	for _, id := range s.toDoomed {
		if p := inside[s.graph.Edge(id).From]; p != nil {
			p.leaks = true
		}
	}
	return piles
}

func (s *survey) classify(p *pile, id lifetime.EdgeID) {
	found, class := data, "table"
	switch target := s.graph.Node(s.graph.Edge(id).To).Identify(); target.Kind {
	case lifetime.KindObject:
		found, class = objects, target.Class
	case lifetime.KindFunction, lifetime.KindCoroutine, lifetime.KindVariable:
		found, class = callbacks, "function"
	default:
	}
	// A callback that captures an object is still a callback.
	if p.content == data && (found != data || p.class == "value") {
		p.content, p.class = found, class
	}
}

// hopsTo returns the way from the roots to one of a pile's entries.
func (s *survey) hopsTo(p *pile) []hop {
	edges := s.clean.PathTo(p.holder)
	if p.edge != lifetime.NoEdge {
		edges = append(edges, p.edge)
	}
	return hopsOf(s.graph, edges)
}
