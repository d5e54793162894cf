package vm

import "math"

// set carries out a store into v, which came from the given register.
func (t *thread) set(f *frame, in *instruction, v Value, from register) {
	m, k, value := t.machine, t.key(f, in, in.b), *t.window(f).at(in.c)
	for range maxIndexChain {
		if v.isTable() {
			table := v.table()
			c := table.findAs(&k, in.constant != neither)
			present := c != nil && !c.value.isNil() && !table.IsSealed()
			if present || table.metatable == nil || table.metatable.get(&eventNewIndex).isNil() {
				m.assignInTable(in, table, &k, c, value)
				return
			}
		}
		handler := m.metamethod(v, &eventNewIndex)
		if handler.isNil() {
			t.operandError("index", v, from)
		}
		if handler.isFunction() {
			t.callHandler(destination{int32(t.free()), 0, toLua}, handler, v, k.value, value)
			return
		}
		v, from = handler, noRegister
		m.owe(1)
	}
	m.Errorf("loop in settable")
}

// setByKey is set for a key that is computed. Most are stored among the entries of a table that has
// nobody to ask, nothing to move and no need to grow much.
func (t *thread) setByKey(f *frame, in *instruction, r window) {
	m, v, keyValue, value := t.machine, *r.at(in.a), *r.at(in.b), *r.at(in.c)
	if v.isTable() && !value.isNil() && f.hasSiteFor(in) && !keyValue.isLongString() && isValidKey(keyValue) {
		table, k := v.table(), keyOf(keyValue)
		if table.takesNewKeys() && table.flags&(sealed|lent|robbed) == 0 && uint(k.index-1) > uint(len(table.array)) &&
			table.growthFor(&k) == 0 {
			i := table.findEntry(&k)
			if i >= 0 && !value.needsSite() && !table.entries[i].value.isNil() {
				table.entries[i].value = value
				return
			}
			m.barrier(value)
			m.storeInEntries(table, &k, i, cell{value, in.site})
			m.checkMemory()
			return
		}
	}
	t.set(f, in, v, in.a)
}

func isValidKey(v Value) bool { return !v.isNil() && (!v.isNumber() || !math.IsNaN(v.number())) }

// assignInTable is an instruction's store into a table. old is the key's cell, if it has one.
func (m *Machine) assignInTable(in *instruction, t *Table, k *key, old *cell, value Value) {
	present := old != nil && !old.value.isNil()
	if present && !value.isNil() && !value.needsSite() && !t.IsSealed() {
		// A plain value takes the place of another under the line that the cell has.
		if old.writeThrough(value) {
			return
		}
		if t.flags&watchAll == 0 && !old.value.isLink() {
			if m.observer != nil {
				m.tellOfStore(t, k.value, cell{value, m.siteHere(in.when)}, old.value)
			}
			old.value = value
			return
		}
	}
	c, moved := cell{value, in.site}, false
	if !m.current.topFrame().hasSiteFor(in) {
		c.site = m.siteHere(in.when)
	}
	if !in.k.isString() {
		if value.isReference() && t.flags&(lent|robbed) != 0 {
			if origin, ok := m.originOf(t, value, present); ok {
				c.site, moved = origin, true
			}
		} else if value.isNil() && present && k.index > 0 && old.value.isReference() {
			m.noteTaken(t, *old)
		}
	}
	if t.flags&hosted == 0 && m.observer == nil && old != nil && (k.index == 0 || int(k.index) <= len(t.array)) {
		m.store(t, k, c) // There is nothing to ask, and nothing to allocate.
		return
	}
	m.rawSet(t, k, c, moved)
	if !value.isNil() { // Letting go must work even when memory is full.
		m.checkMemory()
	}
}

// takesNewKeys reports whether a key can be added with no Host or metamethod to ask.
func (t *Table) takesNewKeys() bool {
	return t.flags&hosted == 0 && (t.metatable == nil || t.metatable.flags&hadNewIndex == 0)
}
