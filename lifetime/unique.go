package lifetime

// Unique is the one owner of a value: Unreal's TUniquePtr. It is a [Handle], so whatever holds it
// must list it. The zero Unique is empty.
type Unique[T any] struct {
	Handle
	block *typedBlock[T]
}

// MakeUnique returns the owner of a new value. It has no control block.
func MakeUnique[T any](h *Heap, r Resource[T]) *Unique[T] {
	b := newBlock(h, r, 1)
	b.unique, b.owners, b.weaks = true, 1, 1
	return own(b, r.Site)
}

func own[T any](b *typedBlock[T], site *Site) *Unique[T] {
	u := &Unique[T]{block: b}
	u.Hold(b.heap, UniqueHandle, &b.Block, site, func() {
		u.block = nil
		b.dropOwner()
	})
	return u
}

// Get returns the value, unless u is empty.
func (u *Unique[T]) Get() (value T, ok bool) {
	if u.block == nil {
		return value, false
	}
	return u.block.value, true
}

// Move returns a new owner of the value, made at site, and leaves u empty.
func (u *Unique[T]) Move(site *Site) *Unique[T] {
	b := u.block
	if b == nil {
		return &Unique[T]{}
	}
	u.block = nil
	u.detach()
	return own(b, site)
}
