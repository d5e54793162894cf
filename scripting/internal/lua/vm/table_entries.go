package vm

import "sandbox/lifetime"

// An EntryVisitor is given an entry that holds its value. The target is the value's node, or else the
// key's, or nil. Describe explains the slot even then. The length is that of a string, and otherwise -1.
// The site of a string of 16 bytes or more is the line that last stored it.
type EntryVisitor = func(site *lifetime.Site, target lifetime.Node, slot, length int)

// Entries visits each entry, but for those that a collection could take out of a weak table.
func (t *Table) Entries(visit EntryVisitor) {
	weak := t.weakness()
	for i, c := range t.array {
		if !c.value.isNil() && (weak&weakValues == 0 || !c.value.isReference()) {
			visit(c.site, NodeOf(c.value), i*slotKinds+elementSlot, stringLength(c.value))
		}
	}
	for i := range t.entries {
		switch e := &t.entries[i]; {
		case e.value.isNil(), weak&weakValues != 0 && e.value.isReference(), weak&weakKeys != 0 && e.key.isReference():
		case e.key.isReference() && !e.value.isReference():
			visit(e.site, NodeOf(e.key), i*slotKinds+keySlot, stringLength(e.value))
		default:
			visit(e.site, NodeOf(e.value), i*slotKinds+valueSlot, stringLength(e.value))
		}
	}
}

func stringLength(v Value) int {
	if v.isString() {
		return len(v.text())
	}
	return -1
}
