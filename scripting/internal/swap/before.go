package swap

import (
	"iter"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// Before is the game's plain tables, classes and captured variables just before a file runs again. No
// collection may run while it is in use.
type Before struct {
	m    *vm.Machine
	heap *lifetime.Heap
	// order lists the tables as the heap does, so that no result depends on a map's order.
	order     []*vm.Table
	tables    map[*vm.Table]*contents
	variables map[*vm.Variable]vm.Value
}

// Remember copies what a run of a file might change.
func Remember(m *vm.Machine, heap *lifetime.Heap) *Before {
	b := &Before{m: m, heap: heap, tables: map[*vm.Table]*contents{}, variables: map[*vm.Variable]vm.Value{}}
	for node := range nodesOf(heap) {
		switch node := node.(type) {
		case *vm.Table:
			if object.InstanceOf(node.Value()) == nil {
				b.order, b.tables[node] = append(b.order, node), contentsOf(node)
			}
		case *vm.Variable:
			b.variables[node] = node.Get()
		}
	}
	return b
}

func nodesOf(heap *lifetime.Heap) iter.Seq[lifetime.Node] {
	return func(yield func(lifetime.Node) bool) {
		graph := heap.Graph()
		for v := range lifetime.Vertex(graph.Len()) {
			if !yield(graph.Node(v)) {
				return
			}
		}
	}
}

// Undo puts everything back, after a run that has failed.
func (b *Before) Undo() {
	for _, t := range b.order {
		was := b.tables[t]
		for _, key := range was.changedKeys(t) {
			e := was.find(key)
			b.m.Restore(t, key, e.value, e.site)
		}
		if t.Metatable() != was.metatable {
			b.m.SetMetatable(t, was.metatable)
		}
	}
	for variable, value := range b.variables {
		if !same(variable.Get(), value) {
			b.m.SetVariable(variable, value)
		}
	}
}
