package vm

import "strings"

// A verdict is the outcome of a comparison, or the metamethod that is to give it.
type verdict struct {
	holds   bool
	handler Value
	// reversed is set if the handler takes the operands the other way round, and gives the opposite.
	reversed bool
}

func (t *thread) compare(f *frame, in *instruction) {
	m := t.machine
	x, y, _, _ := in.operands(t.window(f))
	var v verdict
	switch in.op {
	case opEqual, opEqualString:
		v = m.equal(x, y)
	case opLess, opLessK, opKLess:
		v = m.less(x, y)
	default:
		v = m.atMost(x, y)
	}
	switch {
	case v.handler.isNil():
		t.branch(f, v.holds)
	case v.reversed:
		t.callHandler(destination{int32(t.free()), 1, toOppositeTest}, v.handler, y, x)
	default:
		t.callHandler(destination{int32(t.free()), 1, toTest}, v.handler, x, y)
	}
}

// branch ends the test that f is at.
func (t *thread) branch(f *frame, outcome bool) {
	if outcome == f.at.when {
		f.at = f.at.moved(f.at.n)
		t.machine.owe(1)
	}
}

// Less is Lua's a < b.
func (m *Machine) Less(a, b Value) bool {
	if a.isNumber() && b.isNumber() {
		return a.number() < b.number()
	}
	v := m.less(a, b)
	if v.handler.isNil() {
		return v.holds
	}
	return Truthy(m.Call1(v.handler, a, b))
}

func (m *Machine) equal(a, b Value) verdict {
	if a != b && a.bits == b.bits {
		if a.isString() {
			m.Spend(len(a.text()) / bytesPerStep)
		} else if a.isTable() || a.bits == userdataTag {
			return verdict{handler: m.sharedHandler(&eventEqual, a, b)}
		}
	}
	return verdict{holds: RawEqual(a, b)}
}

func (m *Machine) less(a, b Value) verdict {
	if a.isString() && b.isString() {
		return verdict{holds: m.compareStrings(a, b) < 0}
	}
	handler := m.sharedHandler(&eventLess, a, b)
	if handler.isNil() {
		m.orderError(a, b)
	}
	return verdict{handler: handler}
}

func (m *Machine) atMost(a, b Value) verdict {
	if a.isString() && b.isString() {
		return verdict{holds: m.compareStrings(a, b) <= 0}
	}
	if handler := m.sharedHandler(&eventLessEqual, a, b); !handler.isNil() {
		return verdict{handler: handler}
	}
	return verdict{handler: m.less(a, b).handler, reversed: true}
}

func (m *Machine) compareStrings(a, b Value) int {
	m.Spend(min(len(a.text()), len(b.text())) / bytesPerStep)
	return strings.Compare(a.text(), b.text())
}

// sharedHandler returns the handler of an event if two values of one type have the same, or else Nil.
func (m *Machine) sharedHandler(event *key, a, b Value) Value {
	handler := m.metamethod(a, event)
	if handler.isNil() || a.kind() != b.kind() || !RawEqual(handler, m.metamethod(b, event)) {
		return Nil
	}
	return handler
}

func (m *Machine) orderError(a, b Value) {
	if TypeName(a) == TypeName(b) {
		m.Errorf("attempt to compare two %s values", TypeName(a))
	}
	m.Errorf("attempt to compare %s with %s", TypeName(a), TypeName(b))
}
