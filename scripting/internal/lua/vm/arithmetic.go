package vm

import (
	"math"

	"sandbox/internal/portable"
	"sandbox/scripting/internal/lua/compile"
)

func (t *thread) arithmetic(f *frame, in *instruction) {
	m, op := t.machine, compile.Op(in.n)
	left, right, fromLeft, fromRight := in.operands(t.window(f))
	leftOK := left.isNumber()
	if left.isText() && right.isText() || left.isString() {
		x, xOK := m.toNumber(left)
		y, yOK := m.toNumber(right)
		if leftOK = xOK; xOK && yOK {
			*t.window(f).at(in.a) = Number(calculate(op, x, y))
			return
		}
	}
	handler := m.eitherMetamethod(left, right, &eventArithmetic[op-compile.OpAdd])
	if handler.isNil() {
		if leftOK {
			t.operandError("perform arithmetic on", right, fromRight)
		}
		t.operandError("perform arithmetic on", left, fromLeft)
	}
	t.callHandler(f.into(in.a), handler, left, right)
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
		return remainder(x, y, math.Floor(x/y))
	}
	return portable.Pow(x, y)
}

// remainder is x % y, given the floor of x / y. Adding 0 gives a remainder of -0 the sign that it would
// have with a floor of -0. The conversion keeps Go from fusing two operations, which would round differently.
func remainder(x, y, floor float64) float64 { return (x + 0) - float64(floor*y) }

// isModest reports whether n can be converted to an integer.
func isModest(n float64) bool { return n > -1<<62 && n < 1<<62 }

// floorOfModest is math.Floor, but for -0. The loop cannot afford that, which may be a call.
func floorOfModest(n float64) float64 {
	whole := float64(int64(n))
	if whole > n {
		whole--
	}
	return whole
}

func (m *Machine) eitherMetamethod(left, right Value, event *key) Value {
	if handler := m.metamethod(left, event); !handler.isNil() {
		return handler
	}
	return m.metamethod(right, event)
}

func (t *thread) negate(f *frame, in *instruction) {
	m, r := t.machine, t.window(f)
	v := *r.at(in.b)
	if n, ok := m.toNumber(v); ok {
		*r.at(in.a) = number(-n)
		return
	}
	handler := m.metamethod(v, &eventNegate)
	if handler.isNil() {
		t.operandError("perform arithmetic on", v, in.b)
	}
	t.callHandler(f.into(in.a), handler, v, v)
}
