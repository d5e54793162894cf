package audit

import (
	"sandbox/lifetime"
)

// findBlocked works out which culprits lead to each world, through things that only culprits keep
// alive.
func (s *survey) findBlocked(culprits []*culprit, worlds []Teardown) {
	if len(worlds) == 0 || len(culprits) == 0 {
		return
	}
	holders := s.holdersBehind(culprits)
	byTarget := map[lifetime.Vertex][]*culprit{}
	for _, c := range culprits {
		byTarget[c.target] = append(byTarget[c.target], c)
	}
	// leadsTo[v] is 1 + the index of the last world that v was found to lead to.
	leadsTo := make([]int32, s.graph.Len())
	for i, teardown := range worlds {
		world, found := s.graph.Find(teardown.World)
		if !found {
			continue
		}
		mark := int32(i + 1)
		leadsTo[world] = mark
		for queue := []lifetime.Vertex{world}; len(queue) > 0; queue = queue[1:] {
			for _, c := range byTarget[queue[0]] {
				if c.blocks = append(c.blocks, teardown.ID); len(c.blocks) == 1 {
					c.world = world
				}
				c.blocksMain = c.blocksMain || !teardown.Second
			}
			for link := holders.first[queue[0]]; link != 0; link = holders.links[link].next {
				if holder := holders.links[link].holder; leadsTo[holder] != mark {
					leadsTo[holder] = mark
					queue = append(queue, holder)
				}
			}
		}
	}
}

// holderLists is a graph's edges turned round, as one linked list for each vertex. Link 0 is none.
type holderLists struct {
	first []int32
	links []holderLink
}

type holderLink struct {
	holder lifetime.Vertex
	next   int32
}

func (l *holderLists) add(holder, held lifetime.Vertex) {
	l.links = append(l.links, holderLink{holder, l.first[held]})
	l.first[held] = int32(len(l.links) - 1)
}

// holdersBehind returns the references among the things that only the culprits keep alive.
func (s *survey) holdersBehind(culprits []*culprit) *holderLists {
	reach := s.cleanCopy()
	for _, c := range culprits {
		reach.Add(c.target)
	}
	reach.Spread(nil)

	holders := &holderLists{first: make([]int32, s.graph.Len()), links: make([]holderLink, 1)}
	for _, v := range reach.Order {
		for _, edge := range s.graph.Edges(v) {
			hasKey := edge.Key != lifetime.NoVertex
			if edge.Weak || s.clean.Has(edge.To) || hasKey && !reach.Has(edge.Key) {
				continue
			}
			if !s.clean.Has(v) {
				holders.add(v, edge.To)
			}
			if hasKey && !s.clean.Has(edge.Key) {
				holders.add(edge.Key, edge.To)
			}
		}
	}
	return holders
}
