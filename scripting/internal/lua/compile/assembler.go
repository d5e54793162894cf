package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// assembler copies one function's code from the stock compiler, applying the mends.
type assembler struct {
	*Function
	stock    *lua.FunctionProto
	rewriter *rewriter
	notes    notebook

	stockPC  int       // of the instruction being copied
	line     int       // given to what is emitted
	scope    *variable // likewise
	previous Instruction

	movedTo []int // the new pc of each stock pc
	jumps   []jump
	lists   map[int]*itemList // the constructors under way, by register
}

// jump is a jump whose length is known only when all the code is in place.
type jump struct {
	pc int
	to *label
}

func (r *rewriter) assemble(draft *draft, stock *lua.FunctionProto) *Function {
	proto := *stock
	proto.Code, proto.DbgSourcePositions, proto.DbgCalls, proto.DbgLocals = nil, nil, nil, nil
	proto.FunctionPrototypes = slices.Clone(stock.FunctionPrototypes)
	proto.Constants = slices.Concat(stock.Constants, draft.lateConstants)
	proto.LineDefined = draft.line
	if draft.vararg {
		proto.IsVarArg = lua.VarArgIsVarArg
	}
	checkOperandsFit(&proto)

	a := &assembler{
		Function: &Function{
			Proto: &proto, Name: draft.name, Children: make([]*Function, len(stock.FunctionPrototypes)),
			landmarks: []int{0}, aliases: r.aliases,
		},
		stock: stock, rewriter: r, notes: r.notes, line: max(draft.line, 1), movedTo: make([]int, len(stock.Code)),
	}
	for pc, in := range instructions(stock) {
		a.stockPC, a.movedTo[pc] = pc, len(proto.Code)
		a.copy(in, stock.DbgSourcePositions[pc])
	}
	a.aimJumps()
	a.Registers = a.countRegisters()
	proto.NumUsedRegisters = uint8(a.Registers)
	return a.Function
}

func (a *assembler) copy(in Instruction, stockLine int) {
	if line := a.notes.sourceLine(stockLine); line > 0 {
		a.line = line
	}
	if in.Op() == OpMoveMany {
		// The rest of the run of moves that it stands for follow it, and each may need a mend of its own.
		in = ABC(OpMove, in.A(), in.B(), 0)
	}
	switch mend := a.notes.mendFor(stockLine, in.Op()); {
	case mend != nil:
		mend(a, in)
	case in.Op() == OpSetList:
		a.storeBatch(in)
	case in.isJump():
		a.emitJump(in, &label{stockPC: a.stockPC + 1 + in.SBx()})
	case in.Op() == OpNop:
		a.emit(ASBx(OpJmp, 0, 0)) // what it was made from; a test before it needs something to skip
	case in.Op() == OpMove && in.A() == in.B():
		// The last operand of "and" and "or" is moved to where it already is.
	default:
		a.emit(in)
	}
}

// pc returns where the next instruction will go.
func (a *assembler) pc() int { return len(a.Proto.Code) }

func (a *assembler) emit(in Instruction, data ...uint32) {
	a.previous = in
	a.Proto.Code = append(append(a.Proto.Code, uint32(in)), data...)
	for range 1 + len(data) {
		a.Proto.DbgSourcePositions = append(a.Proto.DbgSourcePositions, a.line)
		a.scopes = append(a.scopes, a.scope)
	}
}

func (a *assembler) emitJump(in Instruction, to *label) {
	a.jumps = append(a.jumps, jump{pc: a.pc(), to: to})
	a.emit(in)
}

func (a *assembler) aimJumps() {
	for _, jump := range a.jumps {
		in, length := a.At(jump.pc), a.movedTo[jump.to.stockPC]-jump.pc-1
		checkJumpFits(a.Proto.DbgSourcePositions[jump.pc], length)
		a.Proto.Code[jump.pc] = uint32(ASBx(in.Op(), in.A(), length))
	}
}

// emitClosure assembles the child function that an OpClosure makes.
func (a *assembler) emitClosure(in Instruction, draft *draft) {
	child := a.rewriter.assemble(draft, a.stock.FunctionPrototypes[in.Bx()])
	a.Children[in.Bx()], a.Proto.FunctionPrototypes[in.Bx()] = child, child.Proto
	a.emit(in, dataWords(a.stock, a.stockPC)...)
}

// put stores in a map that most functions never need.
func put[Value any](m *map[int]Value, key int, value Value) {
	if *m == nil {
		*m = map[int]Value{}
	}
	(*m)[key] = value
}
