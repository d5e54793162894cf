package vm

import "sandbox/lifetime"

// An instruction is one step of the loop, with all that it needs at hand.
type instruction struct {
	op opcode
	// cost is how many of the compiler's instructions it stands for, which is what budgets count.
	cost uint8
	// when is the outcome on which a test jumps. Some other instructions have a use of their own for it.
	when bool
	// constant says which operand k is, if any.
	constant side
	a, b, c  register
	// hint is the entry in which k was last found. Like tables have it in the same one.
	hint uint16
	// n is the length of a jump, a count or an index.
	n int32
	// hash is that of k, if it is a string.
	hash uint32
	// pc is the place in the compiled function.
	pc int32
	k  Value
	// site is the line that a store records. In a library that depends on the caller, and this is the last
	// one: see [frame.hasSiteFor]. In a helper it is nil.
	site *lifetime.Site
}

type side uint8

const (
	neither side = iota
	left
	right
)

// open is the count of a list of values that goes up to the top of the stack, and is also what a
// caller wants that takes all results.
const open = -1

// wanted is how many results a call or an iteration takes.
func (in *instruction) wanted() int16 { return int16(in.c) }

// operands returns the two sides of an operator, and the registers that they are in.
func (in *instruction) operands(r window) (x, y Value, fromX, fromY register) {
	switch in.constant {
	case left:
		return in.k, *r.at(in.b), noRegister, in.b
	case right:
		return *r.at(in.b), in.k, in.b, noRegister
	}
	return *r.at(in.b), *r.at(in.c), in.b, in.c
}

func (r register) index() int { return int(r / oneRegister) }

type opcode uint8

// In what follows, a, b and c are the values in those registers. A test jumps by n if its outcome is
// the instruction's "when".
const (
	opEntry    opcode = iota // stands before the code, and never runs
	opMove                   // a = b
	opMoveTwo                // a = b, then c = register n
	opLoad                   // a = k
	opLoadJump               // a = k, then jump by n

	opGetUpvalue  // a = upvalue n
	opSetUpvalue  // upvalue n = a
	opSetCaptured // a = b, where closures may share a

	opGetGlobal  // a = globals[k]
	opGetField   // a = b[k], for a string k
	opGetMethod  // a = b[k], and the next register = b
	opGetIndex   // a = b[c]
	opGetElement // a = b[k], where k is the index n
	opGetToMove  // a = b[c], which may be stored into b again
	opSetGlobal  // globals[k] = c
	opSetField   // a[k] = c, for a string k
	opSetIndex   // a[b] = c
	opSetElement // a[k] = c, where k is the index n
	opSetSlowly  // any of those stores, without the loop's help
	opNewTable   // a = {}, with room for b elements and c entries
	opSetList    // stores the n values after a into it

	opAdd    // a = b + c
	opAddK   // a = b + k, or k + b
	opSub    // a = b - c
	opSubK   // a = b - k
	opKSub   // a = k - b
	opMul    // a = b * c
	opMulK   // a = b * k, or k * b
	opDiv    // a = b / c
	opDivK   // a = b / k
	opKDiv   // a = k / b
	opMod    // a = b % c
	opModK   // a = b % k
	opPow    // a = b ^ c
	opPower2 // a = b ^ k, where k is 2

	opNegate // a = -b
	opNot    // a = not b
	opLength // a = #b
	opConcat // a = b .. (those between) .. c

	opJump
	opJumpIf      // tests a
	opJumpUnless  // tests not a
	opKeepIf      // tests b, and if it jumps, a = b
	opEqual       // tests b == c
	opEqualNumber // tests b == k
	opEqualString // tests b == k
	opIdentical   // tests b == k, for nil or a boolean
	opLess        // tests b < c
	opLessK       // tests b < k
	opKLess       // tests k < b
	opAtMost      // tests b <= c
	opAtMostK     // tests b <= k
	opKAtMost     // tests k <= b

	opForPrepare // starts a numeric for, whose counter, limit, step and variable are from a on
	opForLoop    // takes a turn of it
	opIterate    // takes a turn of a generic for, whose iterator, state, control and variables are from a on
	opIterated   // ends that turn, if it took a call

	opCall       // calls a with the n values after it
	opTailCall   // likewise, in place of the running function
	opReturnNone // returns nothing
	opReturnOne  // returns a
	opReturn     // returns n values from a on
	opVarargs    // copies n of the varargs to a and on
	opClosure    // a = child function n
	opClose      // closes the captured variables from a on

	opCount    // counts the block whose counter is k, for coverage
	opCompared // records the operands of comparison n, for coverage
)

func (op opcode) leavesFunction() bool { return opTailCall <= op && op <= opReturn }
