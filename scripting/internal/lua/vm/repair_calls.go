package vm

import (
	lua "github.com/yuin/gopher-lua"

	"sandbox/scripting/internal/lua/compile"
)

func beforeCall(t *thread, f *frame, s *step) {
	t.reserveFrame()
	callee := t.get(f, s.a)
	if fn, ok := AsFunction(callee); !ok {
		if !t.machine.offerCallHandler(callee) {
			t.operandError("call", callee, s.a)
		}
	} else if p := fn.prototype; p != nil && p.catcher != notCatcher {
		t.machine.checkCatcherArguments(p, t.argumentCount(f, s))
	}
}

// argumentCount is how many values follow register A, for an instruction whose B is one more than
// that, or 0 for all up to the top.
func (t *thread) argumentCount(f *frame, s *step) int {
	if s.b == 0 {
		return t.reg.top - f.LocalBase - int(s.a) - 1
	}
	return int(s.b) - 1
}

// offerCallHandler puts v's __call where gopher-lua is about to look for it, if v has one.
func (m *Machine) offerCallHandler(v Value) bool {
	handler, ok := m.metamethod(v, &eventCall).(*lua.LFunction)
	if ok {
		m.callShim.RawSetString("__call", handler)
	}
	return ok
}

// tailCallSteps is how many instructions appendTailCalls adds.
const tailCallSteps = 3

// appendTailCalls adds to the end of the code the two ways to make the tail call s, and returns
// where they start: a real one, then a plain call and a return.
func (p *prototype) appendTailCalls(s step) int32 {
	start := len(p.steps)
	add := func(op compile.Op, b int32, r repair) {
		added := s
		added.repair = r
		p.steps = append(p.steps, added)
		p.proto.Code = append(p.proto.Code, uint32(compile.ABC(op, int(s.a), int(b), 0)))
	}
	add(compile.OpTailCall, s.b, before(func(t *thread, f *frame, s *step) {
		beforeCall(t, f, s)
		closeFrame(t, f, s)
	}))
	add(compile.OpCall, s.b, before(beforeCall))
	add(compile.OpReturn, 0, before(closeFrame))
	return int32(start)
}

// chooseTailCall keeps the caller's frame under a Go function or a helper, as Lua does under a C
// function. So no yield is ever in a tail call, and the script's line is still there to report.
func chooseTailCall(t *thread, f *frame, s *step) {
	callee, ok := AsFunction(t.get(f, s.a))
	if !ok {
		callee, ok = AsFunction(t.machine.metamethod(t.get(f, s.a), &eventCall))
	}
	f.Pc = int(s.c)
	if !ok || !callee.isScript() {
		f.Pc++
	}
}

func payForVarargs(t *thread, f *frame, s *step) {
	if s.b == 0 {
		t.machine.Spend(f.NArgs / valuesPerStep)
	}
}
