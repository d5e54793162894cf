package compile

import (
	"github.com/yuin/gopher-lua/ast"

	"sandbox/scripting/internal/lua/syntax"
)

// varargs shows the stock compiler a call in place of "...", since both give any number of values. It is
// never told that a function has varargs.
//
// Fault: it declares a local `arg` in such a function, which hides a parameter, an upvalue or a global
// of that name. LuaJIT has no such local.
func (r *rewriter) varargs(e *ast.Comma3Expr) ast.Expr {
	if !r.vararg {
		fail(e.Line(), "cannot use '...' outside a vararg function near '...'")
	}
	callee := syntax.At(e.Line(), &ast.NilExpr{})
	r.notes.on(callee, OpLoadNil, drop)
	call := syntax.At(e.Line(), &ast.FuncCallExpr{Func: callee, AdjustRet: e.AdjustRet})
	copyValues := func(a *assembler, in Instruction) { a.emit(ABC(OpVararg, in.A(), in.C(), 0)) }
	r.notes.on(call, OpCall, copyValues)
	r.notes.on(call, OpTailCall, copyValues)
	return call
}
