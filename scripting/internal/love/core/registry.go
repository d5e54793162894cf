package core

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// Registered returns a value that holds a table for an object, but does not hold the object. Reports
// call it by the object's type, since it lasts until that is destroyed.
func (t *Thing) Registered(table *vm.Table) vm.Value {
	node := &registryNode{class: t.kind.name, table: table}
	t.game.Heap.Barrier(table.Node())
	return t.game.M.NewHostedUserdata(node, nil).Value()
}

type registryNode struct {
	lifetime.Header
	class string
	table *vm.Table
}

func (n *registryNode) TypeName() string { return n.class }

func (n *registryNode) Trace(tracer *lifetime.Tracer) { tracer.Hold(n.table.Node(), lifetime.PartSlot) }

func (*registryNode) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaPart}
}

func (n *registryNode) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindHandle, Class: n.class, Name: n.class}
}
