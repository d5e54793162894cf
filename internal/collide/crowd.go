package collide

import (
	"cmp"
	"slices"
)

// Thousands of colliders can share one cell and yet ignore each other, as bullets do, or the colliders of
// one actor. Trying every two would take quadratic time. So a crowded bucket is sorted, to bring like
// colliders together, and is searched by halves: a half in which nothing could match is skipped.

// crowded is the most entries that are tried one by one.
const crowded = 16

// A group describes a run of the grid's entries as if they were one collider.
type group struct {
	Box
	Filter
	// owner is the owner of them all, if hasOneOwner.
	owner       uint32
	hasOneOwner bool
}

func (a group) union(b group) group {
	return group{a.Union(b.Box), a.Filter.union(b.Filter), a.owner, a.hasOneOwner && b.hasOneOwner && a.owner == b.owner}
}

func (o *Overlaps) summarizeCrowds() {
	g := &o.grid
	for bucket := range len(g.starts) - 1 {
		from, to := g.starts[bucket], g.starts[bucket+1]
		if to-from <= crowded || g.filed[from].exponent == pointTier {
			continue
		}
		o.groups = slices.Grow(o.groups, max(len(g.filed)-len(o.groups), 0))[:len(g.filed)]
		slices.SortFunc(g.filed[from:to], o.compareEntries)
		o.summarize(from, to)
	}
}

func (o *Overlaps) compareEntries(first, second gridEntry) int {
	a, b := &o.colliders[first.id], &o.colliders[second.id]
	if a.Filter == b.Filter {
		return cmp.Compare(a.Owner, b.Owner)
	}
	return cmp.Or(
		cmp.Compare(a.Mask.Named, b.Mask.Named), cmp.Compare(a.Mask.Numbered, b.Mask.Numbered),
		cmp.Compare(a.Layer.Named, b.Layer.Named), cmp.Compare(a.Layer.Numbered, b.Layer.Numbered),
		unmaskedRank(a)-unmaskedRank(b),
	)
}

func unmaskedRank(c *Collider) int {
	if c.Unmasked {
		return 1
	}
	return 0
}

// summarize describes a run and, in turn, its halves. Each description is kept at the index of its
// run's middle, which no other run has.
func (o *Overlaps) summarize(from, to uint32) group {
	if to-from == 1 {
		e := &o.grid.filed[from]
		c := &o.colliders[e.id]
		return group{e.Box, c.Filter, c.Owner, true}
	}
	middle := (from + to) / 2
	o.groups[middle] = o.summarize(from, middle).union(o.summarize(middle, to))
	return o.groups[middle]
}

// searchCrowd is searchEach for a run that has been summarized.
func (o *Overlaps) searchCrowd(e *gridEntry, from, to uint32) (found bool) {
	middle := (from + to) / 2
	all, seeker := &o.groups[middle], &o.colliders[e.id]
	switch {
	case all.hasOneOwner && all.owner == seeker.Owner || !seeker.notices(&all.Filter) || !e.meets(&all.Box):
		return false
	case to-from <= crowded:
		return o.searchEach(e, from, to, all.hasOneOwner)
	}
	// One overlap with an owner is as good as many, so the search for it takes the first that it meets.
	found = o.searchCrowd(e, from, middle)
	return found && all.hasOneOwner || o.searchCrowd(e, middle, to) || found
}
