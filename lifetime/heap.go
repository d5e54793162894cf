package lifetime

import (
	"iter"
	"time"

	"sandbox/internal/grow"
)

// A Heap is an object table and its collector.
type Heap struct {
	// OnCreate, if set, is called when an object has been added.
	OnCreate func(Managed)
	// OnDelete, if set, is called for each collected object, after every FinishDestroy of its
	// collection.
	OnDelete func(Managed)
	// OnKill, if set, is called when an object has died.
	OnKill func(Managed)
	// OnPause, if set, is told when a full collection or a slice begins, and when it ends.
	OnPause func(begins bool)
	// Verify, if set, has each sliced marking compared with a full one. It is called with every
	// node that the slices missed, which is then marked.
	Verify func(missed Node)
	// NewDoomsFrom is the frame from which a [Collection] counts a doom as new.
	NewDoomsFrom int

	slots     []slot
	freeSlots []uint32
	// objects is in the order of creation. A sweep in progress leaves a gap of nils in it.
	objects []*Object
	stats   Stats

	roots       roots
	rootSet     rootSet
	referencers referencers
	stack       stack
	handles     handles
	holders     []PropertyHolder
	pointers    pointerTable
	expected    expectations

	tracer     Tracer
	phase      phase
	cycle      cycle
	collecting bool
	// serials has the numbers that the last Graph to be asked gave its nodes.
	serials    map[*Header]uint32
	lastSerial uint32
	// searches counts the searches that have begun.
	searches  int
	searching bool
}

// A slot's generation grows each time that it is freed, so an old reference never matches it.
type slot struct {
	object     *Object
	generation uint32
}

// Stats counts a heap's objects and collections.
type Stats struct {
	// Live and Dead count the objects not yet collected, and Peak is the most that they came to.
	Live, Dead, Peak int
	// Created counts every object ever added, and Collections the finished collections.
	Created, Collections int
	// Work is the references that all collections have traced, and their sweeps' cost in that unit.
	Work int
	// A pause is a full collection or one slice.
	LastPause, LongestPause time.Duration
}

// NewHeap returns an empty heap.
func NewHeap() *Heap {
	h := &Heap{}
	h.tracer.waiting = map[*Header][]Node{}
	h.rootSet.index = map[*Object]int{}
	h.roots.nodes = []Node{&h.rootSet, &h.referencers}
	return h
}

// Add puts a new object in the table, live. Its outer is nil or an object not yet collected.
func (h *Heap) Add(object, outer Managed, origin Origin) {
	h.stats.Created++
	h.stats.Live++
	h.stats.Peak = max(h.stats.Peak, h.stats.Live+h.stats.Dead)

	o := object.Lifetime()
	o.heap, o.self, o.id = h, object, uint64(h.stats.Created)
	o.originSite, o.originFrame = origin.Site, int32(origin.Frame)
	o.slot = h.takeSlot(o)
	h.objects = grow.Append(h.objects, o)
	if outer != nil {
		o.joinOuter(outer.Lifetime())
		if doom := o.outer.doom; doom != nil {
			// Its grace starts now, not at a death that it did not live to see.
			o.doom = &Death{doom.Site, origin.Frame, doom.Reason}
		}
	}
	h.markNew(object)
	if h.OnCreate != nil {
		h.OnCreate(object)
	}
}

// markNew spares a node made during a collection from that collection.
func (h *Heap) markNew(n Node) {
	if h.phase >= condemning {
		n.header().mark = h.tracer.epoch
	}
	h.Barrier(n)
}

func (h *Heap) takeSlot(o *Object) uint32 {
	if last := len(h.freeSlots) - 1; last >= 0 {
		index := h.freeSlots[last]
		h.freeSlots = h.freeSlots[:last]
		h.slots[index].object = o
		return index
	}
	h.slots = grow.Append(h.slots, slot{object: o})
	return uint32(len(h.slots) - 1)
}

func (h *Heap) freeSlot(index uint32) {
	h.slots[index] = slot{generation: h.slots[index].generation + 1}
	h.freeSlots = grow.Append(h.freeSlots, index)
}

// Objects yields the objects not yet collected, dead ones included, oldest first. The caller must
// not collect meanwhile.
func (h *Heap) Objects() iter.Seq[Managed] {
	return func(yield func(Managed) bool) {
		for _, o := range h.objects {
			if o != nil && o.State() != Collected && !yield(o.self) {
				return
			}
		}
	}
}

// Stats returns the counts as they are now.
func (h *Heap) Stats() Stats { return h.stats }
