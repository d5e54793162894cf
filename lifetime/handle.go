package lifetime

import (
	"cmp"
	"slices"
)

// A Handle keeps its target alive, as a root, until it lets go: on Reset or, at the latest, in the
// first collection that cannot reach the handle. So a handle that only its own target reaches never
// lets go. Strong references and counted pointers are built on it.
type Handle struct {
	Header
	heap   *Heap
	kind   HandleKind
	site   *Site
	target Node
	letGo  func()
	// number counts handles in the order in which they took hold; it is 0 when not holding.
	number uint64
	index  int
}

// HandleKind says what a handle is for. Reports print it.
type HandleKind string

// The kinds of handle.
const (
	StrongHandle HandleKind = "strong reference"
	SharedHandle HandleKind = "shared pointer"
	UniqueHandle HandleKind = "unique pointer"
	WeakHandle   HandleKind = "weak pointer"
	LoadHandle   HandleKind = "load handle"
)

// Hold makes the handle, which may be the zero Handle, keep target alive; nil keeps nothing. If
// letGo is not nil it is called once, when the handle lets go.
func (d *Handle) Hold(h *Heap, kind HandleKind, target Node, site *Site, letGo func()) {
	if letGo := d.detach(); letGo != nil {
		letGo()
	}
	h.handles.count++
	d.heap, d.kind, d.site, d.target, d.letGo = h, kind, site, target, letGo
	d.number, d.index = h.handles.count, len(h.handles.held)
	h.handles.held = append(h.handles.held, d)
	h.Retrace(d)
	h.markNew(d)
}

// Reset lets go. A second call does nothing.
func (d *Handle) Reset() {
	if d.IsHeld() && d.heap.pointers.postpone(d) {
		return
	}
	if letGo := d.detach(); letGo != nil {
		letGo()
	}
}

// detach lets go, and leaves it to the caller to act on that.
func (d *Handle) detach() (letGo func()) {
	if !d.IsHeld() {
		return nil
	}
	set := &d.heap.handles
	if d.target != nil && d.heap.isMarked(d) {
		set.markedReleases++
	}
	last := len(set.held) - 1
	set.held[d.index] = set.held[last]
	set.held[d.index].index = d.index
	set.held[last] = nil
	set.held = set.held[:last]
	letGo = d.letGo
	d.target, d.letGo, d.number = nil, nil, 0
	return letGo
}

// IsHeld reports whether the handle has taken hold and not let go.
func (d *Handle) IsHeld() bool { return d.number != 0 }

// Kind returns what the handle is for.
func (d *Handle) Kind() HandleKind { return d.kind }

// Target returns what the handle keeps alive, or nil.
func (d *Handle) Target() Node { return d.target }

// Trace lists the target.
func (d *Handle) Trace(t *Tracer) {
	if d.target != nil {
		t.Hold(d.target, 0)
	}
}

// Describe gives the call that took hold as the site.
func (d *Handle) Describe(int) Reference {
	return Reference{Via: ViaHandle, Name: string(d.kind), Site: d.site}
}

// Identify names the kind of handle.
func (d *Handle) Identify() Identity {
	return Identity{Kind: KindHandle, Name: string(d.kind), Site: d.site}
}

type handles struct {
	Header
	held  []*Handle
	count uint64
	// markedReleases counts the handles that let go of a target which marking had reached through them.
	markedReleases int
}

// heldAmong counts the handles that still hold, among the first so many that the heap made.
func (s *handles) heldAmong(first uint64) (held int) {
	for _, d := range s.held {
		if d.number <= first {
			held++
		}
	}
	return held
}

func (s *handles) Trace(t *Tracer)        { holdAll(t, s.held) }
func (s *handles) Describe(int) Reference { return Reference{Via: ViaRoot} }
func (s *handles) Identify() Identity     { return Identity{Kind: KindInternal, Name: "handles"} }

// releaseUnreachedHandles ends the marking. Of the handles that it did not reach, those on a cycle
// or held by one stay; the others let go, each before any that its target holds. The barrier is
// still on, so whatever a deleter stores is kept, handles included.
func (h *Heap) releaseUnreachedHandles() {
	unreached := &handles{}
	for _, d := range h.handles.held {
		if !h.isMarked(d) {
			unreached.held = append(unreached.held, d)
		}
	}
	if len(unreached.held) == 0 {
		return
	}
	slices.SortFunc(unreached.held, func(a, b *Handle) int { return cmp.Compare(a.number, b.number) })

	groups := h.groupHandles(unreached)
	for _, group := range groups {
		if group.cyclic {
			h.cycle.result.Cycles = append(h.cycle.result.Cycles, group.handles)
			h.tracer.shade(group.handles[0])
		}
	}
	h.finishTracing()

	deleters, releases := h.pointers.deletersRun, h.handles.markedReleases
	for _, group := range groups {
		if d := group.handles[0]; !h.isMarked(d) {
			d.Reset()
			h.finishTracing()
		}
	}
	// A deleter may have changed anything, and a freed value may have had a marked handle as a field.
	if h.pointers.deletersRun != deleters || h.handles.markedReleases != releases {
		h.cycle.deletersRan = true
		h.cycle.result.Cycles = nil // the next marking tells
	}
}

type handleGroup struct {
	handles []*Handle
	cyclic  bool
}

// groupHandles sorts handles into groups that reach each other, holders first.
func (h *Heap) groupHandles(unreached *handles) []handleGroup {
	g := &Graph{heap: h, skipMarked: true}
	g.build(unreached)
	// Edges from the start are in the handles' order, which tells a handle's vertex.
	byVertex := make(map[Vertex]*Handle, len(unreached.held))
	for _, edge := range g.Edges(0) {
		byVertex[edge.To] = unreached.held[edge.Slot]
	}
	groups := g.handleGroups(byVertex)
	if !slices.ContainsFunc(groups, func(group handleGroup) bool { return group.cyclic }) {
		return groups
	}
	// A deleter often captures the owner of its handle. That is no cycle, since the deleter can
	// still run, so its references only decide who goes first.
	rank := make(map[*Handle]int, len(unreached.held))
	for i, group := range groups {
		for _, d := range group.handles {
			rank[d] = i
		}
	}
	for i, edge := range g.edges {
		_, fromBlock := g.nodes[edge.From].(*Block)
		g.edges[i].Weak = fromBlock && edge.Slot == deleterSlot
	}
	groups = g.handleGroups(byVertex)
	slices.SortStableFunc(groups, func(a, b handleGroup) int { return cmp.Compare(rank[a.handles[0]], rank[b.handles[0]]) })
	return groups
}

func (g *Graph) handleGroups(byVertex map[Vertex]*Handle) (groups []handleGroup) {
	for _, component := range g.strongComponents(0) {
		group := handleGroup{cyclic: len(component) > 1}
		slices.Sort(component)
		for _, v := range component {
			if d := byVertex[v]; d != nil {
				group.handles = append(group.handles, d)
			}
		}
		if group.handles != nil {
			groups = append(groups, group)
		}
	}
	return groups
}
