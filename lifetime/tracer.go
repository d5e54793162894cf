package lifetime

// A Tracer receives the references that a node lists. A slot is any number by which the node can
// later [Node.Describe] the reference.
type Tracer struct {
	epoch uint32
	gray  []grayNode
	// backlog is what the barrier has queued. It waits until gray is empty, so that marking first
	// gets through the heap as it was, however fast it changes. From then on it is catchingUp.
	backlog    []grayNode
	catchingUp bool
	// work counts the references listed, which is what a slice is measured in.
	work int
	// nodes and references count what the last marking met. A Graph makes room for as many.
	nodes, references int
	// limit is the work at which the current slice ends.
	limit   int
	current grayNode

	weakHolders []tracedHolder
	// waiting maps each unmarked key to the values that it alone would keep alive.
	waiting map[*Header][]Node

	// graph is set when the references are being recorded, not marked.
	graph recorder
	// sliced is set if that happens in slices, as marking does.
	sliced bool
	// walks counts the calls of [Heap.Walk].
	walks uint32
}

// A recorder is told of each reference: a [Graph], a [Search] or a walk.
type recorder interface {
	addEdge(target, key Node, slot int, weak bool)
}

// grayNode is a marked node whose elements from next on are still to be listed.
type grayNode struct {
	node Node
	next int32
	// elements is how many it had at the last visit.
	elements int32
	// weakness is what the node's Weakness was when it was last added to weakHolders.
	weakness uint8
}

// A tracedHolder is a weak holder, with the Weakness that it had when it was traced.
type tracedHolder struct {
	WeakHolder
	weakness uint8
}

// Hold lists a strong reference. The target must not be nil.
func (t *Tracer) Hold(target Node, slot int) {
	if t.graph != nil {
		t.graph.addEdge(target, nil, slot, false)
		return
	}
	t.work++
	t.references++
	t.shade(target)
}

// Observe lists a weak reference. It holds nothing, but snapshots show it.
func (t *Tracer) Observe(target Node, slot int) {
	if t.graph != nil {
		t.graph.addEdge(target, nil, slot, true)
	}
	t.work++
}

// HoldWhile lists a reference that holds value only while something else holds key: an ephemeron.
func (t *Tracer) HoldWhile(key, value Node, slot int) {
	if t.graph != nil {
		t.graph.addEdge(value, key, slot, false)
		return
	}
	t.work++
	if h := key.header(); h.mark == t.epoch {
		t.shade(value)
	} else {
		t.waiting[h] = append(t.waiting[h], value)
	}
}

// ClearLater has holder's ClearWeak called when marking ends. Call it before Span.
func (t *Tracer) ClearLater(holder WeakHolder) {
	if weakness := holder.Weakness(); t.graph == nil && weakness != t.current.weakness {
		t.current.weakness = weakness
		t.weakHolders = append(t.weakHolders, tracedHolder{holder, weakness})
	}
}

// Span lets a node with very many elements be traced over several slices. Given their number, it
// returns the range to list now; Trace is called again for the rest. A Trace may call it once.
// A node that moves an element to a lower index must pass the element to [Heap.Barrier].
func (t *Tracer) Span(elements int) (from, to int) {
	from = min(int(t.current.next), elements)
	// A short span's nodes are still in the processor's cache when their turn comes.
	const longest = 256
	room := min(max(t.limit-t.work, 1), longest)
	if from > 0 {
		room += max(elements-int(t.current.elements), 0) // keep ahead of its growth
	}
	if t.graph != nil && !t.sliced || elements-from <= room {
		return from, elements
	}
	t.gray = append(t.gray, grayNode{t.current.node, int32(from + room), int32(elements), t.current.weakness})
	// Elements that hold nothing take time too.
	t.work += room / 2
	return from, from + room
}

func (t *Tracer) shade(n Node) {
	if h := n.header(); h.mark != t.epoch {
		h.mark = t.epoch
		t.gray = append(t.gray, grayNode{node: n})
	}
}

// drain traces gray nodes until none is left, which it reports, or the work reaches limit.
func (t *Tracer) drain(limit int) bool {
	t.limit = limit
	for len(t.gray) > 0 || len(t.backlog) > 0 {
		if t.work >= limit {
			return false
		}
		if len(t.gray) == 0 {
			t.gray, t.backlog, t.catchingUp = t.backlog, t.gray, true
		}
		t.work++
		t.nodes++
		last := len(t.gray) - 1
		t.current, t.gray[last] = t.gray[last], grayNode{}
		t.gray = t.gray[:last]
		if len(t.waiting) > 0 {
			t.releaseWaiting(t.current.node.header())
		}
		t.current.node.Trace(t)
	}
	t.current = grayNode{}
	return true
}

func (t *Tracer) releaseWaiting(key *Header) {
	for _, value := range t.waiting[key] {
		t.shade(value)
	}
	delete(t.waiting, key)
}

// restart unmarks everything, by taking a new epoch.
func (t *Tracer) restart() {
	t.epoch++
	t.nodes, t.references = 0, 0
	t.forget()
}

func (t *Tracer) forget() {
	clear(t.gray)
	clear(t.weakHolders)
	clear(t.waiting)
	clear(t.backlog)
	t.gray, t.backlog, t.weakHolders = t.gray[:0], t.backlog[:0], t.weakHolders[:0]
	t.catchingUp = false
}
