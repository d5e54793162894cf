package vm

import (
	"strings"

	"sandbox/lifetime"
)

// A table's slots: the metatable's, then three for each position.
const (
	metatableSlot = -1

	elementSlot = 0
	keySlot     = 1
	valueSlot   = 2
	slotKinds   = 3
)

type weakness uint8

const (
	strong   weakness = 0
	weakKeys weakness = 1 << iota
	weakValues
)

// weakness reads __mode.
func (t *Table) weakness() weakness {
	w := strong
	if t.metatable == nil || t.metatable.flags&hadMode == 0 {
		return w
	}
	mode, _ := AsString(t.metatable.get(&eventMode))
	if strings.Contains(mode, "k") {
		w |= weakKeys
	}
	if strings.Contains(mode, "v") {
		w |= weakValues
	}
	return w
}

// Weakness tells the collector of a change to __mode, or of metatable.
func (t *Table) Weakness() uint8 { return uint8(t.weakness()) }

// Trace lists the metatable, keys and values. The array and the entries are listed side by side,
// so that a change to the size of one does not move the other under a sliced trace.
func (t *Table) Trace(tracer *lifetime.Tracer) {
	weak := t.weakness()
	if weak != strong {
		tracer.ClearLater(t)
	}
	entries := t.entries
	from, to := tracer.Span(max(len(t.array), len(entries)))
	if t.metatable != nil && from == 0 {
		hold(tracer, t.metatable.Value(), metatableSlot)
	}
	for i := from; i < min(to, len(t.array)); i++ {
		if v := t.array[i].value; v.isReference() {
			list(tracer, NodeOf(v), i*slotKinds+elementSlot, weak&weakValues != 0)
		}
	}
	for i := from; i < min(to, len(entries)); i++ {
		e := &entries[i]
		if e.value.isNil() || !e.value.isReference() && !e.key.isReference() {
			continue
		}
		key, value := NodeOf(e.key), NodeOf(e.value)
		list(tracer, key, i*slotKinds+keySlot, weak&weakKeys != 0)
		if weak == weakKeys && key != nil && value != nil {
			tracer.HoldWhile(key, value, i*slotKinds+valueSlot)
		} else {
			list(tracer, value, i*slotKinds+valueSlot, weak&weakValues != 0)
		}
	}
}

func list(tracer *lifetime.Tracer, node lifetime.Node, slot int, weak bool) {
	switch {
	case node == nil:
	case weak:
		tracer.Observe(node, slot)
	default:
		tracer.Hold(node, slot)
	}
}

// ClearWeak removes the entries whose key or value is gone. Nothing moves: a script may be in pairs.
func (t *Table) ClearWeak(gone func(lifetime.Node) bool) {
	isGone := func(v Value) bool {
		node := NodeOf(v)
		return node != nil && gone(node)
	}
	for i := range t.array {
		if isGone(t.array[i].value) {
			t.array[i] = cell{}
		}
	}
	t.trimArray()
	for i := 0; i < len(t.entries); i++ {
		if e := &t.entries[i]; !e.value.isNil() && (isGone(e.key) || isGone(e.value)) {
			if isGone(e.key) {
				e.key = Nil // nothing can ask for it again, and Go may free it
			}
			t.removeEntry(i)
		}
	}
}

// Describe explains a reference that Trace listed.
func (t *Table) Describe(slot int) lifetime.Reference {
	if slot == metatableSlot {
		return lifetime.Reference{Via: lifetime.ViaMetatable, Site: t.metatableSite}
	}
	i := slot / slotKinds
	if slot%slotKinds == elementSlot {
		if i >= len(t.array) {
			return lifetime.Reference{Via: lifetime.ViaElement}
		}
		return lifetime.Reference{Via: lifetime.ViaElement, Name: label(Number(i + 1)), Site: t.array[i].site}
	}
	if i >= len(t.entries) {
		return lifetime.Reference{Via: lifetime.ViaElement}
	}
	e := &t.entries[i]
	name, isName := AsString(e.key)
	switch {
	case slot%slotKinds == keySlot:
		return lifetime.Reference{Via: lifetime.ViaKey, Name: label(e.key), Site: e.site}
	case !isName:
		return lifetime.Reference{Via: lifetime.ViaElement, Name: label(e.key), Site: e.site}
	case t.flags&isGlobals != 0:
		return lifetime.Reference{Via: lifetime.ViaGlobal, Name: name, Site: e.site}
	}
	return lifetime.Reference{Via: lifetime.ViaField, Name: name, Site: e.site}
}

// label shows a key that is not a string.
func label(k Value) string {
	if t, ok := AsTable(k); ok {
		if host, ok := t.Host().(interface{ Label() string }); ok {
			return "[" + host.Label() + "]"
		}
	}
	return "[" + k.String() + "]"
}

// Identify gives the line that made the table, or the mod whose globals it is.
func (t *Table) Identify() lifetime.Identity {
	if t.flags&isGlobals != 0 {
		return lifetime.Identity{Kind: lifetime.KindGlobals, Mod: t.site.Mod, Bytes: t.bytes()}
	}
	return lifetime.Identity{Kind: lifetime.KindTable, Site: t.site, Bytes: t.bytes()}
}

func (t *Table) weigh(c *census) {
	c.bytes += t.bytes()
	for i := range t.array {
		c.addString(t.array[i].value)
	}
	for i := range t.entries {
		c.addString(t.entries[i].key)
		c.addString(t.entries[i].value)
	}
}
