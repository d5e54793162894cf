package collide

import "slices"

// A Collider is a shape that looks for others.
type Collider struct {
	Shape
	Filter
	// Owner numbers what the collider belongs to. Colliders of one owner ignore each other.
	Owner uint32
}

// A Pair is two owners whose colliders overlap. Pairs sort by their first owner, and then their second.
type Pair uint64

func pairOf(a, b uint32) Pair { return Pair(min(a, b))<<32 | Pair(max(a, b)) }

// Owners returns the two owners, the lower number first.
func (p Pair) Owners() (first, second uint32) { return uint32(p >> 32), uint32(p) }

// MaxPairs bounds the memory of a pile, in which each collider overlaps every other.
const MaxPairs = 2_000_000

// Overlaps finds the colliders that overlap. It keeps its memory from one search to the next.
type Overlaps struct {
	colliders []Collider
	grid      grid
	// groups describes the colliders in crowded buckets. See summarize.
	groups []group
	found  []Pair
}

// Find returns the pairs in order, in a list that is good until the next call. If there are more than
// MaxPairs it returns some of them, and false.
func (o *Overlaps) Find(colliders []Collider) ([]Pair, bool) {
	o.colliders, o.found = colliders, o.found[:0]
	g := &o.grid
	g.reset()
	for i := range colliders {
		if bounds, ok := colliders[i].bounds(); ok {
			g.add(uint32(i), bounds, colliders[i].isPoint())
		}
	}
	g.file()
	o.summarizeCrowds()
	ownTier := 0
	for i := range g.filed {
		e := &g.filed[i]
		for g.tiers[ownTier].exponent != e.exponent {
			ownTier++
		}
		// Colliders in finer tiers are left to find this one.
		for at := ownTier; at < len(g.tiers); at++ {
			if t := &g.tiers[at]; t.exponent != pointTier && e.meets(&t.extent) {
				o.searchTier(t, e)
			}
		}
		if len(o.found) > MaxPairs {
			return o.found, false
		}
	}
	slices.Sort(o.found)
	return slices.Compact(o.found), true
}

// searchTier pairs e with a tier's colliders. In its own tier, those above it will find it instead.
func (o *Overlaps) searchTier(t *tier, e *gridEntry) {
	left, right, top, bottom := t.cell(e.Left)-1, t.cell(e.Right), t.cell(e.Top), t.cell(e.Bottom)
	if t.exponent != e.exponent {
		top--
	}
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			bucket := t.bucket(column, row)
			if from, to := o.grid.starts[bucket], o.grid.starts[bucket+1]; to-from > crowded {
				o.searchCrowd(e, from, to)
			} else if from < to {
				o.searchEach(e, from, to, false)
			}
		}
	}
}

// finds reports whether, of two entries that meet, e is the one of their tier whose search is to pair them.
func (e *gridEntry) finds(other *gridEntry) bool {
	return e.exponent == other.exponent && (e.Top < other.Top || e.Top == other.Top && e.id <= other.id)
}

// searchEach pairs e with each of a run of the grid's entries, and reports whether any overlapped.
// Unless bothWays is set, it leaves out those whose own search will find e.
func (o *Overlaps) searchEach(e *gridEntry, from, to uint32, bothWays bool) (found bool) {
	for i := from; i < to; i++ {
		other := &o.grid.filed[i]
		if !e.meets(&other.Box) || !bothWays && other.finds(e) {
			continue
		}
		a, b := &o.colliders[e.id], &o.colliders[other.id]
		if a.Owner == b.Owner || !a.notices(&b.Filter) || !a.overlaps(&b.Shape) {
			continue
		}
		found = true
		if pair := pairOf(a.Owner, b.Owner); len(o.found) == 0 || o.found[len(o.found)-1] != pair {
			o.found = append(o.found, pair)
		}
	}
	return found
}
