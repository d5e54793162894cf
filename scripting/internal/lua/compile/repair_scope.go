package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// declare brings locals into scope, in the registers that the stock compiler will give them.
func (r *rewriter) declare(line int, names ...string) {
	for _, name := range names {
		if r.scope.count() == maxRegisters {
			fail(line, "%s has more than %d local variables", describeFunction(r.line), maxRegisters)
		}
		r.scope = &variable{Local: Local{Name: name, Register: r.scope.count()}, outer: r.scope}
	}
}

// resolve returns the local that a name refers to, in this function or one around it, or nil for a global.
func (r *rewriter) resolve(name *ast.IdentExpr) *variable {
	for function := r.draft; function != nil; function = function.parent {
		r.spend(name.Line(), 1+function.blockDepth+function.scope.count())
		if v := function.scope.find(name.Value); v != nil {
			v.captured = v.captured || function != r.draft
			return v
		}
	}
	r.poolConstant(name.Line(), lua.LString(name.Value))
	return nil
}

// localDeclaration keeps a local out of its own initial value.
//
// Fault: `local f = function() f() end` is taken for `local function f`, so the inner f is not the outer one.
func (r *rewriter) localDeclaration(s *ast.LocalAssignStmt) {
	for i := range min(len(s.Names), len(s.Exprs)) {
		r.nameFunction(s.Exprs[i], s.Names[i])
		r.noteAlias(s.Names[i], s.Exprs[i])
	}
	if isLocalFunction := s.LastLine() != 0; isLocalFunction {
		r.declare(s.Line(), s.Names...)
		r.expressions(s.Exprs)
		return
	}
	r.expressions(s.Exprs)
	if len(s.Exprs) == 1 && is[*ast.FunctionExpr](s.Exprs[0]) {
		s.Exprs[0] = r.opaque(s.Exprs[0])
	}
	r.declare(s.Line(), s.Names...)
}

// markScope tells the assembler which locals are in scope from here on, if that has changed.
//
// Fault: once a block has closed, the recorded ranges of locals belong to the wrong names.
func (r *rewriter) markScope(line int) []ast.Stmt {
	scope := r.scope
	if scope == r.markedScope {
		return nil
	}
	r.markedScope = scope
	return []ast.Stmt{r.marker(line, func(a *assembler) { a.scope = scope })}
}

func is[Node ast.Expr](e ast.Expr) bool {
	_, ok := e.(Node)
	return ok
}
