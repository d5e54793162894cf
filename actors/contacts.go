package actors

import (
	"cmp"
	"fmt"
	"slices"

	"sandbox/internal/collide"
)

// contacts is which actors of a scene overlap. The collector does not see it, so it holds nothing.
type contacts struct {
	// now has this frame's contacts and before the last frame's, both sorted. begun has those only in now.
	now, before, begun []contact
	// mirrored is now with each pair the other way round, in order, once it has been asked for.
	mirrored []contact

	overlaps  collide.Overlaps
	colliders []collide.Collider
	// owners has the actors that have colliders, in spawn order. A collider's Owner is an index into it.
	owners []numberedActor
}

type contact struct{ first, second numberedActor }

// A numberedActor has the actor's ID beside it, so that sorting need not read the actor.
type numberedActor struct {
	id    uint64
	actor *Actor
}

func compareContacts(a, b contact) int {
	if a.first.id != b.first.id {
		return cmp.Compare(a.first.id, b.first.id)
	}
	return cmp.Compare(a.second.id, b.second.id)
}

// A PileError says that too many colliders overlap for their contacts to be kept.
type PileError struct {
	// Collider is one of those in the pile.
	Collider *Component
}

func (*PileError) Error() string {
	return fmt.Sprintf("more than %d pairs of colliders overlap in one world", collide.MaxPairs)
}

// Overlap fires "overlap" on both actors of each contact that has begun since the last call, pair by
// pair in spawn order, while both are live. With an error it fires none.
func (s *Scene) Overlap() *PileError {
	colliders, c := s.colliders.sorted(s, bySpawn), &s.contacts
	pairs, ok := c.find(colliders)
	if !ok {
		inPile, _ := pairs[len(pairs)-1].Owners()
		return pileAt(c.owners[inPile].actor)
	}
	c.update(pairs)
	for _, begun := range c.begun {
		announceOverlap(begun.first.actor, begun.second.actor)
		announceOverlap(begun.second.actor, begun.first.actor)
	}
	clear(c.begun)
	return nil
}

func pileAt(a *Actor) *PileError {
	components := a.Components()
	return &PileError{components[slices.IndexFunc(components, func(c *Component) bool {
		_, isCollider := c.part.(*Collider)
		return isCollider
	})]}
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

func (c *contacts) find(colliders []*Collider) ([]collide.Pair, bool) {
	c.colliders, c.owners = slices.Grow(c.colliders[:0], len(colliders))[:len(colliders)], c.owners[:0]
	for i, collider := range colliders {
		if i == 0 || collider.actorID != colliders[i-1].actorID {
			c.owners = append(c.owners, numberedActor{collider.actorID, collider.owner})
		}
		to := &c.colliders[i]
		to.Shape, to.Owner = collider.shape(), uint32(len(c.owners)-1)
		to.Layer, to.Mask, to.Unmasked = collider.layer(), collide.LayersOr(collider.Mask, Layers{}), collider.Mask == nil
	}
	return c.overlaps.Find(c.colliders)
}

// update makes the pairs the current contacts, and lists in begun those that are new.
func (c *contacts) update(pairs []collide.Pair) {
	clear(c.mirrored)
	c.now, c.before, c.begun, c.mirrored = c.before[:0], c.now, c.begun[:0], c.mirrored[:0]
	before := c.before
	for _, pair := range pairs {
		first, second := pair.Owners()
		now := contact{c.owners[first], c.owners[second]}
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
		i, _ := slices.BinarySearchFunc(list, contact{first: numberedActor{id: a.ID()}}, compareContacts)
		for ; i < len(list) && list[i].first.actor == a; i++ {
			if other := list[i].second.actor; other.IsLive() && other.Scene() == scene {
				others = append(others, other)
			}
		}
	}
	return others
}
