package lifetime

// Walk visits, once each, the nodes that take up memory: all that the roots, the stack, the handles
// and the objects not yet collected refer to, weakly or not. Unlike a [Graph] it copies nothing, but
// like one it spoils any earlier Graph and changes no outcome of a collection.
func (h *Heap) Walk(visit func(Node)) {
	// No Graph has this many vertices, so the stamp is told apart from a place in one.
	const firstStamp = 1 << 31
	h.tracer.walks++
	w := &walk{stamp: firstStamp | h.tracer.walks}
	for _, start := range []Node{&h.roots, &h.stack, &h.handles} {
		w.add(start)
	}
	for object := range h.Objects() {
		w.add(object)
	}
	t := &Tracer{graph: w}
	for len(w.pending) > 0 {
		last := len(w.pending) - 1
		n := w.pending[last]
		w.pending = w.pending[:last]
		visit(n)
		n.Trace(t)
	}
}

type walk struct {
	stamp   uint32
	pending []Node
}

func (w *walk) add(n Node) {
	if h := n.header(); h.vertex != w.stamp {
		h.vertex = w.stamp
		w.pending = append(w.pending, n)
	}
}

func (w *walk) addEdge(target, _ Node, _ int, _ bool) { w.add(target) }
