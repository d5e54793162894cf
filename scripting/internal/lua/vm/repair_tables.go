package vm

import "sandbox/scripting/internal/lua/compile"

func newTable(t *thread, f *frame, s *step) {
	m := t.machine
	m.Spend(objectSteps)
	t.set(f, s.a, m.NewTable(int(s.b), int(s.c)))
	m.Charge(0)
}

func getField(t *thread, f *frame, s *step) {
	source, k := t.operandB(f, s), s.constantC
	if k == nil {
		computed := t.machine.keyFor(t.get(f, s.c))
		k = &computed
	} else if table, ok := source.(*Table); ok {
		if c := table.hinted(k); c != nil {
			t.set(f, s.a, c.readInto(&t.machine.numbers))
			return
		}
	}
	t.set(f, s.a, t.index(source, k, s.b))
}

func getMethod(t *thread, f *frame, s *step) {
	receiver := t.operandB(f, s)
	getField(t, f, s)
	t.set(f, s.a+1, receiver)
}

func getGlobal(t *thread, f *frame, s *step) {
	t.set(f, s.a, t.index(functionOf(f.Fn).env, s.constantB, noRegister))
}

func setField(t *thread, f *frame, s *step) {
	k := s.constantB
	if k == nil {
		computed := t.machine.keyFor(t.get(f, s.b))
		k = &computed
	}
	target, value := t.get(f, s.a), t.operandC(f, s)
	if table, ok := target.(*Table); !ok || !table.overwrite(k, value) {
		t.setIndex(target, k, value, s.a, s.constantB == nil && s.op == compile.OpSetTable)
	}
}

func setGlobal(t *thread, f *frame, s *step) {
	if env, value := functionOf(f.Fn).env, t.get(f, s.a); !env.overwrite(s.constantB, value) {
		t.setIndex(env, s.constantB, value, noRegister, false)
	}
}

// setList returns the repair for the SETLIST at pc, which stores a batch of a constructor's items.
func (p *prototype) setList(pc int) func(*thread, *frame, *step) {
	var lines []*line
	for _, number := range p.compiled.ItemLines(pc) {
		lines = append(lines, p.unit.line(number))
	}
	return func(t *thread, f *frame, s *step) {
		m, batch, count := t.machine, int(s.c), int(s.b)
		if count == 0 {
			count = t.argumentCount(f, s)
		}
		m.Spend(count / valuesPerStep)
		if batch == 0 { // too big for C, so it is the next word
			batch = int(p.compiled.At(pc + 1))
		}
		table, _ := AsTable(t.get(f, s.a))
		offset := (batch - 1) * compile.ItemsPerBatch
		for i := range count {
			c := cell{t.get(f, s.a+1+int32(i)), &lines[min(i, len(lines)-1)].plain}
			if p.unit.helper {
				c.site = m.Here()
			} else if p.unit.source.Library {
				c.site = m.withCaller(c.site)
			}
			m.storeItem(table, offset+i+1, c)
		}
		table.trimArray()
		m.absorbSequence(table)
		m.Charge(0)
		if s.c == 0 {
			f.Pc++
		}
	}
}

// storeItem keeps a constructor's nils as holes in the array, so that #{1, nil, 3} is 3, as in Lua.
func (m *Machine) storeItem(t *Table, index int, c cell) {
	for len(t.array) < index {
		keyed := cell{value: Nil}
		if len(t.hash.entries) > 0 {
			keyed = m.takeFromHash(t, len(t.array)+1)
			m.barrier(keyed.value)
		}
		m.appendCell(t, keyed)
	}
	m.barrier(c.value)
	t.array[index-1] = c
}

func length(t *thread, f *frame, s *step) {
	m := t.machine
	switch v := t.operandB(f, s).(type) {
	case *Table:
		t.set(f, s.a, m.numbers.box(float64(v.Len())))
	case String:
		t.set(f, s.a, m.numbers.box(float64(len(v))))
	default:
		handler := m.metamethod(v, &eventLen)
		if isNil(handler) {
			t.operandError("get length of", v, s.b)
		}
		t.set(f, s.a, m.Call1(handler, v, Nil))
	}
}
