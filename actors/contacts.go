package actors

import (
	"cmp"
	"fmt"
	"slices"
)

// contacts is which actors of a scene overlap. The collector does not see it, so it holds nothing.
type contacts struct {
	// now is in order. before is the last frame's, and begun what now adds to it.
	now, before, begun []contact
	// mirrored is now with each pair the other way round, in order, once it has been asked for.
	mirrored []contact

	grid   grid
	solids []solid
	// owners has each solid's actor, close at hand.
	owners []contender
	// found has the two solids' actor numbers of each overlap, the lower one in the high half.
	found []uint64
}

type contact struct{ first, second contender }

type contender struct {
	id    uint64
	actor *Actor
}

func compareContacts(a, b contact) int {
	if a.first.id != b.first.id {
		return cmp.Compare(a.first.id, b.first.id)
	}
	return cmp.Compare(a.second.id, b.second.id)
}

// maxContacts bounds the memory of a pile, in which each collider overlaps every other.
const maxContacts = 2_000_000

// A PileError says that too many colliders overlap for their contacts to be kept.
type PileError struct {
	// Collider is one of those in the pile.
	Collider *Component
}

func (*PileError) Error() string {
	return fmt.Sprintf("more than %d pairs of colliders overlap in one world", maxContacts)
}

// Overlap fires "overlap" on both actors of each contact that has begun since the last call, pair by
// pair in spawn order, while both are live. With an error it fires none.
func (s *Scene) Overlap() *PileError {
	colliders, c := s.colliders.sorted(s, bySpawn), &s.contacts
	if !c.find(colliders) {
		return pileAt(colliders[c.found[len(c.found)-1]>>32])
	}
	c.update()
	for _, begun := range c.begun {
		announceOverlap(begun.first.actor, begun.second.actor)
		announceOverlap(begun.second.actor, begun.first.actor)
	}
	clear(c.begun)
	return nil
}

func pileAt(collider *Collider) *PileError {
	components := collider.owner.components
	return &PileError{components[slices.IndexFunc(components, func(c *Component) bool { return c.part == collider })]}
}

func announceOverlap(a, other *Actor) {
	if !a.HasListeners("overlap") || !a.IsLive() || !other.IsLive() {
		return
	}
	heap := a.stage.Heap
	heap.Pin(other)
	defer heap.Unpin()
	a.Emit("overlap", other)
}

// find fills c.found, and reports whether it all fitted.
func (c *contacts) find(colliders []*Collider) bool {
	c.grid.reset()
	c.solids, c.found = slices.Grow(c.solids[:0], len(colliders))[:len(colliders)], c.found[:0]
	c.owners = c.owners[:0]
	first := 0
	for i, collider := range colliders {
		if collider.actorID != colliders[first].actorID {
			first = i
		}
		c.owners = append(c.owners, contender{collider.actorID, collider.owner})
		s := &c.solids[i]
		if around, ok := collider.solidify(s); ok {
			s.actor = uint32(first)
			c.grid.add(uint32(i), around, !s.isBox && s.radius == 0)
		}
	}
	for i, j := range c.grid.pairs {
		a, b := &c.solids[i], &c.solids[j]
		if a.actor == b.actor || !a.notices(b) || !a.overlaps(b) {
			continue
		}
		if len(c.found) == maxContacts {
			return false
		}
		c.found = append(c.found, uint64(min(a.actor, b.actor))<<32|uint64(max(a.actor, b.actor)))
	}
	return true
}

func (c *contacts) update() {
	slices.Sort(c.found)
	clear(c.mirrored)
	c.now, c.before, c.begun, c.mirrored = c.before[:0], c.now, c.begun[:0], c.mirrored[:0]
	before := c.before
	for _, pair := range slices.Compact(c.found) {
		now := contact{c.owners[pair>>32], c.owners[uint32(pair)]}
		for len(before) > 0 && compareContacts(before[0], now) < 0 {
			before = before[1:]
		}
		if len(before) == 0 || before[0] != now {
			c.begun = append(c.begun, now)
		}
		c.now = append(c.now, now)
	}
	clear(c.before)
	clear(c.owners)
}

// Overlapping returns the live actors that a live one overlapped when its world last looked, in spawn
// order, as a new list.
func (a *Actor) Overlapping() []*Actor {
	if !a.IsLive() {
		return nil
	}
	scene := a.Scene()
	c := &scene.contacts
	if len(c.mirrored) != len(c.now) {
		for _, pair := range c.now {
			c.mirrored = append(c.mirrored, contact{pair.second, pair.first})
		}
		slices.SortFunc(c.mirrored, compareContacts)
	}
	var others []*Actor
	for _, list := range [][]contact{c.mirrored, c.now} {
		i, _ := slices.BinarySearchFunc(list, contact{first: contender{id: a.ID()}}, compareContacts)
		for ; i < len(list) && list[i].first.actor == a; i++ {
			if other := list[i].second.actor; other.IsLive() && other.Scene() == scene {
				others = append(others, other)
			}
		}
	}
	return others
}
