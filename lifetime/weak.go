package lifetime

// Weak refers to an object without keeping it alive: Unreal's TWeakObjectPtr. It is a slot and a
// generation, checked on every use. The zero Weak is null. Weaks are comparable.
type Weak[T Managed] struct {
	heap             *Heap
	slot, generation uint32
}

// NewWeak returns a weak reference to an object in any state.
func NewWeak[T Managed](object T) Weak[T] {
	o := object.Lifetime()
	generation := o.heap.slots[o.slot].generation
	if o.heap.slots[o.slot].object != o {
		generation-- // o is collected: take one that is past
	}
	return Weak[T]{o.heap, o.slot, generation}
}

// Get returns the object if it is live.
func (w Weak[T]) Get() (object T, ok bool) {
	if found, ok := w.GetEvenIfDead(); ok && found.Lifetime().IsLive() {
		return found, true
	}
	return object, false
}

// GetEvenIfDead returns the object until it is collected, as a raw pointer would.
func (w Weak[T]) GetEvenIfDead() (object T, ok bool) {
	if w.heap == nil {
		return object, false
	}
	s := w.heap.slots[w.slot]
	if s.generation != w.generation || s.object.State() == Collected {
		return object, false
	}
	object, ok = s.object.self.(T)
	return object, ok
}

// IsNull reports whether w was never set.
func (w Weak[T]) IsNull() bool { return w.heap == nil }

// IsStale reports whether w's object is dead or collected.
func (w Weak[T]) IsStale() bool {
	_, live := w.Get()
	return !live && !w.IsNull()
}
