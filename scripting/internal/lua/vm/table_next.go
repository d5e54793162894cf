package vm

// Next returns the key and value after k, as Lua's next does: Nil starts the traversal. At its end,
// or if k is not in the table, they are Nil and ok is false.
func (t *Table) Next(k Value) (key, value Value, ok bool) {
	key, value, _, _ = t.next(k)
	return key, value, !key.isNil()
}

// next also returns how many holes it passed, and whether k is in the table.
func (t *Table) next(k Value) (key, value Value, skipped int, found bool) {
	if t.IsSealed() {
		return Nil, Nil, 0, true
	}
	inArray, inEntries, found := t.placeAfter(k)
	if !found {
		return Nil, Nil, 0, false
	}
	for i := inArray; i < len(t.array); i++ {
		if v := t.array[i].value; !v.isNil() {
			return number(float64(i + 1)), v, skipped, true
		}
		skipped++
	}
	i := t.nextLive(inEntries)
	skipped += i - max(inEntries, t.firstLive())
	if i < len(t.entries) {
		return t.entries[i].key, t.entries[i].read(), skipped, true
	}
	return Nil, Nil, skipped, true
}

// placeAfter says where in the array, and then where among the entries, to look for the key after k.
func (t *Table) placeAfter(k Value) (inArray, inEntries int, found bool) {
	if k.isNil() {
		return 0, 0, true
	}
	if t.cursor > 0 && t.entries[t.cursor-1].key == k {
		return len(t.array), int(t.cursor), true
	}
	prepared := keyOf(k)
	if prepared.index > 0 && int(prepared.index) <= len(t.array) {
		return int(prepared.index), 0, true
	}
	if i := t.findEntry(&prepared); i >= 0 {
		return len(t.array), i + 1, true
	}
	// The traversal may have removed k, and with it the end of the array or all the entries.
	return len(t.array), 0, prepared.index > 0 || t.flags&emptied != 0
}

// next is Lua's.
func (m *Machine) next(t *Table, k Value) (key, value Value) {
	key, value, skipped, found := t.next(k)
	if !found {
		m.Errorf("invalid key to 'next'")
	}
	if k.isString() {
		m.owe(len(k.text()) / bytesPerStep)
	}
	m.Spend(skipped / valuesPerStep)
	return key, value
}
