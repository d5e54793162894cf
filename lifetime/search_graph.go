package lifetime

// Graph copies the part of the heap that explains the wanted references of a finished search: the
// paths to them, and up to that many of the nodes that only doomed objects lead to. Its edges are
// as the heap is now, so a path that scripts have since cut is not in it.
func (s *Search) Graph(beyond int) *Graph {
	h := s.heap
	g := &Graph{heap: h}
	for _, start := range []Node{&h.roots, &h.stack, &h.handles} {
		g.add(start)
	}
	for _, reference := range s.found {
		s.addPath(g, reference.parent)
		for _, sharer := range s.sharers[s.visit(reference.parent).node.header()] {
			s.addPath(g, sharer)
		}
	}
	part := &partialCopy{graph: g, search: s, paths: Vertex(g.Len())}
	for _, reference := range s.found {
		g.add(reference.node)
	}
	part.most = g.Len() + beyond
	g.traceAll(part)
	return g
}

// Found counts the wanted references.
func (s *Search) Found() int { return len(s.found) }

func (s *Search) addPath(g *Graph, to int32) {
	for ; to >= 0; to = s.visit(to).parent {
		n := s.visit(to).node
		if _, has := g.Find(n); has {
			return
		}
		g.add(n)
	}
}

// A partialCopy passes on to a Graph the references that belong in it.
type partialCopy struct {
	graph  *Graph
	search *Search
	// The vertices below paths are on the way to a doomed object, and the rest lie beyond.
	paths Vertex
	most  int
}

func (p *partialCopy) addEdge(target, key Node, slot int, weak bool) {
	if weak {
		return
	}
	if _, has := p.graph.Find(target); !has {
		// Outers come whatever the room, since a finding shows the way to the dead one.
		hasRoom := p.graph.Len() < p.most || slot == outerSlot
		if p.graph.tracing < p.paths || p.search.hasReached(target) || !hasRoom {
			return
		}
	}
	if key != nil && p.search.hasReached(key) {
		key = nil
	}
	p.graph.addEdge(target, key, slot, false)
}
