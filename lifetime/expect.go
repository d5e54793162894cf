package lifetime

import "slices"

// ExpectedGone is the reason of the death that [Heap.Expect] records.
const ExpectedGone = "expected gone"

// An expectation stands in for a node that should soon be collected. It is a dead object that
// nothing refers to and no count includes, and it lasts for as long as the node does.
type expectation struct {
	Object
	node  Node
	class string
}

// Identify describes the node as an object of the class that it was given.
func (e *expectation) Identify() Identity {
	id := e.node.Identify()
	switch {
	case e.class != "":
		id.Class = e.class
	case id.Kind != KindObject:
		id.Class = string(id.Kind)
	}
	if id.Kind != KindObject {
		id.Name = ""
	}
	return id
}

// expectations has the stand-ins in the order in which they were made, and by their nodes.
type expectations struct {
	list   []*expectation
	byNode map[*Header]*expectation
}

// Expect dooms any node without changing it, so that an audit blames whatever holds it past the
// grace. Reports give it that class or, if that is empty, its own class or kind. A second call for
// one node changes nothing.
func (h *Heap) Expect(n Node, class string, site *Site, frame int) {
	if h.expected.byNode[n.header()] != nil {
		return
	}
	if h.expected.byNode == nil {
		h.expected.byNode = map[*Header]*expectation{}
	}
	e, death := &expectation{node: n, class: class}, &Death{Site: site, Frame: frame, Reason: ExpectedGone}
	e.Object = Object{Header: Header{mark: h.tracer.epoch}, state: Dead, doom: death, death: death, self: e, heap: h}
	if object, ok := n.(Managed); ok {
		o := object.Lifetime()
		e.originSite, e.originFrame, e.id = o.originSite, o.originFrame, o.id
	}
	e.slot = h.takeSlot(&e.Object)
	h.expected.list, h.expected.byNode[n.header()] = append(h.expected.list, e), e
}

// reviewExpectations ends a marking: it forgets the nodes that were not reached, and counts the rest as doomed.
func (h *Heap) reviewExpectations() {
	h.expected.list = slices.DeleteFunc(h.expected.list, func(e *expectation) bool {
		if !h.isMarked(e.node) {
			delete(h.expected.byNode, e.node.header())
			h.freeSlot(e.slot)
			e.state = Collected
			return true
		}
		e.mark = h.tracer.epoch
		h.cycle.result.countDoomed(e.doom.Frame, e.doom.Frame >= h.NewDoomsFrom)
		return false
	})
}

// Doomed returns the object that says why a node is doomed, or nil if it is not. That is the node
// itself, or its stand-in if it is expected to be collected. A collected object that a finalizer
// stored holds nothing, and is not doomed.
func (h *Heap) Doomed(n Node) *Object {
	var own *Object
	if object, ok := n.(Managed); ok {
		if own = object.Lifetime(); own.doom == nil || own.State() == Collected {
			own = nil
		}
	}
	if len(h.expected.list) > 0 {
		if e := h.expected.byNode[n.header()]; e != nil && (own == nil || e.class != "") {
			return &e.Object
		}
	}
	return own
}

// Doomed is [Heap.Doomed] for a vertex.
func (g *Graph) Doomed(v Vertex) *Object { return g.heap.Doomed(g.nodes[v]) }

// Subject returns the node that o speaks for: the expected node if o is a stand-in, or else o's own.
func (o *Object) Subject() Node {
	if e, ok := o.self.(*expectation); ok {
		return e.node
	}
	return o.self
}
