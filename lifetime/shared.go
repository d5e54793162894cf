package lifetime

// Shared is one counted handle to a value that is freed at once when the last one lets go:
// Unreal's TSharedPtr. Copying the Go pointer only aliases the handle; Copy counts a new one. It is
// a [Handle], so whatever holds it must list it. The zero Shared is empty.
type Shared[T any] struct {
	Handle
	block *typedBlock[T]
}

// MakeShared puts the value and its counts in one block, so the value's bytes stay counted while
// any weak pointer remains.
func MakeShared[T any](h *Heap, r Resource[T]) *Shared[T] {
	b := newBlock(h, r, 1)
	b.inline = true
	return firstOwner(b)
}

// MakeShareable gives the value and its counts a block each, so the value's bytes go with the last
// shared pointer.
func MakeShareable[T any](h *Heap, r Resource[T]) *Shared[T] { return firstOwner(newBlock(h, r, 2)) }

func firstOwner[T any](b *typedBlock[T]) *Shared[T] {
	b.weaks = 1
	b.heap.pointers.stats.Blocks++
	return newOwner(b, b.site)
}

func newOwner[T any](b *typedBlock[T], site *Site) *Shared[T] {
	p := &Shared[T]{block: b}
	b.owners++
	p.Hold(b.heap, SharedHandle, &b.Block, site, func() {
		p.block = nil
		b.dropOwner()
	})
	return p
}

// Get returns the value, unless p is empty.
func (p *Shared[T]) Get() (value T, ok bool) {
	if p.block == nil {
		return value, false
	}
	return p.block.value, true
}

// UseCount returns the number of shared handles to the value, or 0 if p is empty.
func (p *Shared[T]) UseCount() int {
	if p.block == nil {
		return 0
	}
	return p.block.owners
}

// Copy returns a new handle to the same value, made at site, which may be nil.
func (p *Shared[T]) Copy(site *Site) *Shared[T] {
	if p.block == nil {
		return &Shared[T]{}
	}
	return newOwner(p.block, site)
}

// ToRef returns a new handle that is never empty, or false if p is.
func (p *Shared[T]) ToRef(site *Site) (SharedRef[T], bool) {
	return SharedRef[T]{p.Copy(site)}, p.block != nil
}

// SharedRef is a Shared that holds a value until it is reset, and must not be read afterwards:
// Unreal's TSharedRef.
type SharedRef[T any] struct {
	*Shared[T]
}

// Get returns the value. It panics after Reset.
func (r SharedRef[T]) Get() T {
	if r.block == nil {
		panic("lifetime: Get on a SharedRef that was reset")
	}
	return r.block.value
}

// Weak returns a pointer that observes the value without counting as an owner.
func (p *Shared[T]) Weak(site *Site) *WeakShared[T] {
	w := &WeakShared[T]{SharedFrom: p.From()}
	if b := p.block; b != nil {
		b.weaks++
		w.Hold(b.heap, WeakHandle, nil, site, func() {
			w.block = nil
			b.dropWeak()
		})
	}
	return w
}

// WeakShared observes a shared value and keeps only its block: Unreal's TWeakPtr.
type WeakShared[T any] struct {
	Handle
	SharedFrom[T]
}

// SharedFrom lets a value find its own block, and holds nothing: Unreal's TSharedFromThis.
type SharedFrom[T any] struct {
	block *typedBlock[T]
}

// From returns the SharedFrom of p's value.
func (p *Shared[T]) From() SharedFrom[T] { return SharedFrom[T]{p.block} }

// IsValid reports whether the value has not been freed.
func (s SharedFrom[T]) IsValid() bool { return s.block != nil && s.block.owners > 0 }

// Pin returns a new shared handle, or nil if the value has been freed.
func (s SharedFrom[T]) Pin(site *Site) *Shared[T] {
	if !s.IsValid() {
		return nil
	}
	return newOwner(s.block, site)
}
