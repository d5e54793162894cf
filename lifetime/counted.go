package lifetime

// A Resource is what a counted pointer is made from.
type Resource[T any] struct {
	Value T
	// Bytes is the size to count for it.
	Bytes int
	// Delete, if not nil, is called once, when the value is freed.
	Delete func(T)
	// Fields, if not nil, lists the handles that are direct fields of the value. They let go
	// after Delete.
	Fields func(T) []*Handle
	// Holds lists the nodes that the value refers to, and DeleteHolds, if not nil, what Delete does.
	Holds       []Node
	DeleteHolds Node
	// Site is where the value was made.
	Site *Site
}

// PointerStats counts a heap's counted pointers.
type PointerStats struct {
	// Values counts those not yet freed, and Blocks the control blocks that any pointer holds.
	Values, Blocks int
	// Allocations counts all ever made: two for a MakeShareable, else one.
	Allocations int
	// Bytes includes WeakPinnedBytes, those of freed values that share a block with weak pointers.
	Bytes, WeakPinnedBytes int
}

// PointerStats returns the counts as they are now.
func (h *Heap) PointerStats() PointerStats { return h.pointers.stats }

type pointerTable struct {
	stats PointerStats
	// pinned lists blocks whose value was freed while weak pointers remained; some may be gone.
	pinned []pinnedBlock
	// pinnedCount counts all that were ever listed, and pinnedRead is that count at the last PinnedBlocks.
	pinnedCount, pinnedRead int
	deletersRun             int
	// cascade is the handles still to let go because the value that had them was freed.
	cascade   []*Handle
	cascading bool
	// depth counts the deleters running inside each other. handlesBefore is the number of the last
	// handle made before the outermost began.
	depth         int
	handlesBefore uint64
}

// maxDepth is how far deleters may run inside each other before the rest take turns.
const maxDepth = 64

// postpone leaves a reset until the running deleter returns, if that is deep in others. So a long
// chain whose deleters each reset the next takes no more stack than a short one. New handles never
// wait, or a deleter that keeps making them would loop where it should reach a limit.
func (p *pointerTable) postpone(d *Handle) bool {
	wait := p.depth >= maxDepth && !p.cascading && d.number <= p.handlesBefore && d.kind != StrongHandle
	if wait {
		p.cascade = append(p.cascade, d)
	}
	return wait
}

// A Block is the control block of a counted value: the node that its handles hold.
type Block struct {
	Header
	heap    *Heap
	site    *Site
	holds   []Node
	deleter Node
	number  int
	bytes   int
	// inline is set when the value shares the block's allocation, and so outlasts its deleter.
	inline        bool
	unique        bool
	owners, weaks int
	// destroy calls the deleter and returns the value's own handles.
	destroy func() []*Handle
}

type typedBlock[T any] struct {
	Block
	value T
}

func newBlock[T any](h *Heap, r Resource[T], allocations int) *typedBlock[T] {
	stats := &h.pointers.stats
	stats.Values++
	stats.Allocations += allocations
	stats.Bytes += r.Bytes
	b := &typedBlock[T]{value: r.Value}
	b.Block = Block{heap: h, site: r.Site, holds: r.Holds, deleter: r.DeleteHolds, number: stats.Allocations, bytes: r.Bytes}
	b.destroy = func() []*Handle {
		var zero T
		b.value = zero
		if r.Delete != nil {
			h.pointers.deletersRun++
			r.Delete(r.Value)
		}
		if r.Fields == nil {
			return nil
		}
		return r.Fields(r.Value)
	}
	return b
}

// Number grows with each value made, so the lower of two is the older.
func (b *Block) Number() int { return b.number }

// Trace lists what the value and its deleter hold.
func (b *Block) Trace(t *Tracer) {
	holdAll(t, b.holds)
	if b.deleter != nil {
		t.Hold(b.deleter, deleterSlot)
	}
}

const deleterSlot = -1

// ViaDeleter leads from a counted value to its deleter.
const ViaDeleter Via = "deleter"

// Describe makes the block look like its value.
func (b *Block) Describe(slot int) Reference {
	if slot == deleterSlot {
		return Reference{Via: ViaDeleter, Site: b.site}
	}
	return Reference{Via: ViaPart}
}

// Identify gives the line that made the value.
func (b *Block) Identify() Identity {
	name := "shared value"
	if b.unique {
		name = "unique value"
	}
	return Identity{Kind: KindInternal, Name: name, Site: b.site, Bytes: b.bytes}
}

func (b *Block) dropOwner() {
	if b.owners--; b.owners > 0 {
		return
	}
	table := &b.heap.pointers
	table.stats.Values--
	if b.inline {
		table.stats.WeakPinnedBytes += b.bytes
	} else {
		table.stats.Bytes -= b.bytes
	}
	b.heap.Pin(b)
	// What the deleter itself resets is freed before it goes on, whatever led here.
	cascading, base := table.cascading, len(table.cascade)
	table.cascading = false
	if table.depth++; table.depth == 1 {
		table.handlesBefore = b.heap.handles.count
	}
	fields := b.destroy()
	table.depth--
	table.cascading = cascading
	b.heap.Unpin()
	b.destroy, b.holds, b.deleter = nil, nil, nil
	// The owners count as one weak pointer until the value is gone, as in C++.
	if b.dropWeak(); b.inline && b.weaks > 0 && b.bytes > 0 {
		table.notePinned(b)
	}
	table.release(base, fields)
}

func (b *Block) dropWeak() {
	if b.weaks--; b.weaks > 0 || b.unique {
		return
	}
	stats := &b.heap.pointers.stats
	stats.Blocks--
	if b.inline {
		stats.Bytes -= b.bytes
		stats.WeakPinnedBytes -= b.bytes
	}
}

// release resets the fields, and whatever was postponed from base on. It goes depth first without
// recursion, since a chain of values may be long.
func (p *pointerTable) release(base int, fields []*Handle) {
	for i := len(fields) - 1; i >= 0; i-- {
		p.cascade = append(p.cascade, fields[i])
	}
	if p.cascading {
		return
	}
	for len(p.cascade) > base {
		last := len(p.cascade) - 1
		next := p.cascade[last]
		p.cascade[last], p.cascade = nil, p.cascade[:last]
		p.cascading = true
		next.Reset()
		p.cascading = false
	}
}
