package vm

import (
	"math"

	"sandbox/lifetime"
)

// Set is Lua's rawset, at the running line.
func (m *Machine) Set(t *Table, key, value Value) { m.SetAt(t, key, value, m.siteHere(true)) }

// SetString is Set for a key that is a name, not something computed.
func (m *Machine) SetString(t *Table, s string, value Value) { m.SetAt(t, String(s), value, m.Here()) }

// SetInt is Set for an integer.
func (m *Machine) SetInt(t *Table, i int, value Value) { m.Set(t, m.numbers.box(float64(i)), value) }

// SetAt is Set, put down to the given line.
func (m *Machine) SetAt(t *Table, key, value Value, site *lifetime.Site) {
	k := m.keyFor(key)
	m.rawSet(t, &k, cell{orNil(value), site})
}

// Poke is the engine's own store. It has no site, does not ask the Host, and raises no error.
func (m *Machine) Poke(t *Table, key, value Value) {
	k := keyOf(key)
	m.store(t, &k, cell{value: orNil(value)})
}

// SetMetatable sets a table's metatable, or with nil removes it.
func (m *Machine) SetMetatable(t, metatable *Table) {
	t.metatable, t.metatableSite = metatable, m.Here()
	if metatable != nil {
		m.barrier(metatable)
	}
}

// rawSet is a script's store: the key is checked, the Host asked and the memory limit enforced.
func (m *Machine) rawSet(t *Table, k *key, c cell) {
	if isNil(k.value) {
		m.Errorf("table index is nil")
	}
	if n, ok := k.value.(Number); ok && math.IsNaN(float64(n)) {
		m.Errorf("table index is NaN")
	}
	if t.watch == watchAllKeys || t.watch == watchNewKeys && isNil(t.get(k)) || t.sealed && t.host != nil ||
		t.linked && t.linksKey(k) {
		if c.value = t.host.Store(k.value, c.value); c.value == nil {
			return
		}
	}
	if growth := t.growthFor(k); growth > 0 && !isNil(c.value) && t.find(k) == nil {
		// A big table is refused before it grows, since its old and new storage must both fit.
		m.Charge(growth)
		m.note(-growth)
	}
	m.store(t, k, c)
}

// growthFor is the size of the storage that a big table would allocate for k as a new key.
func (t *Table) growthFor(k *key) int {
	const big = 1024
	if int(k.index) == len(t.array)+1 {
		if len(t.array) >= big && len(t.array) == cap(t.array) {
			return roomFor(len(t.array)) * cellBytes
		}
	} else if h := &t.hash; h.live >= big && len(h.entries) == cap(h.entries) {
		return roomFor(int(h.live)) * entryBytes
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

// store is where every write to a table ends, but for overwrite's.
func (m *Machine) store(t *Table, k *key, c cell) {
	if t.unfilled {
		t.unfilled = false
		t.host.(FillWatcher).Filled()
	}
	m.barrier(c.value)
	if k.index > 0 && int(k.index) <= len(t.array)+1 {
		m.storeInArray(t, int(k.index), c)
		return
	}
	h := &t.hash
	i := h.find(k)
	switch present := i >= 0 && !isNil(h.entries[i].value); {
	case present && isNil(c.value):
		h.remove(i)
		if !h.traversed && h.mostlyRemoved() {
			m.resizeHash(t)
		}
	case present:
		if _, stored := h.entries[i].writeThrough(c.value); stored {
			return
		}
		if NodeOf(c.value) == nil && NodeOf(k.value) != nil {
			c.site = h.entries[i].site // the reference is the key, which the first store made
		}
		h.entries[i].cell = c
	case isNil(c.value):
	case i >= 0:
		m.barrier(k.value)
		h.revive(i, c)
	default:
		m.addEntry(t, k, c)
	}
}

func (m *Machine) addEntry(t *Table, k *key, c cell) {
	m.barrier(k.value)
	if h := &t.hash; len(h.entries) == cap(h.entries) || h.mostlyRemoved() {
		m.resizeHash(t)
	}
	t.hash.add(k, c)
	t.hadMode = t.hadMode || k.hash == eventMode.hash
}

func (m *Machine) resizeHash(t *Table) {
	h := &t.hash
	moves, before := int(h.live) < len(h.entries), t.bytes()
	h.resize(roomFor(int(h.live)))
	m.note(max(t.bytes()-before, 0))
	m.budget.clock += int64(h.live)
	if moves && m.heap.Marking() {
		// Entries may have moved into the part that a sliced trace has passed.
		for i := range h.entries {
			m.barrier(h.entries[i].key)
			m.barrier(h.entries[i].value)
		}
	}
}
