package lifetime

import "slices"

// strongComponents returns the groups of vertices that all reach each other, among those that
// start reaches. A group comes before every group that it holds. This is Tarjan's algorithm, with
// its own stack.
func (g *Graph) strongComponents(start Vertex) [][]Vertex {
	reach := g.NewReach()
	reach.From(start, nil)

	type visit struct {
		vertex Vertex
		next   EdgeID
		// base is where the vertex stands among the open ones.
		base int
	}
	const closed = int32(1<<31 - 1)
	var (
		visits     []visit
		open       []Vertex
		components [][]Vertex
		count      int32
		number     = make([]int32, g.Len())
		lowest     = make([]int32, g.Len())
	)
	enter := func(v Vertex) {
		count++
		number[v], lowest[v] = count, count
		visits = append(visits, visit{v, g.first[v+1], len(open)})
		open = append(open, v)
	}

	for enter(start); len(visits) > 0; {
		top := &visits[len(visits)-1]
		v := top.vertex
		// Edges go last to first, so that unrelated groups come out in the order listed.
		if top.next > g.first[v] {
			top.next--
			switch edge := g.edges[top.next]; {
			case edge.Weak || edge.Key != NoVertex && !reach.Has(edge.Key):
			case number[edge.To] == 0:
				enter(edge.To)
			default:
				lowest[v] = min(lowest[v], number[edge.To])
			}
			continue
		}
		if lowest[v] == number[v] {
			component := slices.Clone(open[top.base:])
			for _, member := range component {
				number[member] = closed
			}
			components, open = append(components, component), open[:top.base]
		}
		visits = visits[:len(visits)-1]
		if len(visits) > 0 {
			parent := visits[len(visits)-1].vertex
			lowest[parent] = min(lowest[parent], lowest[v])
		}
	}
	slices.Reverse(components)
	return components
}
