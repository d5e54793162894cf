package lifetime

import "iter"

// A Graph is a copy of a heap's references, for those who ask why something is alive. It is good
// until the heap changes or another Graph is made. Making one changes no outcome of a collection.
type Graph struct {
	heap  *Heap
	nodes []Node
	// The edges of vertex v are edges[first[v]:first[v+1]].
	first []EdgeID
	edges []Edge
	// skipMarked leaves out what the current marking has reached.
	skipMarked bool
	tracing    Vertex
	// numbered is set once Serial has been called.
	numbered bool
	// containers is filled by the first call of WouldClear.
	containers map[*Header]bool
}

// A Vertex is a node's number in a Graph, and an EdgeID an edge's.
type (
	Vertex int32
	EdgeID int32
)

// Every Graph starts with these vertices.
const (
	// RootsVertex holds the roots that can be blamed.
	RootsVertex Vertex = iota
	// StackVertex holds the running stack.
	StackVertex
	// HandlesVertex holds every handle that has not let go.
	HandlesVertex
)

// NoVertex and NoEdge stand for none.
const (
	NoVertex Vertex = -1
	NoEdge   EdgeID = -1
)

// An Edge is one reference.
type Edge struct {
	From, To Vertex
	// Key is NoVertex, or the vertex without which the edge holds nothing.
	Key  Vertex
	Weak bool
	Slot int
}

// Graph copies everything that the roots, the stack and the handles refer to, weakly or not.
func (h *Heap) Graph() *Graph {
	nodes, edges := h.tracer.nodes+h.tracer.nodes/8, h.tracer.references+h.tracer.references/8
	g := &Graph{heap: h, nodes: make([]Node, 0, nodes), first: make([]EdgeID, 0, nodes), edges: make([]Edge, 0, edges)}
	g.build(&h.roots, &h.stack, &h.handles)
	return g
}

func (g *Graph) build(starts ...Node) {
	for _, n := range starts {
		g.add(n)
	}
	g.traceAll(g)
}

// traceAll lists the references of every node, those that the recorder adds included.
func (g *Graph) traceAll(r recorder) {
	t := &Tracer{graph: r}
	for ; int(g.tracing) < len(g.nodes); g.tracing++ {
		g.first = append(g.first, EdgeID(len(g.edges)))
		g.nodes[g.tracing].Trace(t)
	}
	g.first = append(g.first, EdgeID(len(g.edges)))
}

func (g *Graph) add(n Node) Vertex {
	v, found := g.Find(n)
	if !found {
		v = Vertex(len(g.nodes))
		n.header().vertex = uint32(v)
		g.nodes = append(g.nodes, n)
	}
	return v
}

func (g *Graph) addEdge(target, key Node, slot int, weak bool) {
	if g.skipMarked && (weak || g.heap.isMarked(target)) {
		return
	}
	edge := Edge{From: g.tracing, To: g.add(target), Key: NoVertex, Weak: weak, Slot: slot}
	if key != nil && (!g.skipMarked || !g.heap.isMarked(key)) {
		edge.Key = g.add(key)
	}
	g.edges = append(g.edges, edge)
}

// Len returns the number of vertices.
func (g *Graph) Len() int { return len(g.nodes) }

// Node returns a vertex's node.
func (g *Graph) Node(v Vertex) Node { return g.nodes[v] }

// Object returns a vertex's object, or nil if it is another kind of node.
func (g *Graph) Object(v Vertex) *Object {
	if object, ok := g.nodes[v].(Managed); ok {
		return object.Lifetime()
	}
	return nil
}

// Find returns a node's vertex.
func (g *Graph) Find(n Node) (Vertex, bool) {
	h := n.header()
	if int(h.vertex) < len(g.nodes) && g.nodes[h.vertex].header() == h {
		return Vertex(h.vertex), true
	}
	return NoVertex, false
}

// Serial returns a number from 1 up that names the vertex's node in every Graph of the heap.
func (g *Graph) Serial(v Vertex) uint32 {
	heap := g.heap
	if !g.numbered {
		// Only the nodes that are still there keep their numbers, so that Go can free the rest.
		kept := make(map[*Header]uint32, len(g.nodes))
		for _, n := range g.nodes {
			if serial, has := heap.serials[n.header()]; has {
				kept[n.header()] = serial
			}
		}
		heap.serials, g.numbered = kept, true
	}
	h := g.nodes[v].header()
	if heap.serials[h] == 0 {
		heap.lastSerial++
		heap.serials[h] = heap.lastSerial
	}
	return heap.serials[h]
}

// Edges yields the references that a vertex holds.
func (g *Graph) Edges(v Vertex) iter.Seq2[EdgeID, Edge] {
	return func(yield func(EdgeID, Edge) bool) {
		for id := g.first[v]; id < g.first[v+1] && yield(id, g.edges[id]); id++ {
		}
	}
}

// Edge returns an edge.
func (g *Graph) Edge(id EdgeID) Edge { return g.edges[id] }

// Describe explains an edge.
func (g *Graph) Describe(id EdgeID) Reference {
	edge := g.edges[id]
	if edge.Slot == PartSlot {
		return Reference{Via: ViaPart}
	}
	return g.nodes[edge.From].Describe(edge.Slot)
}

// Recording reports whether references are being copied into a Graph. Only then do weak ones matter.
func (t *Tracer) Recording() bool { return t.graph != nil }
