package lifetime

// A Node is anything that the collector traces: an engine object, a Lua table, a closure.
// A type becomes one by embedding [Header] or [Object].
type Node interface {
	// Trace lists the node's references, in the same order on every run. It changes nothing.
	Trace(t *Tracer)
	// Describe explains the reference that Trace listed under slot. The collector never calls it.
	Describe(slot int) Reference
	// Identify says what the node is. The collector never calls it.
	Identify() Identity

	header() *Header
}

// Header is the collector's part of a node. Its zero value is ready to use.
type Header struct {
	mark   uint32 // the last collection that reached the node
	vertex uint32 // its place in the latest Graph
	// The first and the latest Search that reached the node; 0 is none.
	firstSearch, lastSearch uint16
}

func (h *Header) header() *Header { return h }

// A WeakHolder is a node with entries that do not keep their targets alive.
type WeakHolder interface {
	Node
	// Weakness says which of its references are weak, by any number but 0, which is none. It may
	// change with no barrier.
	Weakness() uint8
	// ClearWeak removes the entries that involve a node for which gone is true.
	ClearWeak(gone func(Node) bool)
}
