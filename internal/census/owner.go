package census

import "sandbox/lifetime"

// An Owner is a node for which the engine keeps entries elsewhere, and removes them when it ends. So
// where owners pile up, those entries are no second cause.
type Owner interface {
	// Dependents visits the line that stored each such entry.
	Dependents(visit func(*lifetime.Site))
}

// findOwners notes each pile that is mostly entries for the things that another has gained.
func (st *sorting) findOwners(inOrder []*Pile) {
	for _, p := range inOrder {
		counts := map[*Pile]int{}
		count := func(site *lifetime.Site) {
			if other := st.piles[lineOf(site, Entries)]; other != nil && other != p {
				if counts[other]++; other.owner == nil && counts[other]*2 >= other.gain && !p.isOwnedBy(other) {
					other.owner = p
				}
			}
		}
		for _, e := range p.direct {
			if e.edge == lifetime.NoEdge || !st.gained[e.edge] {
				continue
			}
			if owner, ok := st.graph.Node(st.graph.Edge(e.edge).To).(Owner); ok {
				owner.Dependents(count)
			}
		}
	}
}

func (p *Pile) isOwnedBy(other *Pile) bool {
	return p.owner != nil && (p.owner == other || p.owner.isOwnedBy(other))
}

// owners counts the piles that a pile depends on, each through the next.
func (p *Pile) owners() int {
	if p.owner == nil {
		return 0
	}
	return 1 + p.owner.owners()
}
