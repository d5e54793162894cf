package lifetime

// A Heap is an object table and its collector.
type Heap struct {
	tracer  Tracer
	marking bool
}

// NewHeap returns an empty heap.
func NewHeap() *Heap { return &Heap{} }

// Marking reports whether a sliced collection is between its first and last slice of marking.
func (h *Heap) Marking() bool { return h.marking }

// Barrier must be called with every node that is stored into another.
func (h *Heap) Barrier(stored Node) {
	if h.marking {
		h.tracer.shade(stored)
	}
}

// Retrace has a node traced again from its start, after a change that Barrier was not told of.
func (h *Heap) Retrace(n Node) {
	if h.marking && n.header().mark == h.tracer.epoch {
		h.tracer.gray = append(h.tracer.gray, grayNode{node: n})
	}
}

// Graph is a copy of the heap's references.
type Graph struct{}

func (g *Graph) addEdge(Node, Node, int, bool) {}
