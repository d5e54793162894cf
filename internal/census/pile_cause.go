package census

import (
	"cmp"
	"slices"

	"sandbox/lifetime"
)

// causeOf returns the pile that explains most of a line's gain: an earlier one, its own, or nil.
func (st *sorting) causeOf(p *Pile, earlier []*Pile) *Pile {
	inside, nested := map[*Pile]int{}, 0
	var outer *Pile
	for _, e := range p.counted() {
		other := st.within[e.holder]
		if other == nil && e.edge != lifetime.NoEdge {
			other = st.within[st.graph.Edge(e.edge).To]
		}
		if other == nil || other == p {
			continue
		}
		nested++
		if inside[other]++; inside[other] > inside[outer] {
			outer = other
		}
	}
	if len(p.direct) == 0 || nested*2 > p.gain || p.Sort == Text && nested > 0 {
		return outer
	}
	for _, other := range earlier {
		if st.followsFrom(p, other) || st.runsBeside(p, other) {
			return other
		}
	}
	return p
}

// counted returns the entries that make up the line's count.
func (p *Pile) counted() []entry {
	if p.Sort != Text || p.all == nil {
		return p.all
	}
	return []entry{slices.MaxFunc(p.all, func(a, b entry) int { return cmp.Compare(a.length, b.length) })}
}

// followsFrom reports whether most of a pile is records of, or callbacks for, the things in another.
func (st *sorting) followsFrom(p, other *Pile) bool {
	mentioned := map[lifetime.Vertex]bool{}
	for _, e := range other.direct {
		if e.edge != lifetime.NoEdge && st.within[st.graph.Edge(e.edge).To] == other {
			mentioned[st.graph.Edge(e.edge).To] = false
		}
	}
	count := 0
	mention := func(v lifetime.Vertex) {
		for _, edge := range st.graph.Edges(v) {
			if already, has := mentioned[edge.To]; has && !already && !edge.Weak {
				mentioned[edge.To] = true
				count++
			}
		}
	}
	for v, pile := range st.within {
		if pile == p {
			mention(lifetime.Vertex(v))
		}
	}
	for _, holder := range holdersOf(p.direct) {
		if p.Sort == Entries && !slices.ContainsFunc(other.direct, func(e entry) bool { return e.holder == holder }) {
			mention(holder) // a side table has them as keys
		}
	}
	return count*2 >= p.gain
}

// runsBeside reports whether a line keeps plain values in step with its neighbour, as a list of a
// cache's keys does, or one of several parallel arrays.
func (st *sorting) runsBeside(p, other *Pile) bool {
	const nearby = 3
	if p.Sort != Entries || other.Sort != Entries || p.holdsNodes() > 0 ||
		p.File != other.File || max(p.Number-other.Number, other.Number-p.Number) > nearby {
		return false
	}
	first := st.series.Samples[0].Tallies
	return !slices.ContainsFunc(st.series.Samples, func(s Sample) bool {
		return s.Tallies[p.Line].Count-first[p.Line].Count != s.Tallies[other.Line].Count-first[other.Line].Count
	})
}

// describe works out what a pile is made of.
func (st *sorting) describe(p *Pile) {
	const mostMembers, mostSites = 32, 64
	members := p.direct
	switch own := len(p.all); {
	case p.Sort == Text:
		members = p.counted()
		p.Count = members[0].length
	case len(members)*8 < p.gain: // a chain, of which only the start is held from outside
		p.Count = own
	default:
		p.Count = len(members)
	}
	// The things that have stayed say more than those that the line has only just made.
	if stayed := slices.DeleteFunc(slices.Clone(members), st.isPassing); len(stayed) > 0 {
		members = stayed
	}
	classes := map[string]int{}
	for _, e := range members {
		class := st.classOf(p, e)
		if classes[class]++; classes[class] > classes[p.Class] {
			p.Class = class
		}
	}
	members = slices.DeleteFunc(slices.Clone(members), func(e entry) bool { return st.classOf(p, e) != p.Class })
	// The newest stands for the rest, and a spread of the others finds their other holders. In a traced
	// run each chain of callers has a site of its own, and even the rarest gets a member.
	step, sites := max(len(members)/mostMembers, 1), map[*lifetime.Site]bool{}
	for i, e := range slices.Backward(members) {
		isNewSite := !sites[e.site] && len(sites) < mostSites
		if (isNewSite || (len(members)-1-i)%step == 0) && st.reach.Has(e.holder) {
			p.Members, sites[e.site] = append(p.Members, st.memberOf(e)), true
		}
	}
	st.findHeld(p)
}

// isPassing reports whether an entry is a thing that was there from the start, or has only just come.
func (st *sorting) isPassing(e entry) bool {
	if e.edge == lifetime.NoEdge {
		return false
	}
	samples := st.series.Samples
	came := st.series.search.FirstReached(st.graph.Node(st.graph.Edge(e.edge).To))
	if last := len(samples) - 1; st.series.also != nil && last >= 2 {
		// Frames may have run among the calls of a function, but the last long step was only calls.
		return came <= samples[last-2].search || came > samples[last-1].search
	}
	return came <= samples[0].search || came > samples[(len(samples)-1)*3/4].search
}

func (st *sorting) memberOf(e entry) Member {
	m := Member{Site: e.site, Path: st.reach.PathTo(e.holder)}
	if e.edge == lifetime.NoEdge {
		m.Plain = st.graph.Node(e.holder).Describe(e.slot)
	} else {
		m.Path = append(m.Path, e.edge)
	}
	return m
}

func (st *sorting) classOf(p *Pile, e entry) string {
	switch {
	case p.Sort == Timers:
		return "timer"
	case p.Sort == Tasks:
		return "task"
	case p.Sort == Subscriptions:
		return "subscription"
	case e.edge == lifetime.NoEdge && e.length >= 0:
		return "string"
	case e.edge == lifetime.NoEdge:
		return "value"
	}
	switch target := st.graph.Node(st.graph.Edge(e.edge).To).Identify(); target.Kind {
	case lifetime.KindObject:
		return target.Class
	case lifetime.KindFunction, lifetime.KindVariable, lifetime.KindCoroutine:
		return "function"
	case lifetime.KindTable, lifetime.KindClass, lifetime.KindGlobals:
		return "table"
	default:
		return cmp.Or(target.Class, "value")
	}
}

// findHeld looks for the first thing that is more than data, among the entries of a pile's lines.
func (st *sorting) findHeld(p *Pile) {
	look := func(entries []entry) bool {
		for _, e := range entries {
			if e.edge == lifetime.NoEdge || st.within[e.holder] != nil && st.within[e.holder] != p {
				continue
			}
			switch target := st.graph.Node(st.graph.Edge(e.edge).To).Identify(); target.Kind {
			case lifetime.KindObject, lifetime.KindFunction, lifetime.KindCoroutine, lifetime.KindVariable:
				p.Holds = target
				return true
			default:
			}
		}
		return false
	}
	if look(p.direct) {
		return
	}
	var lines []Line
	for line := range p.Inside {
		lines = append(lines, line)
	}
	slices.SortFunc(lines, compareLines)
	for _, line := range lines {
		if look(slices.DeleteFunc(slices.Clone(st.piles[line].all), func(e entry) bool { return st.within[e.holder] != p })) {
			return
		}
	}
}
