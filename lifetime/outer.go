package lifetime

import "iter"

// Move gives an object that is not doomed a new outer that is not doomed either.
func (h *Heap) Move(object, outer Managed) {
	o := object.Lifetime()
	o.leaveOuter()
	o.joinOuter(outer.Lifetime())
	h.Barrier(outer)
}

// Kill makes a live object dead, which dooms everything inside it.
func (h *Heap) Kill(object Managed, death *Death) {
	o := object.Lifetime()
	if !o.IsLive() {
		return
	}
	o.state, o.death = Dead, death
	h.stats.Live--
	h.stats.Dead++
	if h.OnKill != nil {
		h.OnKill(object)
	}
	if o.doom != nil {
		return // and so is everything inside it
	}
	o.doom = death
	for inner := o.firstInner; inner != nil; {
		wasDoomed := inner.doom != nil
		if !wasDoomed {
			inner.doom = death
		}
		inner = inner.following(o, !wasDoomed)
	}
}

// Inside yields every object not yet collected whose chain of outers leads to o, each before its
// own inners. The caller must not move objects or collect meanwhile.
func (o *Object) Inside() iter.Seq[Managed] {
	return func(yield func(Managed) bool) {
		for inner := o.firstInner; inner != nil; inner = inner.following(o, true) {
			if inner.State() != Collected && !yield(inner.self) {
				return
			}
		}
	}
}

// following returns the next object in a walk of what is inside top.
func (o *Object) following(top *Object, descend bool) *Object {
	if descend && o.firstInner != nil {
		return o.firstInner
	}
	for ; o != top; o = o.outer {
		if o.nextInner != nil {
			return o.nextInner
		}
	}
	return nil
}

func (o *Object) joinOuter(outer *Object) {
	o.outer, o.nextInner = outer, outer.firstInner
	if o.nextInner != nil {
		o.nextInner.previousInner = o
	}
	outer.firstInner = o
}

// leaveOuter takes o out of its outer's list. The outer stays known, as part of o's identity.
func (o *Object) leaveOuter() {
	switch {
	case o.previousInner != nil:
		o.previousInner.nextInner = o.nextInner
	case o.outer != nil:
		o.outer.firstInner = o.nextInner
	}
	if o.nextInner != nil {
		o.nextInner.previousInner = o.previousInner
	}
	o.nextInner, o.previousInner = nil, nil
}
