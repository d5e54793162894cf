package vm

import "slices"

// A table's array grows only at its end, and is dissolved when it is mostly holes. So neither a large
// key nor the consumed front of a queue takes memory.

// smallArray is the most cells that are kept however few are used.
const smallArray = 64

// storeInArray stores under a key from 1 to one past the array's end.
func (m *Machine) storeInArray(t *Table, index int, c cell) {
	switch {
	case index <= len(t.array):
		t.array[index-1] = c
		if index == len(t.array) && c.value.isNil() {
			t.trimArray()
		}
	case c.value.isNil():
	case len(t.array) == cap(t.array) && t.mostlyHoles():
		m.dissolveArray(t)
		k := indexKey(index)
		m.store(t, &k, c)
	default:
		m.appendCell(t, c)
		m.absorbSequence(t)
	}
}

func (m *Machine) appendCell(t *Table, c cell) {
	if old := t.array; len(old) == cap(old) {
		room := roomFor(len(old))
		m.note((room - len(old)) * cellBytes)
		t.array = make([]cell, len(old), room)
		copy(t.array, old)
		if len(old) <= 4 {
			clear(old) // It may be part of the table's own allocation, and so stay in Go's memory.
		}
	}
	t.array = append(t.array, c)
}

// absorbSequence moves the keys that now continue the array out of the entries.
func (m *Machine) absorbSequence(t *Table) {
	for len(t.entries) > 0 {
		c := t.takeFromEntries(len(t.array) + 1)
		if c.value.isNil() {
			return
		}
		m.barrier(c.value)
		m.appendCell(t, c)
	}
}

// takeFromEntries removes an index's entry for good: next must not take it for the array's.
func (t *Table) takeFromEntries(index int) cell {
	k := indexKey(index)
	i := t.findEntry(&k)
	if i < 0 {
		return cell{}
	}
	c := t.entries[i].cell
	t.entries[i].key = Nil
	if !c.value.isNil() {
		t.removeEntry(i)
	}
	return c
}

func (t *Table) trimArray() {
	length := len(t.array)
	for length > 0 && t.array[length-1].value.isNil() {
		length--
	}
	t.array = t.array[:length]
	if cap(t.array) > smallArray && length < cap(t.array)/4 {
		t.array = append(make([]cell, 0, roomFor(length)), t.array...)
	}
}

func (t *Table) mostlyHoles() bool {
	if len(t.array) < smallArray {
		return false
	}
	used := 0
	for i := range t.array {
		if !t.array[i].value.isNil() {
			used++
		}
	}
	return used < len(t.array)/4
}

// dissolveArray moves all that follows the array's first hole to the entries.
func (m *Machine) dissolveArray(t *Table) {
	old := t.array
	hole := slices.IndexFunc(old, func(c cell) bool { return c.value.isNil() })
	t.array = slices.Clone(old[:hole])
	for i := hole; i < len(old); i++ {
		k := indexKey(i + 1)
		m.store(t, &k, old[i])
	}
}

// storeItem keeps a constructor's nils as holes in the array, so that #{1, nil, 3} is 3, as in Lua.
func (m *Machine) storeItem(t *Table, index int, c cell) {
	for len(t.array) < index {
		var keyed cell
		if len(t.entries) > 0 {
			keyed = t.takeFromEntries(len(t.array) + 1)
			m.barrier(keyed.value)
		}
		m.appendCell(t, keyed)
	}
	if m.observer != nil {
		c.site = m.tellOfStore(t, number(float64(index)), c, t.array[index-1].value)
	}
	m.barrier(c.value)
	t.array[index-1] = c
}
