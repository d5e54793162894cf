package census

import (
	"cmp"
	"maps"
	"slices"

	"sandbox/lifetime"
)

// A Pile is one cause: a line that gains, with all that gains only because it does.
type Pile struct {
	Line
	// Class is what piles up: an object's class, or a word such as "timer" or "table".
	Class string
	// Count is the number of its outermost things, or the bytes of a string.
	Count int
	// Members are a few of those things. The first is the most typical.
	Members []Member
	// Inside has the gaining lines that belong to this cause, its own included.
	Inside map[Line]bool
	// Holds is the first object or function in it. It is zero for plain data.
	Holds lifetime.Identity
	// Doomed has its references to doomed objects.
	Doomed []lifetime.EdgeID

	gain int
	// owner is the pile whose things this one's entries end with, if any.
	owner *Pile
	// all is the line's entries, and direct those whose holder is in no pile.
	all, direct []entry
}

// IsSpreadThin reports whether the pile is many short lists.
func (p *Pile) IsSpreadThin() bool {
	const fewestLists, longestMean = 4, 16
	holders := map[lifetime.Vertex]bool{}
	for _, e := range p.direct {
		holders[e.holder] = true
	}
	return p.Sort == Entries && len(holders) >= fewestLists && len(p.direct) < longestMean*len(holders)
}

// A Member is one thing in a pile.
type Member struct {
	Site *lifetime.Site
	// Path leads from the roots to it or, if it is a plain value, to its holder.
	Path []lifetime.EdgeID
	// Plain describes the holder's reference to a plain value. It is zero for any other.
	Plain lifetime.Reference
}

// An entry is one thing that a gaining line holds. A plain value has no edge.
type entry struct {
	site         *lifetime.Site
	holder       lifetime.Vertex
	edge         lifetime.EdgeID
	slot, length int
}

// A sorting shares out a graph among the lines that gain.
type sorting struct {
	series *Series
	graph  *lifetime.Graph
	reach  *lifetime.Reach
	piles  map[Line]*Pile
	// gained has the edges by which gaining lines hold things that came after the first count.
	gained map[lifetime.EdgeID]bool
	// within is, for each vertex, the pile through which alone the roots reach it.
	within []*Pile
}

// Piles returns the causes behind some lines that gain, in the order of their lines. The graph must
// show the heap as it was at the latest count.
func (s *Series) Piles(g *lifetime.Graph, gaining []Line) []*Pile {
	st := &sorting{
		series: s, graph: g, reach: g.NewReach(), piles: map[Line]*Pile{},
		gained: map[lifetime.EdgeID]bool{}, within: make([]*Pile, g.Len()),
	}
	for _, line := range gaining {
		st.piles[line] = &Pile{Line: line, gain: s.Gain(line), Inside: map[Line]bool{line: true}}
	}
	st.findEntries()
	st.reachOutside()
	ranked := st.rank()
	for _, p := range ranked {
		st.claim(p)
	}
	var piles []*Pile
	causes := map[*Pile]*Pile{}
	for _, p := range ranked {
		cause := causes[p.owner]
		if cause == nil || cause == p {
			cause = st.causeOf(p, piles)
		}
		if causes[p] = cause; cause == p {
			piles = append(piles, p)
		} else if cause != nil {
			cause.Inside[p.Line] = true
		}
	}
	for _, p := range piles {
		st.describe(p)
	}
	slices.SortFunc(piles, func(a, b *Pile) int { return compareLines(a.Line, b.Line) })
	return piles
}

func (st *sorting) isYoung(v lifetime.Vertex) bool {
	return st.series.search.FirstReached(st.graph.Node(v)) > st.series.Samples[0].search
}

func (st *sorting) findEntries() {
	g := st.graph
	for v := range lifetime.Vertex(g.Len()) {
		if holder, ok := g.Node(v).(container); ok {
			st.findInContainer(v, holder)
			continue
		}
		for id, edge := range g.Edges(v) {
			if site, sort := classify(g.Node(v), g.Node(edge.To), edge.Slot); site != nil && !edge.Weak {
				st.addEntry(lineOf(site, sort), entry{site: site, holder: v, edge: id, length: -1})
			}
		}
	}
}

func (st *sorting) findInContainer(v lifetime.Vertex, holder container) {
	var bySlot map[int]lifetime.EdgeID
	holder.Entries(func(site *lifetime.Site, target lifetime.Node, slot, length int) {
		if site == nil {
			return
		}
		e := entry{site, v, lifetime.NoEdge, slot, length}
		if length >= shortestText {
			st.addEntry(lineOf(site, Text), e)
		}
		sort, counts := sortOfEntry(site, target)
		if !counts || st.piles[lineOf(site, sort)] == nil {
			return
		}
		if target != nil && bySlot == nil {
			bySlot = st.edgesBySlot(v)
		}
		if id, has := bySlot[slot]; has && target != nil {
			e.edge = id
		}
		st.addEntry(lineOf(site, sort), e)
	})
}

