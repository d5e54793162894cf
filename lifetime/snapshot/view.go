package snapshot

import (
	"iter"

	"sandbox/lifetime"
)

// A view is a heap's graph as a person thinks of it: without garbage, with an object's parts inside
// the object, and with a function leading straight to what it captures.
type view struct {
	graph *lifetime.Graph
	// rooted is what the roots reach, and alive adds what only the stack or a handle does.
	rooted, alive *lifetime.Reach
	// shown lists the vertices that are nodes of the file, and ordinal gives their places in it.
	shown   []lifetime.Vertex
	ordinal []int32
	// byKey has the entries of weak-keyed tables, whose values their keys keep alive.
	byKey map[lifetime.Vertex][]lifetime.EdgeID
}

// The ordinals of vertices that are not shown.
const (
	garbage int32 = -1 - iota
	part
	variable
)

// A link is an edge of the view.
type link struct {
	// id is the edge that describes it.
	id       lifetime.EdgeID
	to       lifetime.Vertex
	strength strength
}

type strength uint8

const (
	strong strength = iota
	weak
	fromKey
)

func starts() []lifetime.Vertex {
	return []lifetime.Vertex{lifetime.RootsVertex, lifetime.StackVertex, lifetime.HandlesVertex}
}

func newView(g *lifetime.Graph) *view {
	v := &view{
		graph: g, rooted: g.NewReach(), alive: g.NewReach(),
		ordinal: make([]int32, g.Len()), byKey: map[lifetime.Vertex][]lifetime.EdgeID{},
	}
	v.rooted.From(lifetime.RootsVertex, nil)
	for _, start := range starts() {
		v.alive.From(start, nil)
	}
	shared := make([]bool, g.Len())
	for _, holder := range v.alive.Order {
		for id, edge := range g.Edges(holder) {
			shared[edge.To] = shared[edge.To] || id != v.alive.Parent(edge.To)
			if edge.Key != lifetime.NoVertex {
				shared[edge.Key] = true
				v.byKey[edge.Key] = append(v.byKey[edge.Key], id)
			}
		}
	}
	for vertex := range lifetime.Vertex(g.Len()) {
		switch parent := v.alive.Parent(vertex); {
		case !v.alive.Has(vertex):
			v.ordinal[vertex] = garbage
		case parent != lifetime.NoEdge && g.Edge(parent).Slot == lifetime.PartSlot && !shared[vertex]:
			v.ordinal[vertex] = part
		case g.Node(vertex).Identify().Kind == lifetime.KindVariable:
			v.ordinal[vertex] = variable
		default:
			v.shown = append(v.shown, vertex)
			v.ordinal[vertex] = int32(len(v.shown)) // the file's root is 0
		}
	}
	return v
}

// links yields a shown vertex's references, those of its parts included.
func (v *view) links(holder lifetime.Vertex) iter.Seq[link] {
	return func(yield func(link) bool) {
		// As in reports, a path from the roots says more than one from the stack or the list of handles.
		yields := !v.rooted.Has(holder) && v.graph.Node(holder).Identify().Kind == lifetime.KindInternal
		if !v.ownLinks(holder, yields, yield) {
			return
		}
		for _, id := range v.byKey[holder] {
			if !yield(link{id, v.graph.Edge(id).To, fromKey}) {
				return
			}
		}
	}
}

func (v *view) ownLinks(holder lifetime.Vertex, yieldsToRoots bool, yield func(link) bool) bool {
	for id, edge := range v.graph.Edges(holder) {
		l := link{id: id, to: edge.To}
		if v.ordinal[l.to] == variable {
			for id, value := range v.graph.Edges(l.to) {
				l.id, l.to = id, value.To
			}
		}
		if edge.Weak || edge.Key != lifetime.NoVertex || yieldsToRoots && v.rooted.Has(l.to) {
			l.strength = weak
		}
		if v.ordinal[l.to] == part && !v.ownLinks(l.to, yieldsToRoots, yield) || v.ordinal[l.to] > 0 && !yield(l) {
			return false
		}
	}
	return true
}

// bytes is the size of a vertex with its parts.
func (v *view) bytes(vertex lifetime.Vertex) int {
	size := v.graph.Node(vertex).Identify().Bytes
	for id, edge := range v.graph.Edges(vertex) {
		if v.ordinal[edge.To] == part || v.ordinal[edge.To] == variable && v.alive.Parent(edge.To) == id {
			size += v.bytes(edge.To)
		}
	}
	return size
}
