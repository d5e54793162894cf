package lifetime

import (
	"math"
	"slices"
)

// Marking reports whether a collection is marking, which is when [Heap.Barrier] matters.
func (h *Heap) Marking() bool { return h.phase == marking }

// Barrier must be called with every node that is stored into another.
func (h *Heap) Barrier(stored Node) {
	if h.phase == marking && !h.isMarked(stored) {
		stored.header().mark = h.tracer.epoch
		h.Retrace(stored)
	}
}

// Retrace has a node traced again from its start, after a change that Barrier was not told of.
func (h *Heap) Retrace(n Node) {
	if h.phase == marking && h.isMarked(n) {
		h.tracer.backlog = append(h.tracer.backlog, grayNode{node: n})
	}
}

func (h *Heap) isMarked(n Node) bool { return n.header().mark == h.tracer.epoch }

func (h *Heap) beginMarking() {
	h.referencers.refresh()
	h.tracer.restart()
	h.phase = marking
	h.traceRoots()
}

// traceRoots queues the nodes that change with no barrier, marked already or not.
func (h *Heap) traceRoots() {
	for _, group := range [][]Node{{&h.roots, &h.stack}, h.roots.nodes, h.stack.threads} {
		for _, root := range group {
			if !h.isMarked(root) {
				h.tracer.shade(root)
			} else if h.cycle.interrupted && root != Node(&h.rootSet) { // it has a barrier, and may be long
				h.Retrace(root)
			}
		}
	}
}

func (h *Heap) mark() bool {
	t := &h.tracer
	if !t.drain(t.limit) {
		return false
	}
	if h.cycle.interrupted {
		h.referencers.refresh()
		h.traceRoots()
		h.retraceChangedHolders()
		if !t.drain(t.limit) {
			return false
		}
		h.verify()
	}
	h.releaseUnreachedHandles()
	gone := func(n Node) bool { return !h.isMarked(n) }
	for _, holder := range t.weakHolders {
		holder.ClearWeak(gone)
	}
	h.reviewExpectations()
	t.forget()
	return true
}

// retraceChangedHolders queues the weak holders that may now hold what they only observed.
func (h *Heap) retraceChangedHolders() {
	h.tracer.weakHolders = slices.DeleteFunc(h.tracer.weakHolders, func(traced tracedHolder) bool {
		changed := traced.Weakness() != traced.weakness
		if changed {
			h.Retrace(traced.WeakHolder)
		}
		return changed
	})
}

// finishTracing empties the queue, whatever the slice.
func (h *Heap) finishTracing() {
	limit := h.tracer.limit
	h.tracer.drain(math.MaxInt)
	h.tracer.limit = limit
}

func (h *Heap) verify() {
	if h.Verify == nil {
		return
	}
	g := h.Graph()
	reach := g.NewReach()
	reach.From(RootsVertex, nil)
	reach.From(StackVertex, nil)
	for _, v := range reach.Order {
		if n := g.Node(v); !h.isMarked(n) {
			h.Verify(n)
			h.tracer.shade(n)
			h.finishTracing()
		}
	}
}
