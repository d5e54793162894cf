package vm

import (
	"fmt"
	"strings"

	"sandbox/scripting/internal/lua/compile"
)

// scratchRegisters lie above those of the compiled function. They take the constants that an
// instruction has no other way to name.
const scratchRegisters = 2

// A translator turns one function's bytecode into instructions.
type translator struct {
	*prototype
	machine *Machine
	// pc is the word being translated. places has the first instruction of each word.
	pc     int
	places []int32
	// landings marks the words that are reached other than from the one before, which nothing may
	// be joined across. jumps lists the instructions whose n is still such a word.
	landings []bool
	jumps    []int
	// owed is the cost that the next instruction takes on.
	owed uint8
	// closes is set if a closure captures one of the function's locals.
	closes bool
	// reads counts the instructions that are opGetToMove.
	reads uint16
}

// translate makes the code of a function that is about to run for the first time.
func (m *Machine) translate(p *prototype) {
	m.noteCalled(p)
	words := p.compiled.Proto.Code
	tr := translator{prototype: p, machine: m, places: make([]int32, len(words)), closes: p.compiled.CapturesLocals()}
	tr.landings = landings(p.compiled)
	p.code, p.lines = make([]instruction, 1, len(words)+2), make([]*line, len(words))
	for pc, number := range p.compiled.Proto.DbgSourcePositions {
		if pc > 0 && p.lines[pc-1].plain.Line == number {
			p.lines[pc] = p.lines[pc-1]
		} else {
			p.lines[pc] = p.unit.line(number)
		}
	}
	var blocks []bool
	if p.unit.coverage != nil {
		blocks = blockStarts(p.compiled)
		tr.landings = blocks
	}
	next := 0
	for pc, word := range p.compiled.Instructions() {
		if pc < next {
			continue
		}
		tr.pc, tr.places[pc] = pc, int32(len(p.code))
		if blocks != nil && blocks[pc] {
			tr.emit(instruction{op: opCount, k: counterValue(p.unit.coverage.counterOf(p, pc))})
		}
		tr.owed++
		tr.word(word)
		next = tr.pc + 1
	}
	tr.aimJumps()
	if p.entry = &p.code[0]; !p.isVararg {
		p.room = p.size()
	}
}

// landings says, by pc, which words a jump leads to.
func landings(f *compile.Function) []bool {
	marks := make([]bool, len(f.Proto.Code)+2)
	for pc, word := range f.Instructions() {
		switch word.Op() {
		case compile.OpJmp, compile.OpForPrep, compile.OpForLoop:
			marks[pc+1+word.SBx()] = true
		case compile.OpEq, compile.OpLt, compile.OpLe, compile.OpTest, compile.OpTestSet:
			marks[pc+2] = true
		case compile.OpLoadBool:
			marks[pc+2] = marks[pc+2] || word.C() != 0
		}
	}
	return marks
}

func (tr *translator) word(word compile.Instruction) {
	a, b, c := word.A(), word.B(), word.C()
	switch op := word.Op(); op {
	case compile.OpMove:
		tr.move(a, b)
	case compile.OpLoadK:
		tr.load(tr.register(a), tr.constant(word.Bx()).value)
	case compile.OpLoadBool:
		if c == 0 {
			tr.load(tr.register(a), boolean(b != 0))
		} else {
			tr.emitJump(instruction{op: opLoadJump, a: tr.register(a), k: boolean(b != 0)}, tr.pc+2)
		}
	case compile.OpLoadNil:
		for r := a; r <= b; r++ {
			tr.load(tr.register(r), Nil)
		}
	case compile.OpGetUpval:
		tr.emit(instruction{op: opGetUpvalue, a: tr.register(a), n: int32(b)})
	case compile.OpSetUpval:
		tr.emitStore(instruction{op: opSetUpvalue, a: tr.register(a), n: int32(b)})
	case compile.OpGetGlobal:
		tr.emit(tr.namedRead(instruction{op: opGetGlobal, a: tr.register(a)}, tr.constant(word.Bx())))
	case compile.OpSetGlobal:
		tr.emitStore(named(instruction{op: opSetGlobal, c: tr.register(a)}, tr.constant(word.Bx())))
	case compile.OpGetTable, compile.OpGetField, compile.OpSelf:
		tr.get(word)
	case compile.OpSetTable, compile.OpSetField:
		tr.set(word)
	case compile.OpNewTable:
		tr.emit(instruction{op: opNewTable, a: tr.register(a), b: register(b), c: register(c)})
	case compile.OpSetList:
		tr.setList(word)
	case compile.OpAdd, compile.OpSub, compile.OpMul, compile.OpDiv, compile.OpMod, compile.OpPow:
		tr.arithmetic(word)
	case compile.OpUnm:
		tr.emit(instruction{op: opNegate, a: tr.register(a), b: tr.operand(b, 0)})
	case compile.OpNot:
		tr.emit(instruction{op: opNot, a: tr.register(a), b: tr.operand(b, 0)})
	case compile.OpLen:
		tr.emit(instruction{op: opLength, a: tr.register(a), b: tr.operand(b, 0)})
	case compile.OpConcat:
		tr.emit(instruction{op: opConcat, a: tr.register(a), b: tr.register(b), c: tr.register(c)})
	case compile.OpJmp:
		tr.emitJump(instruction{op: opJump}, tr.pc+1+word.SBx())
	case compile.OpEq, compile.OpLt, compile.OpLe:
		tr.comparison(word)
	case compile.OpTest:
		tr.test(instruction{op: opJumpIf, a: tr.register(a), when: c != 0})
	case compile.OpTestSet:
		tr.test(instruction{op: opKeepIf, a: tr.register(a), b: tr.register(b), when: c != 0})
	case compile.OpForPrep:
		tr.emitJump(instruction{op: opForPrepare, a: tr.registers(a, 4)}, tr.pc+1+word.SBx())
	case compile.OpForLoop:
		tr.emitJump(instruction{op: opForLoop, a: tr.registers(a, 4)}, tr.pc+1+word.SBx())
	case compile.OpTForLoop:
		tr.iteration(word)
	case compile.OpCall:
		tr.emit(instruction{op: opCall, a: tr.registers(a, max(b, c-1)), n: int32(b - 1), c: register(c - 1)})
	case compile.OpTailCall:
		tr.owed++
		tr.emit(instruction{op: opTailCall, a: tr.registers(a, b), n: int32(b - 1), c: open & 0xFFFF})
	case compile.OpReturn:
		tr.leave(a, b-1)
	case compile.OpVararg:
		tr.emit(instruction{op: opVarargs, a: tr.registers(a, b-1), n: int32(b - 1)})
	case compile.OpClosure:
		tr.emit(instruction{op: opClosure, a: tr.register(a), n: int32(word.Bx())})
	case compile.OpClose:
		tr.emit(instruction{op: opClose, a: register(a) * oneRegister})
	default:
		panic(fmt.Sprintf("no translation for opcode %d", op))
	}
}

