package vm

import (
	"math"
	"strings"

	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/precise"
)

func arithmetic(t *thread, f *frame, s *step) {
	left, right := t.operandB(f, s), t.operandC(f, s)
	if x, ok := left.(Number); ok {
		if y, ok := right.(Number); ok {
			t.set(f, s.a, t.machine.numbers.box(calculate(s.op, float64(x), float64(y))))
			return
		}
	}
	t.set(f, s.a, t.mixedArithmetic(s, left, right))
}

func calculate(op compile.Op, x, y float64) float64 {
	switch op {
	case compile.OpAdd:
		return x + y
	case compile.OpSub:
		return x - y
	case compile.OpMul:
		return x * y
	case compile.OpDiv:
		return x / y
	case compile.OpMod:
		// The conversion keeps Go from fusing the two operations, which would round differently.
		return x - float64(math.Floor(x/y)*y)
	}
	return precise.Pow(x, y)
}

func (t *thread) mixedArithmetic(s *step, left, right Value) Value {
	m := t.machine
	x, leftOK := m.toNumber(left)
	y, rightOK := m.toNumber(right)
	if leftOK && rightOK {
		return Number(calculate(s.op, x, y))
	}
	handler := m.eitherMetamethod(left, right, &eventArithmetic[s.op-compile.OpAdd])
	if isNil(handler) {
		if leftOK {
			t.operandError("perform arithmetic on", right, s.c)
		}
		t.operandError("perform arithmetic on", left, s.b)
	}
	return m.Call1(handler, left, right)
}

func (m *Machine) eitherMetamethod(left, right Value, event *key) Value {
	if handler := m.metamethod(left, event); !isNil(handler) {
		return handler
	}
	return m.metamethod(right, event)
}

func negate(t *thread, f *frame, s *step) {
	m, v := t.machine, t.operandB(f, s)
	if n, ok := m.toNumber(v); ok {
		t.set(f, s.a, m.numbers.box(-n))
		return
	}
	handler := m.metamethod(v, &eventNegate)
	if isNil(handler) {
		t.operandError("perform arithmetic on", v, s.b)
	}
	t.set(f, s.a, m.Call1(handler, v, v))
}

// concatenate joins registers B to C from the right: each run of strings and numbers at once, and
// anything else by its __concat.
func concatenate(t *thread, f *frame, s *step) {
	m, right := t.machine, t.get(f, s.c)
	for last := s.c - 1; last >= s.b; {
		left := t.get(f, last)
		if isText(left) && isText(right) {
			first := last
			for first > s.b && isText(t.get(f, first-1)) {
				first--
			}
			right = m.join(t.reg.array[f.LocalBase+int(first):f.LocalBase+int(last)+1], right)
			last = first - 1
			continue
		}
		handler := m.eitherMetamethod(left, right, &eventConcat)
		if isNil(handler) {
			if isText(left) {
				t.operandError("concatenate", right, last+1)
			}
			t.operandError("concatenate", left, last)
		}
		right = m.Call1(handler, left, right)
		last--
	}
	t.set(f, s.a, right)
}

func isText(v Value) bool {
	switch v.(type) {
	case String, Number:
		return true
	}
	return false
}

func (m *Machine) join(values []Value, last Value) Value {
	parts, size := make([]string, 0, 8), 0
	add := func(v Value) {
		text, _ := toText(v)
		parts, size = append(parts, text), size+len(text)
	}
	for _, v := range values {
		add(v)
	}
	add(last)
	m.CheckString(size)
	m.Spend(objectSteps*len(values) + size/bytesPerStep)
	m.Charge(valueBytes + size)
	return String(strings.Join(parts, ""))
}
