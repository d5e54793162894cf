package vm

import "sandbox/scripting/internal/lua/compile"

// repairFor lists the instructions that gopher-lua cannot be left alone with, and why.
// Repairs that belong to no one instruction are where a comment begins with "Repair,".
func (p *prototype) repairFor(pc int, op compile.Op) repair {
	switch op {
	// Its tables keep deleted keys for ever, fill an array up to any integer key, ignore __mode, and
	// have no room for the line of a store or a write barrier.
	case compile.OpNewTable:
		return instead(newTable)
	case compile.OpGetTable, compile.OpGetField:
		return instead(getField)
	case compile.OpSelf:
		return instead(getMethod)
	case compile.OpGetGlobal:
		return instead(getGlobal)
	case compile.OpSetTable, compile.OpSetField:
		return instead(setField)
	case compile.OpSetGlobal:
		return instead(setGlobal)
	case compile.OpSetList:
		return instead(p.setList(pc))
	case compile.OpLen:
		return instead(length)
	case compile.OpTForLoop:
		return instead(iterate)

	// It converts between strings and numbers by Go's rules, has Go's remainder, puts no bound on a
	// string, looks for metamethods in its own tables, and does not name a bad operand.
	case compile.OpAdd, compile.OpSub, compile.OpMul, compile.OpDiv, compile.OpMod, compile.OpPow:
		return instead(arithmetic)
	case compile.OpUnm:
		return instead(negate)
	case compile.OpConcat:
		return instead(concatenate)
	case compile.OpEq, compile.OpLt, compile.OpLe:
		return instead(compare)
	case compile.OpForPrep:
		return before(coerceLoopBounds)

	// Its closures and upvalues are not nodes, and an assignment leaves no line and passes no barrier.
	case compile.OpClosure:
		return instead(makeClosure)
	case compile.OpSetUpval:
		return instead(setUpvalue)
	case compile.OpMove:
		if p.compiled.AssignsCaptured(pc) {
			return instead(setCapturedLocal)
		}

	// It searches all of a thread's open upvalues on every return, and a closed one still points at
	// its thread and its neighbours, which Go then cannot free.
	case compile.OpClose:
		return instead(closeBlock)
	case compile.OpReturn:
		if len(p.children) > 0 {
			return before(closeFrame)
		}

	// It does not limit the depth of calls, name what is not callable, or count the values it copies.
	case compile.OpCall:
		return before(beforeCall)
	case compile.OpVararg:
		return before(payForVarargs)
	// A yield in a tail call leaves Go's nil in a register, and the caller's line is lost.
	case compile.OpTailCall:
		return instead(chooseTailCall)
	}
	return shortcutFor(op)
}

func before(run func(*thread, *frame, *step)) repair  { return repair{run: run} }
func instead(run func(*thread, *frame, *step)) repair { return repair{run: run, replaces: true} }

func nop() uint32 { return uint32(compile.ABC(compile.OpNop, 0, 0, 0)) }

func (p *prototype) installRepairs() {
	code := p.compiled.Proto.Code
	size := len(code)
	for _, instruction := range p.compiled.Instructions() {
		if instruction.Op() == compile.OpTailCall {
			size += tailCallSteps
		}
	}
	p.proto.Code, p.steps = append(make([]uint32, 0, size), code...), make([]step, len(code), size)
	p.constants = make([]key, len(p.proto.Constants))
	for pc, instruction := range p.compiled.Instructions() {
		s := p.decode(pc, instruction)
		s.repair = p.repairFor(pc, instruction.Op())
		if instruction.Op() == compile.OpTailCall {
			s.c = p.appendTailCalls(s)
		}
		if s.replaces {
			p.proto.Code[pc] = nop()
		}
		p.steps[pc] = s
	}
}

func (p *prototype) decode(pc int, instruction compile.Instruction) step {
	s := step{
		op: instruction.Op(), pc: int32(pc),
		a: int32(instruction.A()), b: int32(instruction.B()), c: int32(instruction.C()),
		line: p.unit.line(p.proto.DbgSourcePositions[pc]),
	}
	switch instruction.Op() {
	case compile.OpGetGlobal, compile.OpSetGlobal:
		s.constantB = p.constant(instruction.Bx())
	case compile.OpClosure, compile.OpLoadK:
		s.b = int32(instruction.Bx())
	case compile.OpJmp, compile.OpForLoop:
		s.b = int32(instruction.SBx())
	case compile.OpTForLoop:
		s.b = int32(p.compiled.At(pc + 1).SBx()) // the jump back to the body
	case compile.OpGetTable, compile.OpGetField, compile.OpSelf, compile.OpSetTable, compile.OpSetField,
		compile.OpAdd, compile.OpSub, compile.OpMul, compile.OpDiv, compile.OpMod, compile.OpPow, compile.OpUnm, compile.OpLen,
		compile.OpEq, compile.OpLt, compile.OpLe:
		s.b, s.constantB = p.registerOrConstant(s.b)
		s.c, s.constantC = p.registerOrConstant(s.c)
	}
	return s
}

func (p *prototype) registerOrConstant(operand int32) (int32, *key) {
	if index, ok := compile.ConstantIndex(int(operand)); ok {
		return noRegister, p.constant(index)
	}
	return operand, nil
}
