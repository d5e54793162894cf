package actors

import (
	"cmp"
	"slices"
)

// A Part is the behaviour of a component that is written in Go: a [Mover], [Visual], [Collider],
// [Camera] or [Sound]. Its scene runs it in a batch with the others of its kind, and does not hold
// it: a part leaves when its component dies.
type Part interface {
	join(c *Component, s *Scene)
	// leave is followed by a join elsewhere, unless the component is dead. A dead part that lies in a slab
	// clears its pointers, since its neighbours may keep the slab's page alive for much longer.
	leave(dead bool)
}

// Part returns the component's part, or nil.
func (c *Component) Part() Part { return c.part }

// SetPart gives a part to a component that has not yet been added. Unless that is a [Sound], its
// actor must be anchored first.
func (c *Component) SetPart(p Part) { c.part = p }

// A placement ties a part to its scene and its actor's place, and orders it among the scene's other parts.
type placement struct {
	// scene is nil once the part has left.
	scene   *Scene
	owner   *Actor
	place   *Place
	actorID uint64
	// number grows with each part added, and lasts through travel.
	number int
}

func (s *placement) enter(c *Component, scene *Scene) {
	s.scene, s.owner, s.place, s.actorID = scene, c.owner, &c.owner.anchor.Place, c.owner.ID()
	if s.number == 0 {
		s.number = c.stage.Heap.Stats().Created
	}
}

func (s *placement) isIn(scene *Scene) bool { return s.scene == scene }

func (s *placement) compare(other *placement) int {
	if s.actorID != other.actorID {
		return cmp.Compare(s.actorID, other.actorID)
	}
	return cmp.Compare(s.number, other.number)
}

// A batch lists the parts of one kind in a scene. Those that have left are dropped in bulk.
type batch[T interface{ isIn(*Scene) bool }] struct {
	parts    []T
	gone     int
	unsorted bool
	// walking is set while scripts may run in the middle of a walk.
	walking bool
}

func (b *batch[T]) add(part T, order func(a, b T) int) {
	if n := len(b.parts); n > 0 && order(b.parts[n-1], part) > 0 {
		b.unsorted = true
	}
	b.parts = append(b.parts, part)
}

func (b *batch[T]) noteGone(s *Scene) {
	if b.gone++; b.gone > len(b.parts)/2 && !b.walking {
		b.dropGone(s)
	}
}

func (b *batch[T]) dropGone(s *Scene) {
	if b.gone > 0 {
		b.parts = slices.DeleteFunc(b.parts, func(part T) bool { return !part.isIn(s) })
		b.gone = 0
	}
}

// sorted returns the parts that are in the scene, in order.
func (b *batch[T]) sorted(s *Scene, order func(a, b T) int) []T {
	b.dropGone(s)
	if b.unsorted {
		slices.SortFunc(b.parts, order)
		b.unsorted = false
	}
	return b.parts
}

// A slab hands out values that lie side by side in memory and never move. Go frees a page when
// nothing points into it.
type slab[T anchor | Mover | Visual | Collider] struct{ page []T }

func (s *slab[T]) next() *T {
	const pageSize = 64
	if len(s.page) == cap(s.page) {
		s.page = make([]T, 0, min(2*cap(s.page)+4, pageSize))
	}
	s.page = s.page[:len(s.page)+1]
	return &s.page[len(s.page)-1]
}
