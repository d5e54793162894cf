package compile

import (
	"fmt"
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxRegisters = 200 // the stock compiler's, for locals and temporaries together

	chainPerLevel  = 100     // how many times deeper than the limit on nesting a tree may grow by chains
	effortPerByte  = 128     // of the limit on size
	leastEffort    = 1 << 29 // a few seconds
	functionEffort = 1 << 15 // the stock compiler holds 18 KB for each function until it is done
)

// budget is what the stock compiler is going to need for the tree so far.
type budget struct {
	Limits
	depth  int
	effort int
}

// descend counts one level of the tree until ascend is called.
//
// Fault: a chain of operators, calls or elseifs does not nest in the source but does in the tree, where it
// can overflow Go's stack.
func (r *rewriter) descend(line int) (ascend func()) {
	if r.budget.depth++; r.budget.depth/chainPerLevel > r.budget.Nesting {
		failLimit(line, "chain of operators, calls or branches is too long", nestingLimit, r.budget.Nesting)
	}
	return func() { r.budget.depth-- }
}

// spend counts steps of the stock compiler's work.
//
// Fault: names are found by linear search, so a file of moderate size can take minutes, or gigabytes.
func (r *rewriter) spend(line, steps int) {
	r.budget.effort += steps
	if r.budget.effort > leastEffort && r.budget.effort/effortPerByte > r.budget.SourceSize {
		failLimit(line, "source has too many functions or names", sizeLimit, r.budget.SourceSize)
	}
}

// countBranch counts the labels that the stock compiler may make for a branch.
//
// Fault: it keeps a label's number in a jump's operand, where it wraps around with no error.
func (r *rewriter) countBranch(line int) {
	const mostLabels = 4
	if r.stockLabels += mostLabels; r.stockLabels >= maxJump {
		fail(line, "%s has more than %d branches", describeFunction(r.line), maxJump/mostLabels)
	}
}

func checkJumpFits(line, length int) {
	if length < -maxJump || length > maxJump {
		fail(line, "control structure too long")
	}
}

// checkOperandsFit refuses a function with more than its instructions can number.
//
// Fault: the counts of upvalues and of functions wrap around with no error.
func checkOperandsFit(proto *lua.FunctionProto) {
	check := func(count, most int, what string) {
		if count > most {
			fail(max(proto.LineDefined, 1), "%s has more than %d %s", describeFunction(proto.LineDefined), most, what)
		}
	}
	check(len(proto.DbgUpvalues), math.MaxUint8, "upvalues")
	check(len(proto.Constants), maxBx, "constants")
	check(len(proto.FunctionPrototypes), maxBx, "functions")
}

// explain words the errors that are left to the stock compiler as Lua does. They are about a whole function.
func (r *rewriter) explain(cause *lua.CompileError) {
	line := r.notes.sourceLine(cause.Line)
	switch {
	case strings.Contains(cause.Message, "local variables"):
		fail(max(line, 1), "function or expression too complex: %s needs more than %d locals and temporaries",
			describeFunction(line), maxRegisters)
	case strings.Contains(cause.Message, "jump"):
		fail(max(line, 1), "control structure too long")
	default:
		fail(max(line, 1), "%s", cause.Message)
	}
}

func describeFunction(line int) string {
	if line == 0 {
		return "main function"
	}
	return fmt.Sprintf("function at line %d", line)
}
