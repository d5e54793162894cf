package core

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A Holder keeps values alive under names, as LÖVE's own code does. The line that is running is noted
// as the one that stored each.
type Holder struct {
	m *vm.Machine
	// table is nil until something is kept.
	table *vm.Table
	// owner is nil for what the game itself holds.
	owner *Thing
}

func (h *Holder) fields() *vm.Table {
	if h.table == nil {
		h.table = h.m.NewTable(0, 2)
		h.owner.game.Heap.Barrier(h.table.Node())
	}
	return h.table
}

// KeepValue holds a script's value, such as user data or a callback. Nil lets go.
func (h *Holder) KeepValue(name string, v vm.Value) {
	if v != vm.Nil || h.table != nil {
		h.m.SetString(h.fields(), name, v)
	}
}

// KeptValue returns what [Holder.KeepValue] stored.
func (h *Holder) KeptValue(name string) vm.Value {
	if h.table == nil {
		return vm.Nil
	}
	return h.table.GetString(name)
}

// Keep holds an object, which goes on working for its holder even if the script releases it.
func (h *Holder) Keep(name string, o Object) { h.KeepValue(name, o.Base().anchorValue()) }

// Drop lets go of what is kept under a name.
func (h *Holder) Drop(name string) { h.KeepValue(name, vm.Nil) }

// Table returns the table that is kept under a name, which it makes if need be.
func (h *Holder) Table(name string) *vm.Table {
	t, ok := object.PlainTable(h.KeptValue(name))
	if !ok {
		t = h.m.NewTable(0, 0)
		h.KeepValue(name, t.Value())
	}
	return t
}

// Add holds an object as one of a set, such as the bodies of a world.
func (h *Holder) Add(set string, o Object) {
	h.m.Set(h.Table(set), vm.Number(float64(o.Base().id)), o.Base().anchorValue())
}

// Remove takes an object out of a set.
func (h *Holder) Remove(set string, o Object) {
	if t, ok := object.PlainTable(h.KeptValue(set)); ok {
		h.m.Set(t, vm.Number(float64(o.Base().id)), vm.Nil)
	}
}

// VisitSite visits the line that stored a set's entry for an object, if there is one.
func (h *Holder) VisitSite(set string, o Object, visit func(*lifetime.Site)) {
	key := vm.Number(float64(o.Base().id))
	if t, ok := object.PlainTable(h.KeptValue(set)); ok && t.Get(key) != vm.Nil && t.SiteOf(key) != nil {
		visit(t.SiteOf(key))
	}
}
