package vm

// The elements that these functions move about keep their sites, and the Observer is not told of them.

// Insert is table.insert at position i.
func (m *Machine) Insert(t *Table, i int, value Value) {
	length := t.Len()
	if i >= 1 && i <= length && t.flags&(watchNew|watchAll) == 0 {
		m.Spend((length - i) / valuesPerStep)
		m.shift(t, length, length+1)
		if len(t.array) > length {
			copy(t.array[i:length], t.array[i-1:])
			m.barrierFrom(t, i)
			t.array[i-1] = cell{}
			length = i - 1
		} else {
			length-- // The array was dissolved.
		}
	}
	for from := length; from >= i; from-- {
		m.shift(t, from, from+1)
	}
	m.SetInt(t, i, value)
}

// Remove is table.remove at position i, and returns Nil if that is outside the sequence.
func (m *Machine) Remove(t *Table, i int) Value {
	length := t.Len()
	if i < 1 || i > length {
		return Nil
	}
	removed := t.array[i-1]
	if m.observer != nil {
		m.tellOfStore(t, number(float64(i)), cell{site: m.siteHere(true)}, removed.value)
	}
	if removed.value.isReference() {
		m.noteTaken(t, removed)
	}
	if t.flags&(watchNew|watchAll) != 0 {
		for ; i < length; i++ {
			m.shift(t, i+1, i)
		}
		m.put(t, length, cell{})
		return removed.value
	}
	if i < length {
		m.Spend((length - i) / valuesPerStep)
		copy(t.array[i-1:], t.array[i:])
		m.barrierFrom(t, i-1)
	}
	t.array[length-1] = cell{}
	t.trimArray()
	return removed.value
}

// Swap exchanges two elements.
func (m *Machine) Swap(t *Table, i, j int) {
	if n := uint(len(t.array)); uint(i-1) < n && uint(j-1) < n && t.flags&(sealed|watchNew|watchAll) == 0 {
		a, b := &t.array[i-1], &t.array[j-1]
		if !a.value.isNil() && !b.value.isNil() && !m.heap.Marking() {
			*a, *b = *b, *a
			return
		}
	}
	a, b := t.cellAt(i), t.cellAt(j)
	m.put(t, i, b)
	m.put(t, j, a)
}

// Shift copies an element to another position of its table.
func (m *Machine) Shift(t *Table, from, to int) { m.put(t, to, t.cellAt(from)) }

func (m *Machine) shift(t *Table, from, to int) {
	m.Spend(objectSteps)
	m.Shift(t, from, to)
}

func (t *Table) cellAt(i int) cell {
	return cell{t.GetInt(i), t.SiteOf(number(float64(i)))}
}

func (m *Machine) put(t *Table, i int, c cell) {
	if k := indexKey(i); m.admit(t, &k, &c) {
		m.store(t, &k, c)
	}
}

// barrierFrom passes shifted elements to the barrier, since a sliced trace may be among them.
func (m *Machine) barrierFrom(t *Table, position int) {
	if m.heap.Marking() {
		for _, c := range t.array[position:] {
			m.barrier(c.value)
		}
	}
}

// Empty is table.clear: it removes every key, and keeps the room that they took.
func (m *Machine) Empty(t *Table) {
	m.Spend((len(t.array) + len(t.entries)) / valuesPerStep)
	if m.observer != nil {
		for key, value := range t.All() {
			m.tellOfStore(t, key, cell{site: m.siteHere(true)}, value)
		}
	}
	clear(t.array)
	clear(t.entries)
	t.array, t.entries, t.live, t.cursor = t.array[:0], t.entries[:0], 0, 0
	t.keyBits, t.indexEntry, t.flags = 0, 0, t.flags&^traversed|emptied
	if t.flags&bucketed != 0 {
		clear(t.extras.buckets)
		t.extras.first = 0
	}
}
