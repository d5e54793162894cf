package vm

import "fmt"

// slow carries out an instruction of frame f in any case that the loop does not. It may push a frame,
// for a call or a metamethod, which the loop then runs.
//
// Whatever may run Go code of the engine's can move the stack and the frames. After that, f and any
// window on the registers are out of date.
func (t *thread) slow(f *frame, in *instruction) {
	m, r := t.machine, t.window(f)
	op := in.op
	if op == opSetSlowly {
		op = opcode(in.hint)
	}
	switch op {
	case opSetUpvalue:
		m.assign(f.function.upvalues[in.n], *r.at(in.a))
	case opSetCaptured:
		// This opens the variable even if no closure has captured it yet, to keep the line.
		m.assign(t.openVariable(int32(f.place(in.a))), *r.at(in.b))

	case opGetGlobal:
		t.get(f, in, f.function.environment(), noRegister)
	case opGetIndex:
		t.getByKey(f, in, r)
	case opGetField, opGetMethod, opGetElement, opGetToMove:
		t.get(f, in, *r.at(in.b), in.b)
	case opSetGlobal:
		t.set(f, in, f.function.environment(), noRegister)
	case opSetField, opSetIndex, opSetElement:
		if in.op == opSetIndex {
			t.setByKey(f, in, r)
			return
		}
		t.set(f, in, *r.at(in.a), in.a)
	case opSetList:
		t.setList(f, in)
	case opLength:
		t.length(f, in)

	case opAdd, opAddK, opSub, opSubK, opKSub, opMul, opMulK, opDiv, opDivK, opKDiv, opMod, opModK, opPow, opPower2:
		t.arithmetic(f, in)
	case opNegate:
		t.negate(f, in)
	case opConcat:
		t.concatenate(f, in, f.place(in.c))
	case opEqual, opEqualString, opLess, opLessK, opKLess, opAtMost, opAtMostK, opKAtMost:
		t.compare(f, in)

	case opForPrepare:
		t.prepareFor(f, in)
	case opIterate:
		t.iterate(f, in)

	case opCall:
		slot := f.place(in.a)
		t.call(slot, t.count(in, slot+1), in.a, destination{int32(slot), in.wanted(), toLua})
	case opTailCall:
		t.tailCall(f, in)
	case opReturnNone:
		t.leave(f.place(in.a), 0)
	case opReturnOne:
		t.leave(f.place(in.a), 1)
	case opReturn:
		t.leave(f.place(in.a), t.count(in, f.place(in.a)))
	case opVarargs:
		t.copyVarargs(f, in)
	case opClosure:
		t.makeClosure(f, in)

	case opCount:
		f.function.prototype.unit.coverage.count(in.k.counter())
	case opCompared:
		x, y, _, _ := in.operands(r)
		f.function.prototype.unit.coverage.compared(f.function.prototype.comparisons[in.n], x, y, in)
	default:
		panic(fmt.Sprintf("opcode %d has no slow case", op))
	}
}

// count is the length of an instruction's list of values, which starts at a place in the stack.
func (t *thread) count(in *instruction, first int) int {
	if in.n == open {
		return t.top - first
	}
	return int(in.n)
}

// environment returns the function's globals, of which a helper may have none.
func (f *Function) environment() Value {
	if f.env == nil {
		return Nil
	}
	return f.env.Value()
}
