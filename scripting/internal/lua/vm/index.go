package vm

// maxIndexChain is how many __index or __newindex tables are followed, as in Lua.
const maxIndexChain = 100

// Index is Lua's v[key], with metamethods.
func (m *Machine) Index(v, key Value) Value {
	k := m.keyFor(key)
	found, holder, isHandler := m.current.lookUp(v, &k, noRegister, false)
	if isHandler {
		return m.Call1(found, holder, key)
	}
	return found
}

// key returns the key of a read or a store, which is its constant or else is in that register.
func (t *thread) key(f *frame, in *instruction, r register) key {
	switch {
	case in.constant == neither:
		return t.machine.keyFor(*t.window(f).at(r))
	case in.k.isString():
		return key{value: in.k, hash: in.hash}
	}
	return key{value: in.k, index: in.n}
}

// get carries out a read of v, which came from the given register.
func (t *thread) get(f *frame, in *instruction, v Value, from register) {
	k, result := t.key(f, in, in.c), f.place(in.a)
	if in.op == opGetToMove {
		t.machine.mayMove(in, v, &k)
	}
	found, holder, isHandler := t.lookUp(v, &k, from, in.constant != neither)
	if isHandler {
		t.callHandler(destination{int32(result), 1, toLua}, found, holder, k.value)
	} else {
		t.stack[result] = found
	}
}

// getByKey is get for a key that is computed. Most are read from a table that has them, or has no metatable.
func (t *thread) getByKey(f *frame, in *instruction, r window) {
	if v := *r.at(in.b); v.isTable() && v.table().flags&(hosted|sealed) == 0 && !r.at(in.c).isLongString() {
		k := keyOf(*r.at(in.c))
		if c := v.table().find(&k); c != nil && !c.value.isNil() {
			*r.at(in.a) = c.value
			return
		}
		if v.table().metatable == nil {
			*r.at(in.a) = Value{}
			return
		}
	}
	t.get(f, in, *r.at(in.b), in.b)
}

// mayMove remembers v[k], if it is an object that the table has itself.
func (m *Machine) mayMove(in *instruction, v Value, k *key) {
	if table, ok := AsTable(v); ok {
		if c := table.find(k); c != nil && c.value.isReference() {
			m.noteRead(in.hint, table, *c)
		}
	}
}

// lookUp follows __index until it finds the value, or a function that is to be called with holder and
// the key. Where the key is a constant, the entry is given its very bytes, so that the loop finds it
// by itself the next time.
func (t *thread) lookUp(v Value, k *key, from register, isConstant bool) (found, holder Value, isHandler bool) {
	m := t.machine
	for range maxIndexChain {
		var handler Value
		if v.isTable() {
			table := v.table()
			if c := table.findAs(k, isConstant); c != nil && !c.value.isNil() && !table.IsSealed() {
				return c.read(), v, false
			}
			if table.flags&indexed != 0 {
				found, handler = table.host().(Indexer).Index(k.value)
				if isConstant && table.metatable != nil && table.metatable.extras != nil {
					table.metatable.extras.defaults.adopt(k)
				}
			} else if table.metatable != nil {
				handler = table.metatable.get(&eventIndex)
			}
			if handler.isNil() {
				return found, v, false
			}
		} else if handler = m.metamethod(v, &eventIndex); handler.isNil() {
			t.operandError("index", v, from)
		}
		if handler.isFunction() {
			return handler, v, true
		}
		v, from = handler, noRegister
	}
	m.Errorf("loop in gettable")
	return Nil, v, false
}

// adopt has a table, and those that it inherits from, take k's value as their key.
func (t *Table) adopt(k *key) {
	for depth := 0; t != nil && depth < maxIndexChain; depth++ {
		if c := t.findAs(k, true); c != nil && !c.value.isNil() || t.metatable == nil {
			return
		}
		t, _ = AsTable(t.metatable.get(&eventIndex))
	}
}

// findAs is find. With adopt, the entry takes k's value as its key.
func (t *Table) findAs(k *key, adopt bool) *cell {
	if uint(k.index-1) < uint(len(t.array)) {
		return &t.array[k.index-1]
	}
	i := t.findEntry(k)
	if i < 0 {
		return nil
	}
	if adopt {
		t.entries[i].key = k.value
	}
	return &t.entries[i].cell
}

// mayHandle is false if the table's metatable surely has no handler for an event.
func (t *Table) mayHandle(event *key) bool {
	return t.metatable != nil && t.metatable.keyBits&nameBit(event.hash) != 0
}

// length is # for what is neither a table nor a string.
func (t *thread) length(f *frame, in *instruction) {
	v := *t.window(f).at(in.b)
	handler := t.machine.metamethod(v, &eventLen)
	if handler.isNil() {
		t.operandError("get length of", v, in.b)
	}
	t.callHandler(f.into(in.a), handler, v, Nil)
}
