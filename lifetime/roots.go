package lifetime

import "slices"

// AddRoot makes a node a root. Paths prefer the roots that were added first.
func (h *Heap) AddRoot(n Node) {
	const builtIn = 2 // the root set and the referencers stay last
	h.roots.nodes = slices.Insert(h.roots.nodes, len(h.roots.nodes)-builtIn, n)
}

// RemoveRoot undoes [Heap.AddRoot].
func (h *Heap) RemoveRoot(n Node) {
	h.roots.nodes = slices.DeleteFunc(h.roots.nodes, func(root Node) bool { return root == n })
}

type roots struct {
	Header
	nodes []Node
}

func (r *roots) Trace(t *Tracer)        { holdAll(t, r.nodes) }
func (r *roots) Describe(int) Reference { return Reference{Via: ViaRoot} }
func (r *roots) Identify() Identity     { return Identity{Kind: KindInternal, Name: "roots"} }

// AddStack adds a node for good to the running stack, which keeps things alive but is never blamed.
func (h *Heap) AddStack(n Node) { h.stack.threads = append(h.stack.threads, n) }

// Pin puts a node on the running stack until the matching [Heap.Unpin]. Go code pins what it
// holds across a call that may collect.
func (h *Heap) Pin(n Node) { h.stack.pins = append(h.stack.pins, n) }

// Unpin undoes the latest Pin.
func (h *Heap) Unpin() {
	last := len(h.stack.pins) - 1
	h.stack.pins[last] = nil
	h.stack.pins = h.stack.pins[:last]
}

type stack struct {
	Header
	threads, pins []Node
}

func (s *stack) Trace(t *Tracer) {
	holdAll(t, s.threads)
	holdAll(t, s.pins)
}
func (s *stack) Describe(int) Reference { return Reference{Via: ViaStack} }
func (s *stack) Identify() Identity     { return Identity{Kind: KindInternal, Name: "running stack"} }

func holdAll[N Node](t *Tracer, nodes []N) {
	for i, n := range nodes {
		t.Hold(n, i)
	}
}

// AddToRootSet keeps an object from being collected. It can still die.
func (h *Heap) AddToRootSet(object Managed, site *Site) {
	o, set := object.Lifetime(), &h.rootSet
	if _, rooted := set.index[o]; rooted || o.State() == Collected {
		return
	}
	set.index[o] = len(set.entries)
	set.entries = append(set.entries, rootEntry{o, site})
	h.Barrier(object)
}

// MakePermanent puts an object in the root set for good.
func (h *Heap) MakePermanent(object Managed, site *Site) {
	h.AddToRootSet(object, site)
	object.Lifetime().permanent = true
}

// RemoveFromRootSet undoes AddToRootSet, unless the object is permanent.
func (h *Heap) RemoveFromRootSet(object Managed) {
	o, set := object.Lifetime(), &h.rootSet
	i, rooted := set.index[o]
	if !rooted || o.permanent {
		return
	}
	last := len(set.entries) - 1
	moved := set.entries[last]
	set.entries[i], set.index[moved.object] = moved, i
	set.entries[last] = rootEntry{}
	set.entries = set.entries[:last]
	delete(set.index, o)
	h.Barrier(moved.object.self)
}

// IsRooted reports whether an object is in the root set.
func (h *Heap) IsRooted(object Managed) bool {
	_, rooted := h.rootSet.index[object.Lifetime()]
	return rooted
}

type rootSet struct {
	Header
	entries []rootEntry
	index   map[*Object]int
}

type rootEntry struct {
	object *Object
	site   *Site
}

func (s *rootSet) Trace(t *Tracer) {
	for i, to := t.Span(len(s.entries)); i < to; i++ {
		t.Hold(s.entries[i].object.self, i)
	}
}

func (s *rootSet) Describe(slot int) Reference {
	entry := s.entries[slot]
	if entry.object.permanent {
		return Reference{Via: ViaPermanent, Site: entry.site}
	}
	return Reference{Via: ViaRootSet, Site: entry.site}
}

func (s *rootSet) Identify() Identity { return Identity{Kind: KindInternal, Name: "root set"} }
