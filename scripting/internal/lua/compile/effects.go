package compile

const lastRegister = 255

// successors returns the instructions that can run straight after the one at pc.
func (f *Function) successors(pc int) []int {
	switch in := f.At(pc); in.Op() {
	case OpReturn:
		return nil
	case OpJmp, OpForPrep:
		return []int{pc + 1 + in.SBx()}
	case OpForLoop:
		return []int{pc + 1, pc + 1 + in.SBx()}
	case OpEq, OpLt, OpLe, OpTest, OpTestSet, OpTForLoop:
		return []int{pc + 1, pc + 2}
	case OpLoadBool:
		return []int{pc + 1 + in.C()}
	default:
		return []int{pc + 1 + len(dataWords(f.Proto, pc))}
	}
}

// writes returns the registers that an instruction overwrites. A call's frame covers all above its own.
func writes(in Instruction) RegisterSet {
	switch a := in.A(); in.Op() {
	case OpSetGlobal, OpSetUpval, OpSetTable, OpSetField, OpSetList, OpJmp, OpEq, OpLt, OpLe, OpTest, OpReturn, OpClose:
		return RegisterSet{}
	case OpLoadNil:
		return span(a, in.B())
	case OpSelf:
		return span(a, a+1)
	case OpCall, OpTailCall, OpVararg:
		return span(a, lastRegister)
	case OpForLoop, OpTForLoop:
		return span(a+3, lastRegister)
	default:
		return span(a, a)
	}
}

// Reads returns the registers that the instruction at pc reads.
func (f *Function) Reads(pc int) RegisterSet {
	in := f.At(pc)
	a, b, c := in.A(), in.B(), in.C()
	switch in.Op() {
	case OpMove, OpUnm, OpNot, OpLen, OpTestSet:
		return operands(b)
	case OpSetGlobal, OpSetUpval, OpTest:
		return operands(a)
	case OpGetTable, OpGetField, OpSelf, OpAdd, OpSub, OpMul, OpDiv, OpMod, OpPow, OpEq, OpLt, OpLe:
		return operands(b, c)
	case OpSetTable, OpSetField:
		return operands(a, b, c)
	case OpConcat:
		return span(b, c)
	case OpForPrep, OpForLoop, OpTForLoop:
		return span(a, a+2)
	case OpCall, OpTailCall:
		return valueList(in, b)
	case OpReturn:
		return valueList(in, b-1)
	case OpSetList:
		return valueList(in, b+1)
	case OpClosure:
		return f.captures(pc)
	default:
		return RegisterSet{}
	}
}

func operands(list ...int) (s RegisterSet) {
	for _, operand := range list {
		if _, constant := ConstantIndex(operand); !constant {
			s = s.union(span(operand, operand))
		}
	}
	return s
}

// valueList returns count registers from A on. When B is 0 the list ends with all that the instruction
// before it gave, and that one's writes cut the set down to size.
func valueList(in Instruction, count int) RegisterSet {
	if in.B() == 0 {
		return span(in.A(), lastRegister)
	}
	return span(in.A(), in.A()+count-1)
}

// captures returns the locals that the OpClosure at pc captures. A local function can capture itself, but
// that is not a read of what its register held before.
func (f *Function) captures(pc int) (s RegisterSet) {
	for _, word := range dataWords(f.Proto, pc) {
		if capture := Instruction(word); capture.Op() == OpMove && capture.B() != f.At(pc).A() {
			s = s.union(operands(capture.B()))
		}
	}
	return s
}
