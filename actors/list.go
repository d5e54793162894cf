package actors

import (
	"iter"

	"sandbox/lifetime"
)

// A Member can be in one [List] at a time. Every [Entity] is one.
type Member interface {
	comparable
	lifetime.Node
	// Membership describes the list's reference to the member.
	Membership() lifetime.Reference
	index() *int32
}

// A List holds its members, in the order added. Removal takes constant time, and is safe during a
// walk. It is a node, which its owner holds as a part. The zero List is empty.
type List[T Member] struct {
	lifetime.Header
	// members has a zero where one was removed.
	members       []T
	gaps, walkers int32
	// touched means nothing, but keeps the compiler from dropping the reads that Trace makes ahead.
	touched int32
}

// Add appends a member.
func (l *List[T]) Add(heap *lifetime.Heap, member T) {
	*member.index() = int32(len(l.members))
	l.members = append(l.members, member)
	heap.Barrier(member)
}

// has reports whether a member is in the list.
func (l *List[T]) has(member T) bool {
	i := int(*member.index())
	return i < len(l.members) && l.members[i] == member
}

// Remove takes a member out, if it is in.
func (l *List[T]) Remove(heap *lifetime.Heap, member T) {
	if !l.has(member) {
		return
	}
	var gap T
	l.members[*member.index()] = gap
	if l.gaps++; l.walkers > 0 || int(l.gaps) <= len(l.members)/2 {
		return
	}
	kept := l.members[:0]
	for _, m := range l.members {
		if m != gap {
			*m.index() = int32(len(kept))
			kept = append(kept, m)
			heap.Barrier(m)
		}
	}
	clear(l.members[len(kept):])
	l.members, l.gaps = kept, 0
}

// Len returns the number of members.
func (l *List[T]) Len() int { return len(l.members) - int(l.gaps) }

// All yields the members, those added meanwhile included.
func (l *List[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		l.walkers++
		defer func() { l.walkers-- }()
		var gap T
		for i := 0; i < len(l.members); i++ {
			if m := l.members[i]; m != gap && !yield(m) {
				return
			}
		}
	}
}

// Trace lists the members.
func (l *List[T]) Trace(t *lifetime.Tracer) {
	var gap T
	from, to := t.Span(len(l.members))
	// This short loop has the processor load many members from memory at once, before they are needed.
	for _, m := range l.members[from:to] {
		if m != gap {
			l.touched += *m.index()
		}
	}
	for i := from; i < to; i++ {
		if m := l.members[i]; m != gap {
			t.Hold(m, i)
		}
	}
}

// Describe asks the member.
func (l *List[T]) Describe(slot int) lifetime.Reference { return l.members[slot].Membership() }

// Identify says that this is bookkeeping.
func (l *List[T]) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "list", Bytes: 8 * cap(l.members)}
}
