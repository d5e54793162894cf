package vm

// maxIndexChain is how many __index or __newindex tables are followed, as in Lua.
const maxIndexChain = 100

// Index is Lua's v[key], with metamethods.
func (m *Machine) Index(v, key Value) Value {
	k := m.keyFor(key)
	return m.current.index(v, &k, noRegister)
}

// index reads from v, which came from the given register.
func (t *thread) index(v Value, k *key, register int32) Value {
	m := t.machine
	for range maxIndexChain {
		table, isTable := v.(*Table)
		if isTable {
			if c := table.find(k); c != nil && !isNil(c.value) && !table.sealed {
				return c.readInto(&m.numbers)
			}
			if table.indexed {
				return table.host.(Indexer).Index(k.value)
			}
			if table.metatable == nil {
				return Nil
			}
		}
		handler := m.metamethod(v, &eventIndex)
		if isNil(handler) {
			if !isTable {
				t.operandError("index", v, register)
			}
			return Nil
		}
		if _, ok := AsFunction(handler); ok {
			return m.Call1(handler, v, k.value)
		}
		v, register = handler, noRegister
		m.budget.clock++
	}
	m.Errorf("loop in gettable")
	return Nil
}

// setIndex stores into v, which came from the given register.
func (t *thread) setIndex(v Value, k *key, value Value, register int32, computedKey bool) {
	m := t.machine
	for range maxIndexChain {
		handler := m.metamethod(v, &eventNewIndex)
		if table, ok := v.(*Table); ok && (isNil(handler) || !isNil(table.get(k))) {
			m.rawSet(table, k, cell{value, m.siteHere(computedKey)})
			if !isNil(value) { // letting go must work even when memory is full
				m.Charge(0)
			}
			return
		}
		if isNil(handler) {
			t.operandError("index", v, register)
		}
		if _, ok := AsFunction(handler); ok {
			t.call(handler, []Value{v, k.value, value}, 0)
			return
		}
		v, register = handler, noRegister
		m.budget.clock++
	}
	m.Errorf("loop in settable")
}

// overwrite is the common store, of a plain value over another, which needs no site and no barrier.
// It reports false for any other.
func (t *Table) overwrite(k *key, value Value) bool {
	switch value.(type) {
	case Number, Bool, String:
		c := t.hinted(k)
		if c == nil {
			c = t.find(k)
		}
		if c == nil || t.sealed {
			return false
		}
		if isLink, stored := c.writeThrough(value); isLink {
			return stored
		}
		if !isNil(c.value) && t.watch != watchAllKeys {
			c.value = value
			return true
		}
	}
	return false
}

// hinted returns the cell in which a script sees a value for k, if that is where k's hint says.
func (t *Table) hinted(k *key) *cell {
	if uint(k.hint) < uint(len(t.hash.entries)) && !t.sealed {
		if e := &t.hash.entries[k.hint]; identical(&e.key, &k.value) && !isNil(e.value) {
			return &e.cell
		}
	}
	return nil
}