func (tr *translator) emit(in instruction) {
	in.pc, in.cost, tr.owed = int32(tr.pc), in.cost+tr.owed, 0
	if u := tr.unit; in.site == nil && !u.helper && !u.source.Library {
		in.site = &tr.lines[tr.pc].plain
	}
	tr.code = append(tr.code, in)
}

func (tr *translator) emitJump(in instruction, toWord int) {
	in.n, tr.jumps = int32(toWord), append(tr.jumps, len(tr.code))
	tr.emit(in)
}

// aimJumps counts each jump from the next instruction, since the loop moves on after it too.
func (tr *translator) aimJumps() {
	for _, at := range tr.jumps {
		in := &tr.code[at]
		if tr.places[in.n] == 0 || int(tr.places[in.n]) >= len(tr.code) {
			panic("a jump leads to no instruction")
		}
		in.n = tr.places[in.n] - int32(at) - 1
	}
	if !tr.code[len(tr.code)-1].op.leavesFunction() {
		panic("a function does not end with a return")
	}
}

// previous returns the last instruction, if only that one leads to the word being translated.
func (tr *translator) previous() *instruction {
	if tr.landings[tr.pc] || tr.pc == 0 {
		return &instruction{}
	}
	return &tr.code[len(tr.code)-1]
}

func (tr *translator) load(r register, v Value) { tr.emit(instruction{op: opLoad, a: r, k: v}) }

func (tr *translator) move(to, from int) {
	in := instruction{op: opMove, a: tr.register(to), b: tr.register(from)}
	switch last := tr.previous(); {
	case tr.compiled.AssignsCaptured(tr.pc):
		in.op = opSetCaptured
		tr.emitStore(in)
	case last.op == opMove && tr.lines[last.pc] == tr.lines[tr.pc]:
		last.op, last.c, last.n = opMoveTwo, in.a, int32(in.b)
		last.cost, tr.owed = last.cost+tr.owed, 0
	default:
		tr.emit(in)
	}
}

func (tr *translator) leave(first, count int) {
	if tr.closes {
		tr.emit(instruction{op: opClose})
	}
	switch count {
	case 0:
		tr.emit(instruction{op: opReturnNone})
	case 1:
		tr.emit(instruction{op: opReturnOne, a: tr.register(first)})
	default:
		tr.emit(instruction{op: opReturn, a: tr.registers(first, count), n: int32(count)})
	}
}

func named(in instruction, name key) instruction {
	in.k, in.hash, in.constant = name.value, name.hash, right
	return in
}

// namedRead is named for a read, whose "when" says that an Indexer must be asked.
func (tr *translator) namedRead(in instruction, name key) instruction {
	in.when = tr.machine.hostNames[name.value.text()]
	return named(in, name)
}

// emitStore keeps the loop from making the stores that need more than it does: those that an observer
// is told of, and those of the keys that a metatable keeps track of.
func (tr *translator) emitStore(in instruction) {
	name, _ := AsString(in.k)
	if tr.machine.observer != nil || strings.HasPrefix(name, "__") {
		in.op, in.hint = opSetSlowly, uint16(in.op)
	}
	tr.emit(in)
}
