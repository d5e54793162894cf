package compile

import lua "github.com/yuin/gopher-lua"

// Op is an opcode of gopher-lua's virtual machine.
type Op int

// The opcodes, which are Lua 5.1's with four additions. OpGetField and OpSetField are OpGetTable and
// OpSetTable for a key that is a string constant in the source. OpMoveMany and OpNop are never in a Function.
const (
	OpMove      = Op(lua.OP_MOVE)
	OpMoveMany  = Op(lua.OP_MOVEN)
	OpLoadK     = Op(lua.OP_LOADK)
	OpLoadBool  = Op(lua.OP_LOADBOOL)
	OpLoadNil   = Op(lua.OP_LOADNIL)
	OpGetUpval  = Op(lua.OP_GETUPVAL)
	OpGetGlobal = Op(lua.OP_GETGLOBAL)
	OpGetTable  = Op(lua.OP_GETTABLE)
	OpGetField  = Op(lua.OP_GETTABLEKS)
	OpSetGlobal = Op(lua.OP_SETGLOBAL)
	OpSetUpval  = Op(lua.OP_SETUPVAL)
	OpSetTable  = Op(lua.OP_SETTABLE)
	OpSetField  = Op(lua.OP_SETTABLEKS)
	OpNewTable  = Op(lua.OP_NEWTABLE)
	OpSelf      = Op(lua.OP_SELF)
	OpAdd       = Op(lua.OP_ADD)
	OpSub       = Op(lua.OP_SUB)
	OpMul       = Op(lua.OP_MUL)
	OpDiv       = Op(lua.OP_DIV)
	OpMod       = Op(lua.OP_MOD)
	OpPow       = Op(lua.OP_POW)
	OpUnm       = Op(lua.OP_UNM)
	OpNot       = Op(lua.OP_NOT)
	OpLen       = Op(lua.OP_LEN)
	OpConcat    = Op(lua.OP_CONCAT)
	OpJmp       = Op(lua.OP_JMP)
	OpEq        = Op(lua.OP_EQ)
	OpLt        = Op(lua.OP_LT)
	OpLe        = Op(lua.OP_LE)
	OpTest      = Op(lua.OP_TEST)
	OpTestSet   = Op(lua.OP_TESTSET)
	OpCall      = Op(lua.OP_CALL)
	OpTailCall  = Op(lua.OP_TAILCALL)
	OpReturn    = Op(lua.OP_RETURN)
	OpForLoop   = Op(lua.OP_FORLOOP)
	OpForPrep   = Op(lua.OP_FORPREP)
	OpTForLoop  = Op(lua.OP_TFORLOOP)
	OpSetList   = Op(lua.OP_SETLIST)
	OpClose     = Op(lua.OP_CLOSE)
	OpClosure   = Op(lua.OP_CLOSURE)
	OpVararg    = Op(lua.OP_VARARG)
	OpNop       = Op(lua.OP_NOP)
)

// ItemsPerBatch is how many list items of a constructor one OpSetList stores.
const ItemsPerBatch = 50

const (
	maxOperand  = 1<<9 - 1
	maxBx       = 1<<18 - 1
	maxJump     = maxBx >> 1
	constantBit = 1 << 8
)

// Instruction is one word of code. From the top it holds the opcode in 6 bits, A in 8, C in 9 and B in 9.
// Bx and SBx take the place of C and B.
type Instruction uint32

// ABC builds an instruction with three operands.
func ABC(op Op, a, b, c int) Instruction { return ABx(op, a, c<<9|b) }

// ABx builds an instruction with a wide unsigned operand.
func ABx(op Op, a, bx int) Instruction { return Instruction(int(op)<<26 | a<<18 | bx) }

// ASBx builds a jump.
func ASBx(op Op, a, sbx int) Instruction { return ABx(op, a, sbx+maxJump) }

// Op returns the opcode.
func (i Instruction) Op() Op { return Op(i >> 26) }

// A returns the first operand, most often the register of the result.
func (i Instruction) A() int { return int(i>>18) & 0xff }

// B returns the second operand.
func (i Instruction) B() int { return int(i) & maxOperand }

// C returns the third operand.
func (i Instruction) C() int { return int(i>>9) & maxOperand }

// Bx returns the index of a constant or of a child function.
func (i Instruction) Bx() int { return int(i) & maxBx }

// SBx returns the length of a jump, counted from the next instruction.
func (i Instruction) SBx() int { return i.Bx() - maxJump }

// K returns the B or C operand that stands for the constant at index, which must be below 256.
func K(index int) int { return index | constantBit }

// ConstantIndex returns the constant that a B or C operand stands for, or false if it is a register.
func ConstantIndex(operand int) (index int, ok bool) {
	return operand &^ constantBit, operand&constantBit != 0
}

func (i Instruction) isJump() bool {
	return i.Op() == OpJmp || i.Op() == OpForPrep || i.Op() == OpForLoop
}
