package vm

// Next returns the key and value after k, as Lua's next does: Nil starts the traversal. At its end,
// or if k is not in the table, they are Nil and ok is false.
func (t *Table) Next(k Value) (key, value Value, ok bool) {
	var numbers numberPage
	key, value, _ = t.next(k, &numbers)
	return orNil(key), value, key != nil && !isNil(key)
}

// next also returns how many holes it passed. The key is Go's nil if k is not in the table.
func (t *Table) next(k Value, numbers *numberPage) (key, value Value, skipped int) {
	if t.sealed {
		return Nil, Nil, 0
	}
	inArray, inHash, found := t.placeAfter(k)
	if !found {
		return nil, Nil, 0
	}
	for i := inArray; i < len(t.array); i++ {
		if v := t.array[i].value; !isNil(v) {
			return numbers.box(float64(i + 1)), v, skipped
		}
		skipped++
	}
	h := &t.hash
	i := h.nextLive(inHash)
	skipped += i - max(inHash, int(h.first))
	if i < len(h.entries) {
		return h.entries[i].key, h.entries[i].readInto(numbers), skipped
	}
	return Nil, Nil, skipped
}

// placeAfter says where in the array, and then where in the hash part, to look for the key after k.
func (t *Table) placeAfter(k Value) (inArray, inHash int, found bool) {
	h := &t.hash
	if isNil(k) {
		return 0, 0, true
	}
	if h.cursor > 0 && identical(&h.entries[h.cursor-1].key, &k) {
		return len(t.array), int(h.cursor), true
	}
	prepared := keyOf(k)
	if prepared.index > 0 && int(prepared.index) <= len(t.array) {
		return int(prepared.index), 0, true
	}
	if i := h.find(&prepared); i >= 0 {
		return len(t.array), i + 1, true
	}
	// The traversal may have removed k, and with it the end of the array or the whole hash part.
	return len(t.array), 0, prepared.index > 0 || h.emptied
}

// next is Lua's.
func (m *Machine) next(t *Table, k Value) (key, value Value) {
	key, value, skipped := t.next(k, &m.numbers)
	if key == nil {
		m.Errorf("invalid key to 'next'")
	}
	if s, ok := k.(String); ok {
		m.Spend(len(s) / bytesPerStep)
	}
	m.Spend(skipped / valuesPerStep)
	return key, value
}
