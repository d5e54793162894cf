package vm

import (
	"math"

	"sandbox/lifetime"
)

// Set is Lua's rawset, at the running line.
func (m *Machine) Set(t *Table, key, value Value) { m.SetAt(t, key, value, m.siteHere(true)) }

// SetString is Set for a key that is a name, not something computed.
func (m *Machine) SetString(t *Table, s string, value Value) { m.SetAt(t, text(s), value, m.Here()) }

// SetInt is Set for an integer.
func (m *Machine) SetInt(t *Table, i int, value Value) {
	c := cell{value, m.siteHere(true)}
	if i == len(t.array)+1 && i <= cap(t.array) && len(t.entries) == 0 && t.flags&hosted == 0 && m.observer == nil && !value.isNil() {
		m.barrier(value)
		t.array = append(t.array, c)
		return
	}
	k := indexKey(i)
	m.rawSet(t, &k, c, false)
}

// SetAt is Set, put down to the given line.
func (m *Machine) SetAt(t *Table, key, value Value, site *lifetime.Site) {
	k := m.keyFor(key)
	m.rawSet(t, &k, cell{value, site}, false)
}

// SetByEngine is the engine's own store. It has no site, does not ask the Host, and raises no error.
func (m *Machine) SetByEngine(t *Table, key, value Value) { m.Restore(t, key, value, nil) }

// Restore is SetByEngine for a value that a script stored at site.
func (m *Machine) Restore(t *Table, key, value Value, site *lifetime.Site) {
	k := keyOf(key)
	m.store(t, &k, cell{value, site})
}

// SetMetatable sets a table's metatable, or with nil removes it.
func (m *Machine) SetMetatable(t, metatable *Table) {
	t.metatable, t.metatableSite = metatable, m.Here()
	if metatable != nil {
		m.barrier(metatable.Value())
	}
}

// rawSet is a script's store. If it moves an element within the table, c has the element's old site.
func (m *Machine) rawSet(t *Table, k *key, c cell, moved bool) {
	if !m.admit(t, k, &c) {
		return
	}
	if m.observer != nil {
		if moved {
			m.tellOfStore(t, k.value, cell{c.value, m.siteHere(true)}, t.get(k))
		} else {
			c.site = m.tellOfStore(t, k.value, c, t.get(k))
		}
	}
	m.store(t, k, c)
}

// admit checks the key, asks the Host and enforces the memory limit. It reports whether to store c,
// whose value the Host may have changed.
func (m *Machine) admit(t *Table, k *key, c *cell) bool {
	if k.value.isNil() {
		m.Errorf("table index is nil")
	}
	if k.value.isNumber() && math.IsNaN(k.value.number()) {
		m.Errorf("table index is NaN")
	}
	if t.flags&hosted != 0 && t.hostDecides(k) {
		var stores bool
		if c.value, stores = t.host().Store(k.value, c.value); !stores {
			return false
		}
	}
	if growth := t.growthFor(k); growth > 0 && !c.value.isNil() && t.find(k) == nil {
		// A big table is refused before it grows, since its old and new storage must both fit.
		m.requireRoom(growth)
	}
	return true
}

func (t *Table) hostDecides(k *key) bool {
	if t.flags&(watchAll|sealed) != 0 {
		return true
	}
	c := t.find(k)
	if c == nil || c.value.isNil() {
		return t.flags&watchNew != 0
	}
	return c.value.isLink()
}

// growthFor is the size of the storage that a big table would allocate for k as a new key.
func (t *Table) growthFor(k *key) int {
	const big = 1024
	if int(k.index) == len(t.array)+1 {
		if len(t.array) >= big && len(t.array) == cap(t.array) {
			return roomFor(len(t.array)) * cellBytes
		}
	} else if t.live >= big && len(t.entries) == cap(t.entries) {
		return roomFor(int(t.live)) * entryBytes
	}
	return 0
}

// roomFor is the capacity to give that many elements when they have run out of room.
func roomFor(elements int) int {
	if elements >= 1<<16 {
		return elements + elements/2
	}
	return max(2*elements, 4)
}

// store is where every write to a table ends, but for the common ones that the loop makes itself.
func (m *Machine) store(t *Table, k *key, c cell) {
	if t.flags&unfilled != 0 {
		t.flags &^= unfilled
		t.host().(FillWatcher).Filled()
	}
	m.barrier(c.value)
	if k.index > 0 && int(k.index) <= len(t.array)+1 {
		m.storeInArray(t, int(k.index), c)
	} else {
		m.storeInEntries(t, k, t.findEntry(k), c)
	}
}

// storeInEntries stores under a key whose entry is at i, or which has none if that is -1.
func (m *Machine) storeInEntries(t *Table, k *key, i int, c cell) {
	switch present := i >= 0 && !t.entries[i].value.isNil(); {
	case present && c.value.isNil():
		t.removeEntry(i)
		if t.flags&traversed == 0 && t.mostlyRemoved() {
			m.makeRoomInEntries(t)
		}
	case present:
		e := &t.entries[i]
		if e.writeThrough(c.value) {
			return
		}
		if !c.value.isReference() && k.value.isReference() {
			c.site = e.site // The reference is the key, which the first store made.
		}
		e.cell = c
	case c.value.isNil():
	case i >= 0:
		m.barrier(k.value)
		t.reviveEntry(i, c)
	default:
		m.barrier(k.value)
		if len(t.entries) == cap(t.entries) || t.mostlyRemoved() {
			m.makeRoomInEntries(t)
		}
		t.appendEntry(k, c)
	}
}

func (m *Machine) makeRoomInEntries(t *Table) {
	moves, before := int(t.live) < len(t.entries), t.bytes()
	t.resizeEntries(roomFor(int(t.live)))
	m.note(max(t.bytes()-before, 0))
	m.owe(int(t.live))
	if moves && m.heap.Marking() {
		// Entries may have moved into the part that a sliced trace has passed.
		for i := range t.entries {
			m.barrier(t.entries[i].key)
			m.barrier(t.entries[i].value)
		}
	}
}
