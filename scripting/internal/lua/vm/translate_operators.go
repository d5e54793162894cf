package vm

import "sandbox/scripting/internal/lua/compile"

// forms are the opcodes of one operator: for two registers, and for a number on its right or its left.
// The operator has no such form where one is opEntry.
type forms struct{ plain, numberRight, numberLeft opcode }

func formsOf(op compile.Op) forms {
	switch op {
	case compile.OpAdd:
		return forms{opAdd, opAddK, opAddK}
	case compile.OpSub:
		return forms{opSub, opSubK, opKSub}
	case compile.OpMul:
		return forms{opMul, opMulK, opMulK}
	case compile.OpDiv:
		return forms{opDiv, opDivK, opKDiv}
	case compile.OpMod:
		return forms{opMod, opModK, opEntry}
	case compile.OpEq:
		return forms{opEqual, opEqualNumber, opEqualNumber}
	case compile.OpLt:
		return forms{opLess, opLessK, opKLess}
	case compile.OpLe:
		return forms{opAtMost, opAtMostK, opKAtMost}
	}
	return forms{plain: opPow}
}

// binary returns the best form of an operator for its operands.
func (tr *translator) binary(word compile.Instruction) instruction {
	forms, x, y := formsOf(word.Op()), tr.constantIn(word.B()).value, tr.constantIn(word.C()).value
	withRight := func(op opcode) instruction {
		return instruction{op: op, b: tr.operand(word.B(), 0), k: y, constant: right}
	}
	withLeft := func(op opcode) instruction {
		return instruction{op: op, b: tr.operand(word.C(), 0), k: x, constant: left}
	}
	switch {
	case y.isNumber() && forms.numberRight != opEntry:
		return withRight(forms.numberRight)
	case x.isNumber() && forms.numberLeft != opEntry:
		return withLeft(forms.numberLeft)
	case y == number(2) && forms.plain == opPow:
		return withRight(opPower2)
	case y.isString() && forms.plain == opEqual:
		return withRight(opEqualString)
	case x.isString() && forms.plain == opEqual:
		return withLeft(opEqualString)
	}
	return instruction{op: forms.plain, b: tr.operand(word.B(), 0), c: tr.operand(word.C(), 1)}
}

func (tr *translator) arithmetic(word compile.Instruction) {
	in := tr.binary(word)
	in.a, in.n = tr.register(word.A()), int32(word.Op())
	tr.emit(in)
}

func (tr *translator) comparison(word compile.Instruction) {
	in := tr.binary(word)
	in.when = word.A() != 0
	// The compiler puts nil, true and false in a temporary register just to compare with them.
	if last := tr.previous(); in.op == opEqual && last.op == opLoad && last.a == in.c && in.b != in.c &&
		!last.k.isText() && int(last.pc) == tr.pc-1 && in.c.index() >= tr.compiled.LocalCount(tr.pc) {
		in.op, in.k, in.constant = opIdentical, last.k, right
		tr.owed, tr.code = tr.owed+last.cost, tr.code[:len(tr.code)-1]
	}
	if coverage := tr.unit.coverage; coverage != nil && in.op != opIdentical {
		record, owed := in, tr.owed
		record.op, record.n, tr.owed = opCompared, coverage.addComparison(tr.prototype, tr.pc), 0
		tr.emit(record)
		tr.owed = owed
	}
	tr.test(in)
}

// test joins a test to the jump that follows it, which the compiled code skips on the other outcome.
// The loop charges one for that jump whenever a test jumps.
func (tr *translator) test(in instruction) {
	if next := tr.compiled.At(tr.pc + 1); next.Op() == compile.OpJmp && !tr.landings[tr.pc+1] {
		tr.emitTest(in, tr.pc+2+next.SBx())
		tr.pc++
		return
	}
	// The next instruction has to stand by itself, so the test jumps over it, at the same cost.
	skip := in
	if skip.when = !in.when; in.op == opKeepIf {
		skip.op, skip.a = opJumpIf, in.b
	}
	tr.owed--
	tr.emitTest(skip, tr.pc+2)
	if tr.owed++; in.op == opKeepIf {
		tr.emit(instruction{op: opMove, a: in.a, b: in.b})
	}
}

func (tr *translator) emitTest(in instruction, toWord int) {
	if in.op == opJumpIf && !in.when {
		in.op = opJumpUnless
	}
	tr.emitJump(in, toWord)
}
