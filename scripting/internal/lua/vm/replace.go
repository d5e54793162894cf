package vm

import "sandbox/lifetime"

// Replace puts, in every captured variable, table value and metatable among the graph's nodes, what
// with maps the present value to. Its keys are objects. Sites stay as they are. It is how code is
// swapped under a running game, and the graph is of no use afterwards.
func (m *Machine) Replace(graph *lifetime.Graph, with map[Value]Value) {
	for v := range lifetime.Vertex(graph.Len()) {
		switch node := graph.Node(v).(type) {
		case *Variable:
			if replacement, ok := with[*node.value]; ok {
				*node.value = replacement
				m.barrier(replacement)
			}
		case *Table:
			m.replaceIn(node, with)
		}
	}
}

func (m *Machine) replaceIn(t *Table, with map[Value]Value) {
	for key, value := range t.All() {
		if replacement, ok := with[value]; ok {
			m.Restore(t, key, replacement, t.SiteOf(key))
		}
	}
	if metatable := t.Metatable(); metatable != nil {
		if replacement, ok := AsTable(with[metatable.Value()]); ok {
			m.SetMetatable(t, replacement)
		}
	}
}
