package compile

import (
	"github.com/yuin/gopher-lua/ast"

	"sandbox/scripting/internal/lua/syntax"
)

// A mend emits whatever should take the place of one of the stock compiler's instructions.
type mend func(a *assembler, in Instruction)

// drop is the mend that emits nothing.
func drop(*assembler, Instruction) {}

// A note carries a mend from a node of the tree to the instructions made from it. The stock compiler copies
// a node's line to those instructions, so the note travels as a negative line: its place in the notebook.
type note struct {
	op   Op
	mend mend
	line int // what the node's line was, which may be another note
}

type notebook []note

// on has mend applied to each instruction with the opcode op that is made from node itself.
func (n *notebook) on(node ast.PositionHolder, op Op, mend mend) {
	*n = append(*n, note{op: op, mend: mend, line: node.Line()})
	node.SetLine(-len(*n))
}

// mendFor returns the mend, if any, for an instruction that the stock compiler put on line.
func (n notebook) mendFor(line int, op Op) mend {
	for ; line < 0; line = n[-line-1].line {
		if n[-line-1].op == op {
			return n[-line-1].mend
		}
	}
	return nil
}

// sourceLine returns the real line behind any notes.
func (n notebook) sourceLine(line int) int {
	for line < 0 {
		line = n[-line-1].line
	}
	return line
}

func (r *rewriter) lineOf(node ast.PositionHolder) int { return r.notes.sourceLine(node.Line()) }

// marker returns a statement that has no code of its own, and calls reached when the assembler comes to it.
// It is a bare "return", which the stock compiler takes anywhere and makes one instruction of.
func (r *rewriter) marker(line int, reached func(*assembler)) ast.Stmt {
	marker := syntax.At(line, &ast.ReturnStmt{})
	r.notes.on(marker, OpReturn, func(a *assembler, _ Instruction) { reached(a) })
	return marker
}

// opaque returns an expression with the first value of e and the same code, which the stock compiler can
// neither look into nor take a shortcut with. It is a call of e that loses its call instruction.
func (r *rewriter) opaque(e ast.Expr) ast.Expr {
	call := syntax.At(r.lineOf(e), &ast.FuncCallExpr{Func: e, AdjustRet: true})
	r.notes.on(call, OpCall, drop)
	return call
}
