package vm

// A generic for has these registers from A on.
const (
	forIterator = iota
	forState
	forControl
	forVariables
)

// iterate takes one turn of a generic for. Those over pairs and ipairs need no call.
func iterate(t *thread, f *frame, s *step) {
	m := t.machine
	iterator, state, control := t.get(f, s.a+forIterator), t.get(f, s.a+forState), t.get(f, s.a+forControl)
	t.setTop(f.LocalBase + int(s.a) + forVariables)
	fn, _ := AsFunction(iterator)
	table, _ := AsTable(state)
	index, isIndex := control.(Number)
	switch {
	case fn == nil && isNil(m.metamethod(iterator, &eventCall)):
		t.operandError("call", iterator, noRegister)
	case table != nil && fn != nil && fn == m.library.next:
		key, value := m.next(table, control)
		t.pushResults(int(s.c), key, value)
	case table != nil && fn != nil && fn == m.library.nextIndex && isIndex:
		if value := table.GetInt(int(index) + 1); isNil(value) {
			t.pushResults(int(s.c))
		} else {
			t.pushResults(int(s.c), m.numbers.box(float64(int(index)+1)), value)
		}
	default:
		t.call(iterator, []Value{state, control}, int(s.c))
	}
	if first := t.get(f, s.a+forVariables); !isNil(first) {
		t.set(f, s.a+forControl, first)
		f.Pc += int(s.b)
	}
	f.Pc++ // past the jump back, which s.b stands for
}

// coerceLoopBounds lets a numeric for take strings that spell numbers, and words its errors as Lua does.
func coerceLoopBounds(t *thread, f *frame, s *step) {
	for i, name := range [...]string{"initial value", "limit", "step"} {
		register := s.a + int32(i)
		if _, ok := t.get(f, register).(Number); ok {
			continue
		}
		n, ok := t.machine.toNumber(t.get(f, register))
		if !ok {
			t.machine.Errorf("'for' %s must be a number", name)
		}
		t.set(f, register, Number(n))
	}
}
