package vm

import "slices"

// Repair, sparse arrays: gopher-lua fills an array up to any integer key below 67 million, and keeps
// the consumed front of a queue. Ours grows only at its end, and is dissolved when mostly holes.

// smallArray is the most cells that are kept however few are used.
const smallArray = 64

// storeInArray stores under a key from 1 to one past the array's end.
func (m *Machine) storeInArray(t *Table, index int, c cell) {
	switch {
	case index <= len(t.array):
		t.array[index-1] = c
		if index == len(t.array) && isNil(c.value) {
			t.trimArray()
		}
	case isNil(c.value):
	case len(t.array) == cap(t.array) && t.mostlyHoles():
		m.dissolveArray(t)
		k := keyOf(Number(index))
		m.store(t, &k, c)
	default:
		m.appendCell(t, c)
		m.absorbSequence(t)
	}
}

func (m *Machine) appendCell(t *Table, c cell) {
	if len(t.array) == cap(t.array) {
		room := roomFor(len(t.array))
		m.note((room - len(t.array)) * cellBytes)
		t.array = append(make([]cell, 0, room), t.array...)
	}
	t.array = append(t.array, c)
}

// absorbSequence moves the keys that now continue the array out of the hash part.
func (m *Machine) absorbSequence(t *Table) {
	for len(t.hash.entries) > 0 {
		c := m.takeFromHash(t, len(t.array)+1)
		if isNil(c.value) {
			return
		}
		m.barrier(c.value)
		m.appendCell(t, c)
	}
}

// takeFromHash removes an index's entry for good: next must not take it for the array's.
func (m *Machine) takeFromHash(t *Table, index int) cell {
	i := t.hash.find(&key{value: m.numbers.box(float64(index)), index: int32(index)})
	if i < 0 {
		return cell{value: Nil}
	}
	c := t.hash.entries[i].cell
	t.hash.entries[i].key = nil
	if !isNil(c.value) {
		t.hash.remove(i)
	}
	return c
}

func (t *Table) trimArray() {
	length := len(t.array)
	for length > 0 && isNil(t.array[length-1].value) {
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
		if !isNil(t.array[i].value) {
			used++
		}
	}
	return used < len(t.array)/4
}

// dissolveArray moves all that follows the array's first hole to the hash part.
func (m *Machine) dissolveArray(t *Table) {
	old := t.array
	hole := slices.IndexFunc(old, func(c cell) bool { return isNil(c.value) })
	t.array = slices.Clone(old[:hole])
	for i := hole; i < len(old); i++ {
		k := keyOf(m.numbers.box(float64(i + 1)))
		m.store(t, &k, old[i])
	}
}

// Insert is table.insert at position i. The elements that it moves keep their sites.
func (m *Machine) Insert(t *Table, i int, value Value) {
	length := t.Len()
	if i >= 1 && i <= length && t.watch == watchNothing {
		m.Spend((length - i) / valuesPerStep)
		m.move(t, length, length+1)
		if len(t.array) > length {
			copy(t.array[i:length], t.array[i-1:])
			m.barrierFrom(t, i)
			length = i - 1
		} else {
			length-- // the array was dissolved
		}
	}
	for from := length; from >= i; from-- {
		m.move(t, from, from+1)
	}
	m.SetInt(t, i, value)
}

// Remove is table.remove at position i, and returns Nil if that is outside the sequence.
// The elements that it moves keep their sites.
func (m *Machine) Remove(t *Table, i int) Value {
	length := t.Len()
	if i < 1 || i > length {
		return Nil
	}
	removed := t.array[i-1].value
	if t.watch == watchNothing {
		m.Spend((length - i) / valuesPerStep)
		copy(t.array[i-1:], t.array[i:])
		m.barrierFrom(t, i-1)
		m.storeInArray(t, length, cell{value: Nil})
		return removed
	}
	for ; i < length; i++ {
		m.move(t, i+1, i)
	}
	m.SetInt(t, length, Nil)
	return removed
}

func (m *Machine) move(t *Table, from, to int) {
	m.Spend(objectSteps)
	source := m.numbers.box(float64(from))
	m.SetAt(t, m.numbers.box(float64(to)), t.Get(source), t.SiteOf(source))
}

// barrierFrom passes shifted elements to the barrier, since a sliced trace may be among them.
func (m *Machine) barrierFrom(t *Table, position int) {
	if m.heap.Marking() {
		for _, c := range t.array[position:] {
			m.barrier(c.value)
		}
	}
}
