package vm

import "sandbox/scripting/internal/lua/compile"

// compare skips the next instruction unless the comparison comes out as A says.
func compare(t *thread, f *frame, s *step) {
	left, right := t.operandB(f, s), t.operandC(f, s)
	var holds bool
	switch s.op {
	case compile.OpEq:
		holds = t.machine.Equal(left, right)
	case compile.OpLt:
		holds = t.machine.Less(left, right)
	default:
		holds = t.machine.lessOrEqual(left, right)
	}
	if holds != (s.a != 0) {
		f.Pc++
	}
}

// Equal is Lua's a == b.
func (m *Machine) Equal(a, b Value) bool {
	switch x := a.(type) {
	case Number:
		y, ok := b.(Number)
		return ok && x == y
	case String:
		y, ok := b.(String)
		return ok && len(x) == len(y) && (identical(&a, &b) || m.payToCompare(x, y) && x == y)
	case *Table, *Userdata:
		if identical(&a, &b) {
			return true
		}
		holds, _ := m.compareBy(&eventEqual, a, b)
		return holds
	}
	return a == b
}

// Less is Lua's a < b.
func (m *Machine) Less(a, b Value) bool {
	switch x := a.(type) {
	case Number:
		if y, ok := b.(Number); ok {
			return x < y
		}
	case String:
		if y, ok := b.(String); ok {
			return m.payToCompare(x, y) && x < y
		}
	}
	holds, handled := m.compareBy(&eventLess, a, b)
	if !handled {
		m.orderError(a, b)
	}
	return holds
}

func (m *Machine) lessOrEqual(a, b Value) bool {
	switch x := a.(type) {
	case Number:
		if y, ok := b.(Number); ok {
			return x <= y
		}
	case String:
		if y, ok := b.(String); ok {
			return m.payToCompare(x, y) && x <= y
		}
	}
	if holds, handled := m.compareBy(&eventLessEqual, a, b); handled {
		return holds
	}
	greater, handled := m.compareBy(&eventLess, b, a)
	if !handled {
		m.orderError(a, b)
	}
	return !greater
}

// payToCompare returns true, or raises an error.
func (m *Machine) payToCompare(a, b String) bool {
	m.Spend(min(len(a), len(b)) / bytesPerStep)
	return true
}

// compareBy calls the handler of an event, if two values of one type have the same.
func (m *Machine) compareBy(event *key, a, b Value) (holds, handled bool) {
	handler := m.metamethod(a, event)
	if isNil(handler) || a.Type() != b.Type() || handler != m.metamethod(b, event) {
		return false, false
	}
	return Truthy(m.Call1(handler, a, b)), true
}

func (m *Machine) orderError(a, b Value) {
	if a.Type() == b.Type() {
		m.Errorf("attempt to compare two %s values", TypeName(a))
	}
	m.Errorf("attempt to compare %s with %s", TypeName(a), TypeName(b))
}
