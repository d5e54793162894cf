package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"sandbox/scripting/internal/lua/syntax"
)

// rewriter walks a syntax tree in the order of the source, and hands each node to its repairs.
type rewriter struct {
	*draft // the function being walked
	notes  notebook
	budget budget

	functionNames map[*ast.FunctionExpr]string
	globalsRead   map[string]bool
	aliases       map[string]string
}

// draft is what the rewriter knows of one function.
type draft struct {
	parent *draft
	name   string
	line   int
	vararg bool

	scope       *variable // the innermost local
	markedScope *variable // the scope that the assembler was last told of
	blockDepth  int
	statements  int

	labels      map[string]*label // those that a goto can see
	loopExit    *label
	stockLabels int

	stockConstants map[lua.LValue]int
	lateConstants  []lua.LValue
	lateIndexes    map[lua.LValue]int
}

func newRewriter(limits Limits) *rewriter {
	return &rewriter{
		budget:        budget{Limits: limits},
		functionNames: map[*ast.FunctionExpr]string{},
		globalsRead:   map[string]bool{},
		aliases:       map[string]string{},
	}
}

func (r *rewriter) rewriteMain(main *ast.FunctionExpr) *draft {
	draft := r.function(main)
	// The stock compiler takes the chunk to end one line after its last statement, which may hold a note.
	main.Stmts = append(main.Stmts, do(main.LastLine()-1))
	return draft
}

func (r *rewriter) function(f *ast.FunctionExpr) *draft {
	r.spend(f.Line(), functionEffort)
	inner := &draft{parent: r.draft, name: r.functionNames[f], line: f.Line(), vararg: f.ParList.HasVargs}
	inner.labels, inner.stockConstants, inner.lateIndexes = map[string]*label{}, map[lua.LValue]int{}, map[lua.LValue]int{}
	r.draft = inner
	r.declare(f.Line(), f.ParList.Names...)
	f.ParList.HasVargs = false // See varargs.
	f.Stmts = slices.Concat(r.markScope(f.Line()), r.block(f.Stmts))
	r.draft = inner.parent
	return inner
}

func (r *rewriter) block(block []ast.Stmt) (rewritten []ast.Stmt) {
	outer := r.scope
	defer r.enterLabels(block)()
	r.blockDepth++
	for _, statement := range block {
		r.spend(statement.Line(), r.blockDepth)
		rewritten = append(rewritten, r.landmark(statement.Line())...)
		rewritten = append(rewritten, r.markScope(statement.Line())...)
		rewritten = append(rewritten, r.statement(statement)...)
	}
	r.blockDepth--
	r.scope = outer
	return rewritten
}

func (r *rewriter) statement(statement ast.Stmt) []ast.Stmt {
	defer r.descend(statement.Line())()
	switch s := statement.(type) {
	case *ast.AssignStmt:
		statement = r.assignment(s)
	case *ast.FuncDefStmt:
		statement = r.assignment(r.definitionAsAssignment(s))
	case *ast.LocalAssignStmt:
		r.localDeclaration(s)
	case *ast.FuncCallStmt:
		s.Expr = r.expression(s.Expr)
	case *ast.ReturnStmt:
		r.expressions(s.Exprs)
		r.returnOneValue(s)
	case *ast.DoBlockStmt:
		s.Stmts = r.block(s.Stmts)
	case *ast.IfStmt:
		r.countBranch(s.Line())
		s.Condition, s.Then, s.Else = r.expression(s.Condition), r.block(s.Then), r.block(s.Else)
	case *ast.WhileStmt:
		return r.whileLoop(s)
	case *ast.RepeatStmt:
		return r.repeatLoop(s)
	case *ast.NumberForStmt:
		return r.numericFor(s)
	case *ast.GenericForStmt:
		return r.genericFor(s)
	case *ast.LabelStmt:
		statement = r.place(s.Line(), r.labels[s.Name])
	case *ast.GotoStmt:
		statement = r.gotoStatement(s)
	case *ast.BreakStmt:
		statement = r.breakStatement(s)
	case *loopBack:
		statement = r.jump(s.Line(), s.top)
	}
	return []ast.Stmt{statement}
}

func (r *rewriter) expressions(list []ast.Expr) {
	for i, e := range list {
		list[i] = r.expression(e)
	}
}

func (r *rewriter) expression(expression ast.Expr) ast.Expr {
	defer r.descend(expression.Line())()
	switch e := expression.(type) {
	case *ast.NumberExpr, *ast.StringExpr, *ast.ArithmeticOpExpr, *ast.UnaryMinusOpExpr:
		return r.settle(r.fold(e))
	case *ast.IdentExpr:
		if r.resolve(e) == nil {
			r.globalsRead[e.Value] = true
		}
	case *ast.Comma3Expr:
		return r.varargs(e)
	case *ast.AttrGetExpr:
		e.Object, e.Key = r.expression(e.Object), r.expression(e.Key)
	case *ast.FuncCallExpr:
		r.call(e)
	case *ast.TableExpr:
		return r.constructor(e)
	case *ast.FunctionExpr:
		child := r.function(e)
		r.notes.on(e, OpClosure, func(a *assembler, in Instruction) { a.emitClosure(in, child) })
	case *ast.LogicalOpExpr:
		r.countBranch(e.Line())
		e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs)
	case *ast.RelationalOpExpr:
		r.countBranch(e.Line())
		e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs)
	case *ast.StringConcatOpExpr:
		e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.UnaryLenOpExpr:
		e.Expr = r.expression(e.Expr)
	}
	return expression
}

func (r *rewriter) call(call *ast.FuncCallExpr) {
	if call.Func != nil {
		call.Func = r.expression(call.Func)
	} else {
		call.Receiver = r.expression(call.Receiver)
		r.poolConstant(call.Line(), lua.LString(call.Method))
	}
	r.expressions(call.Args)
}

func do(line int, block ...ast.Stmt) ast.Stmt { return syntax.At(line, &ast.DoBlockStmt{Stmts: block}) }

func local(line int, names []string, values ...ast.Expr) ast.Stmt {
	return syntax.At(line, &ast.LocalAssignStmt{Names: names, Exprs: values})
}
