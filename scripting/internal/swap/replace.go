package swap

import (
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// replaceEverywhere gives each holder of a value its successor, and each function the old variables.
func (g *merge) replaceEverywhere() {
	var replace func(node lifetime.Node)
	replace = func(node lifetime.Node) {
		switch node := node.(type) {
		case *vm.Table:
			g.replaceIn(node)
		case *vm.Variable:
			if successor, ok := g.successor[vm.NodeOf(node.Get())]; ok {
				g.m.SetVariable(node, successor)
			}
		case *vm.Function:
			for _, variable := range node.Variables() {
				if old := g.oldVariable[variable]; old != nil {
					g.m.Rebind(node, variable, old)
				} else {
					replace(variable)
				}
			}
		case *actors.Registration:
			if handler, ok := node.Handler().(*object.Handler); ok {
				handler.Fn = g.current(handler.Fn)
				g.heap.Barrier(handler.Node())
			}
		}
	}
	for _, node := range slices.Collect(nodesOf(g.heap)) {
		replace(node)
	}
	// The graph lacks what only a successor led to.
	for _, f := range g.fresh.functions {
		replace(f)
	}
	for t := range g.fresh.tables {
		g.replaceIn(t)
	}
}

func (g *merge) replaceIn(t *vm.Table) {
	var stale []entry
	for key, value := range t.All() {
		if g.paired[vm.NodeOf(key)] || g.paired[vm.NodeOf(value)] {
			stale = append(stale, entry{key, value, t.SiteOf(key)})
		}
	}
	for _, e := range stale {
		key, value := g.current(e.key), g.current(e.value)
		if !vm.RawEqual(key, e.key) {
			g.m.SetByEngine(t, e.key, vm.Nil)
			if t.Get(key) != vm.Nil {
				continue
			}
		} else if vm.RawEqual(value, e.value) {
			continue
		}
		g.m.Restore(t, key, value, e.site)
	}
	if metatable, _ := vm.AsTable(g.current(valueOf(t.Metatable()))); metatable != t.Metatable() {
		g.m.SetMetatable(t, metatable)
	}
}
