package lifetime

import "slices"

// A Reach is a breadth-first search of a Graph by the collector's rules: it ignores weak edges, and
// follows an ephemeron only once it has reached the key too.
type Reach struct {
	// Order lists the vertices reached so far, nearest first.
	Order []Vertex

	graph    *Graph
	reached  []bool
	parent   []EdgeID
	expanded int
	waiting  map[Vertex][]EdgeID
}

// NewReach returns a search that has reached nothing.
func (g *Graph) NewReach() *Reach {
	return &Reach{
		graph:   g,
		reached: make([]bool, g.Len()),
		parent:  make([]EdgeID, g.Len()),
		waiting: map[Vertex][]EdgeID{},
	}
}

// From adds what start reaches, and returns the vertices added. If follow is not nil, it is asked
// about every edge that holds a vertex not yet reached.
func (r *Reach) From(start Vertex, follow func(EdgeID, Edge) bool) []Vertex {
	before := len(r.Order)
	r.Add(start)
	r.Spread(follow)
	return r.Order[before:]
}

// Add counts a vertex as reached, without yet following its edges. It reports whether it is new.
func (r *Reach) Add(v Vertex) bool {
	if r.reached[v] {
		return false
	}
	r.reached[v], r.parent[v] = true, NoEdge
	r.Order = append(r.Order, v)
	return true
}

// Spread follows the edges of every vertex that was added, as From does.
func (r *Reach) Spread(follow func(EdgeID, Edge) bool) {
	for ; r.expanded < len(r.Order); r.expanded++ {
		v := r.Order[r.expanded]
		if len(r.waiting) > 0 {
			for _, id := range r.waiting[v] {
				r.cross(id, follow)
			}
			delete(r.waiting, v)
		}
		if id := r.parent[v]; id == NoEdge || r.graph.edges[id].Slot != PartSlot {
			r.expand(v, follow)
		}
	}
}

// Cross follows an edge that an earlier search refused. Its holder must have been reached.
func (r *Reach) Cross(id EdgeID, follow func(EdgeID, Edge) bool) {
	if edge := r.graph.edges[id]; r.Add(edge.To) {
		r.parent[edge.To] = id
		if edge.Slot == PartSlot {
			r.expand(edge.To, follow) // a part is no further away than its holder
		}
	}
}

func (r *Reach) expand(v Vertex, follow func(EdgeID, Edge) bool) {
	for id, edge := range r.graph.Edges(v) {
		switch {
		case edge.Weak:
		case edge.Key != NoVertex && !r.reached[edge.Key]:
			r.waiting[edge.Key] = append(r.waiting[edge.Key], id)
		default:
			r.cross(id, follow)
		}
	}
}

func (r *Reach) cross(id EdgeID, follow func(EdgeID, Edge) bool) {
	edge := r.graph.edges[id]
	if r.reached[edge.To] || follow != nil && !follow(id, edge) {
		return
	}
	r.Cross(id, follow)
}

// Has reports whether v has been reached.
func (r *Reach) Has(v Vertex) bool { return r.reached[v] }

// Parent returns the edge by which v was reached, or NoEdge for a start.
func (r *Reach) Parent(v Vertex) EdgeID { return r.parent[v] }

// PathTo returns the edges of a shortest path from a start to v, which must have been reached.
func (r *Reach) PathTo(v Vertex) []EdgeID {
	var path []EdgeID
	for id := r.parent[v]; id != NoEdge; id = r.parent[r.graph.edges[id].From] {
		path = append(path, id)
	}
	slices.Reverse(path)
	return path
}
