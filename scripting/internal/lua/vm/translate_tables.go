package vm

import "sandbox/scripting/internal/lua/compile"

// get translates a read of a table.
func (tr *translator) get(word compile.Instruction) {
	in := instruction{a: tr.register(word.A()), b: tr.operand(word.B(), 0)}
	k := tr.constantIn(word.C())
	switch {
	case word.Op() == compile.OpSelf && k.value.isString():
		in.op, in.a = opGetMethod, tr.registers(word.A(), 2)
		in = tr.namedRead(in, k)
	case word.Op() == compile.OpSelf:
		// A function with very many constants has the name in a register, which the receiver may take.
		name := register(tr.compiled.Registers+1) * oneRegister
		tr.emit(instruction{op: opMove, a: name, b: tr.operand(word.C(), 1)})
		tr.emit(instruction{op: opMove, a: tr.register(word.A() + 1), b: in.b})
		in.op, in.c = opGetIndex, name
	case k.value.isString():
		in.op = opGetField
		in = tr.namedRead(in, k)
	case word.Op() == compile.OpGetTable && tr.compiled.StoresAgain(tr.pc, word.A()):
		in.op, in.c, in.hint = opGetToMove, tr.operand(word.C(), 1), tr.nextRead()
	case k.index > 0:
		in.op, in.k, in.constant, in.n = opGetElement, k.value, right, k.index
	default:
		in.op, in.c = opGetIndex, tr.operand(word.C(), 1)
	}
	tr.emit(in)
}

// nextRead returns the slot in which the machine is to remember an element that may be moved.
func (tr *translator) nextRead() uint16 {
	tr.reads++
	return tr.reads % readsRemembered
}

// set translates a store into a table.
func (tr *translator) set(word compile.Instruction) {
	in := instruction{a: tr.register(word.A()), c: tr.operand(word.C(), 0)}
	switch k := tr.constantIn(word.B()); {
	case k.value.isString():
		in.op = opSetField
		in = named(in, k)
	case k.index > 0:
		in.op, in.k, in.constant, in.n = opSetElement, k.value, right, k.index
	default:
		in.op, in.b = opSetIndex, tr.operand(word.B(), 1)
		// Its "when" says that the key is not in the text of the line.
		in.when = k.value.isNil() && word.Op() == compile.OpSetTable
		if in.when && !tr.unit.helper && !tr.unit.source.Library {
			in.site = tr.lines[tr.pc].site(true)
		}
	}
	tr.emitStore(in)
}

// setList translates the store of a batch of a constructor's items. Its hash is the place of their lines.
func (tr *translator) setList(word compile.Instruction) {
	in := instruction{op: opSetList, a: tr.registers(word.A(), 1+word.B()), n: int32(word.B()), hash: uint32(len(tr.itemLines))}
	if in.n == 0 {
		in.n = open
	}
	var lines []*line
	for _, number := range tr.compiled.ItemLines(tr.pc) {
		lines = append(lines, tr.unit.line(number))
	}
	tr.itemLines = append(tr.itemLines, lines)
	tr.emit(in)
}

// iteration translates a turn of a generic for, with the jump back that follows it.
func (tr *translator) iteration(word compile.Instruction) {
	body := tr.pc + 2 + tr.compiled.At(tr.pc+1).SBx()
	in := instruction{op: opIterate, a: tr.registers(word.A(), forVariables+max(word.C(), 3)), c: register(word.C())}
	// Its "when" says that the loop may not take the turn by itself.
	if in.when = word.C() > 2; word.C() == 2 && tr.compiled.StoresAgain(body-1, word.A()+forVariables+1) {
		in.when, in.hint = true, tr.nextRead()
	}
	tr.emitJump(in, body)
	in.op = opIterated
	tr.emitJump(in, body)
	tr.pc++
}
