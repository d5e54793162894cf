package compile

import (
	"fmt"
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"sandbox/scripting/internal/lua/syntax"
)

// assignment evaluates into temporaries and then stores from right to left, as Lua 5.1 does. Only a lone
// store into a table, a global or an upvalue is safe without.
//
// Faults: a value is built in the register of the local that it is meant for, while the old value is still
// needed. So `a, b = b, a` gives two b's; `x = t.a and x` and `last = (f(last))` go wrong too.
func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	line, targets := s.Line(), make([]target, len(s.Lhs))
	if len(targets) > maxRegisters {
		fail(line, "%s has more than %d variables in assignment", describeFunction(r.line), maxRegisters)
	}
	for i, e := range s.Lhs {
		if i < len(s.Rhs) {
			r.nameFunction(s.Rhs[i], path(e))
		}
		targets[i] = r.target(e)
	}
	r.expressions(s.Rhs)
	lone := len(targets) == 1 && len(s.Rhs) == 1
	if lone && targets[0].local == nil {
		return r.store(targets[0], s.Rhs[0])
	}
	if lone && isOneStep(s.Rhs[0]) {
		targets[0].inPlace = true
	}

	temporaries := temporaries{line: line}
	for i, t := range targets {
		if index, ok := t.Expr.(*ast.AttrGetExpr); ok {
			index.Object = r.hold(index.Object, targets[i+1:], &temporaries)
			index.Key = r.hold(index.Key, targets[i+1:], &temporaries)
		}
	}
	stores := make([]ast.Stmt, len(targets))
	for i, t := range targets {
		stores[len(targets)-1-i] = r.store(t, temporaries.add())
	}
	evaluate := local(line, temporaries.names, append(temporaries.values, s.Rhs...)...)
	return do(line, append([]ast.Stmt{evaluate}, stores...)...)
}

// target is something that is assigned to.
type target struct {
	ast.Expr
	local     *variable // if it is one of this function's
	stringKey bool      // it is a field whose key is a string constant
	inPlace   bool      // its value can be built in its own register
}

func (r *rewriter) target(e ast.Expr) target {
	t := target{Expr: e}
	switch e := e.(type) {
	case *ast.IdentExpr:
		if v := r.resolve(e); v != nil && r.scope.within(v) {
			t.local = v
		}
	case *ast.AttrGetExpr:
		t.stringKey = is[*ast.StringExpr](e.Key)
		e.Object, e.Key = r.expression(e.Object), r.expression(e.Key)
	}
	return t
}

// temporaries are the locals that one assignment evaluates into. No source can spell their names.
type temporaries struct {
	line   int
	names  []string
	values []ast.Expr
}

func (t *temporaries) add() ast.Expr {
	name := fmt.Sprintf("(temporary %d)", len(t.names))
	t.names = append(t.names, name)
	return syntax.At(t.line, &ast.IdentExpr{Value: name})
}

// hold evaluates a target's table or key before the values are, unless it is a constant, or a
// local that no earlier store changes.
func (r *rewriter) hold(e ast.Expr, storedFirst []target, into *temporaries) ast.Expr {
	if name, ok := e.(*ast.IdentExpr); ok {
		v := r.scope.find(name.Value)
		if v != nil && !slices.ContainsFunc(storedFirst, func(t target) bool { return t.local == v }) {
			return e
		}
	}
	if isLiteral(e) {
		return e
	}
	into.values = append(into.values, e)
	return into.add()
}

// isOneStep reports whether only the last instruction of an expression's code writes its result.
func isOneStep(e ast.Expr) bool {
	switch e.(type) {
	case *ast.IdentExpr, *ast.NumberExpr, *ast.StringExpr, *ast.TrueExpr, *ast.FalseExpr, *ast.AttrGetExpr,
		*ast.ArithmeticOpExpr, *ast.StringConcatOpExpr, *ast.UnaryMinusOpExpr, *ast.UnaryNotOpExpr, *ast.UnaryLenOpExpr:
		return true
	}
	return false
}

// returnOneValue gives `return (f())` its count.
//
// Fault: it returns all up to the top of the stack, which is right only straight after a real call.
func (r *rewriter) returnOneValue(s *ast.ReturnStmt) {
	if len(s.Exprs) != 1 {
		return
	}
	if call, ok := s.Exprs[0].(*ast.FuncCallExpr); ok && call.AdjustRet {
		r.notes.on(s, OpReturn, func(a *assembler, in Instruction) { a.emit(ABC(OpReturn, in.A(), 2, 0)) })
	}
}
