package lifetime

// Strong keeps an object from being collected, dead or not: Unreal's TStrongObjectPtr. It is a
// [Handle], so whatever holds it must list it. The zero Strong is empty.
type Strong[T Managed] struct {
	Handle
}

// Set lets go of the current object and holds another.
func (s *Strong[T]) Set(object T, site *Site) {
	o := object.Lifetime()
	s.Reset()
	if o.State() != Collected {
		s.Hold(o.heap, StrongHandle, o.self, site, nil)
	}
}

// Get returns the object, unless s is empty.
func (s *Strong[T]) Get() (object T, ok bool) {
	object, ok = s.target.(T)
	return object, ok
}
