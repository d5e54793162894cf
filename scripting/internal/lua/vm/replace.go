package vm

import "sandbox/lifetime"

// Replace puts, in every captured variable, table value and metatable among the graph's nodes, what
// with maps the present value to. Sites stay as they are. It is how code is swapped under a running
// game, and the graph is of no use afterwards.
func (m *Machine) Replace(graph *lifetime.Graph, with map[Value]Value) {
	for v := range lifetime.Vertex(graph.Len()) {
		switch node := graph.Node(v).(type) {
		case *variable:
			if replacement, ok := with[node.public().Value()]; ok {
				node.public().SetValue(replacement)
				m.heap.Barrier(NodeOf(replacement))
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
		if replacement, ok := with[metatable].(*Table); ok {
			m.SetMetatable(t, replacement)
		}
	}
}

// Result returns the last value that the call has pushed.
func (c *Call) Result() Value { return c.thread.reg.array[c.thread.reg.top-1] }

// Restore is Poke for a value that a script stored at site.
func (m *Machine) Restore(t *Table, key, value Value, site *lifetime.Site) {
	k := keyOf(key)
	m.store(t, &k, cell{orNil(value), site})
}