// edgesBySlot also notes the keys that came with gaining entries, since those list only their values.
func (st *sorting) edgesBySlot(v lifetime.Vertex) map[int]lifetime.EdgeID {
	bySlot := map[int]lifetime.EdgeID{}
	for id, edge := range st.graph.Edges(v) {
		bySlot[edge.Slot] = id
		if r := st.graph.Describe(id); r.Via == lifetime.ViaKey && r.Site != nil && st.piles[lineOf(r.Site, Entries)] != nil {
			st.gained[id] = st.isYoung(edge.To)
		}
	}
	return bySlot
}

func (st *sorting) addEntry(line Line, e entry) {
	if p := st.piles[line]; p != nil {
		p.all = append(p.all, e)
		if e.edge != lifetime.NoEdge {
			st.gained[e.edge] = st.isYoung(st.graph.Edge(e.edge).To)
		}
	}
}

// reachOutside reaches all that is in no pile. It takes the engine's own references first, so that a
// path leads to an actor through its world and level, and not through some field that mentions it.
func (st *sorting) reachOutside() {
	isOutside := func(id lifetime.EdgeID, edge lifetime.Edge) bool {
		return !st.gained[id] && st.graph.Doomed(edge.To) == nil
	}
	var later []lifetime.EdgeID
	st.reach.From(lifetime.RootsVertex, func(id lifetime.EdgeID, edge lifetime.Edge) bool {
		if !isOutside(id, edge) {
			return false
		}
		switch st.graph.Describe(id).Via {
		case lifetime.ViaRoot, lifetime.ViaPart, lifetime.ViaWorld, lifetime.ViaLevel, lifetime.ViaActor,
			lifetime.ViaComponent, lifetime.ViaSubsystem, lifetime.ViaViewport:
			return true
		default:
			later = append(later, id)
			return false
		}
	})
	for _, id := range later {
		st.reach.Cross(id, isOutside)
	}
	st.reach.Spread(isOutside)
	if also := st.series.also; also != nil {
		if v, has := st.graph.Find(also); has {
			st.reach.From(v, isOutside)
		}
	}
}

// rank puts first the lines that have the better claim to what several of them hold.
func (st *sorting) rank() []*Pile {
	for _, p := range st.piles {
		for _, e := range p.all {
			if st.reach.Has(e.holder) {
				p.direct = append(p.direct, e)
			}
		}
	}
	ranked := slices.SortedFunc(maps.Values(st.piles), func(a, b *Pile) int {
		return cmp.Or(cmp.Compare(a.Sort, b.Sort), cmp.Compare(b.holdsNodes(), a.holdsNodes()), compareLines(a.Line, b.Line))
	})
	st.findOwners(ranked)
	slices.SortStableFunc(ranked, func(a, b *Pile) int { return cmp.Compare(a.owners(), b.owners()) })
	return ranked
}

// holdsNodes is 1 if the line stores more than plain values, and otherwise 0.
func (p *Pile) holdsNodes() int {
	if len(p.direct) > 0 && p.direct[len(p.direct)-1].edge != lifetime.NoEdge {
		return 1
	}
	return 0
}

// claim gives a pile all that its direct entries lead to, and that no earlier pile's do.
func (st *sorting) claim(p *Pile) {
	follow := func(id lifetime.EdgeID, edge lifetime.Edge) bool {
		if st.graph.Doomed(edge.To) != nil {
			p.Doomed = append(p.Doomed, id)
			return false
		}
		return true
	}
	start := len(st.reach.Order)
	for _, e := range p.direct {
		if e.edge != lifetime.NoEdge && follow(e.edge, st.graph.Edge(e.edge)) {
			st.reach.Cross(e.edge, follow)
		}
	}
	for _, holder := range holdersOf(p.direct) {
		for id, edge := range st.graph.Edges(holder) {
			if r := st.graph.Describe(id); r.Via == lifetime.ViaKey && !edge.Weak && r.Site != nil && lineOf(r.Site, Entries) == p.Line && follow(id, edge) {
				st.reach.Cross(id, follow)
			}
		}
	}
	st.reach.Spread(follow)
	for _, v := range st.reach.Order[start:] {
		st.within[v] = p
	}
}

func holdersOf(entries []entry) (holders []lifetime.Vertex) {
	for _, e := range entries {
		holders = append(holders, e.holder)
	}
	return slices.Compact(holders)
}
