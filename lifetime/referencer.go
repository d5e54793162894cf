package lifetime

import "slices"

// A Referencer is a root that says before each collection what it holds: Unreal's FGCObject.
type Referencer struct {
	Header
	heap   *Heap
	name   string
	site   *Site
	source Node
	list   func() []Node
	held   []Node
}

// SourceSlot is the slot of a referencer's source.
const SourceSlot = -1

// AddReferencer holds what list returns, and source, which is whatever list needs to work and may
// be nil. A collection that spans several slices calls list again before it ends.
func (h *Heap) AddReferencer(name string, site *Site, source Node, list func() []Node) *Referencer {
	r := &Referencer{heap: h, name: name, site: site, source: source, list: list}
	h.referencers.all = append(h.referencers.all, r)
	h.Barrier(r)
	return r
}

// KeptText returns the name, for a limit on memory to count.
func (r *Referencer) KeptText() string { return r.name }

// Cancel lets go of everything. A second call does nothing.
func (r *Referencer) Cancel() {
	if r.list == nil {
		return
	}
	r.source, r.list, r.held = nil, nil, nil
	set := &r.heap.referencers
	if set.cancelled++; set.cancelled > len(set.all)/2 {
		// A copy, since refresh may be going through the list.
		set.all = slices.DeleteFunc(slices.Clone(set.all), func(other *Referencer) bool { return other.list == nil })
		set.cancelled = 0
	}
}

// Trace lists the source and the latest list.
func (r *Referencer) Trace(t *Tracer) {
	if r.source != nil {
		t.Hold(r.source, SourceSlot)
	}
	holdAll(t, r.held)
}

// Describe gives the call that added the referencer as the site.
func (r *Referencer) Describe(slot int) Reference {
	if slot == SourceSlot {
		return Reference{Via: ViaFunction, Site: r.site}
	}
	return Reference{Via: ViaReferencer, Name: r.name, Site: r.site}
}

// Identify names the referencer.
func (r *Referencer) Identify() Identity {
	return Identity{Kind: KindInternal, Name: "referencer " + r.name, Site: r.site}
}

type referencers struct {
	Header
	all       []*Referencer
	cancelled int
}

func (s *referencers) refresh() {
	for _, r := range s.all {
		if r.list == nil {
			continue
		}
		if held := r.list(); r.list != nil {
			r.held = held
			r.heap.Retrace(r)
		}
	}
}

func (s *referencers) Trace(t *Tracer)        { holdAll(t, s.all) }
func (s *referencers) Describe(int) Reference { return Reference{Via: ViaRoot} }
func (s *referencers) Identify() Identity     { return Identity{Kind: KindInternal, Name: "referencers"} }
