package compile

import (
	"maps"

	"github.com/yuin/gopher-lua/ast"

	"sandbox/scripting/internal/lua/syntax"
)

// The stock compiler never sees a goto, a label, a break, a while or a repeat. They all become markers, and
// the assembler emits the jumps.
//
// Faults: a goto closes the captured locals of the whole function. A break from a nested block leaves them
// open, so later iterations and later locals share them. A backward jump that lands on another jump, as when
// a loop opens with `if false then`, goes astray.

type label struct {
	name    string
	stockPC int

	scope     *variable
	endsBlock bool // then the block's locals are out of scope, so a goto may skip their declarations
}

// enterLabels makes the labels of a block visible until leave is called.
func (r *rewriter) enterLabels(block []ast.Stmt) (leave func()) {
	trailing := len(block)
	hidden := map[string]*label{}
	for ; trailing > 0; trailing-- {
		if _, ok := block[trailing-1].(*ast.LabelStmt); !ok {
			break
		}
	}
	for i, statement := range block {
		s, ok := statement.(*ast.LabelStmt)
		if !ok {
			continue
		}
		if _, taken := hidden[s.Name]; taken {
			fail(s.Line(), "duplicate label '%s'", s.Name)
		}
		hidden[s.Name] = r.labels[s.Name]
		r.labels[s.Name] = &label{name: s.Name, scope: r.scope, endsBlock: i >= trailing}
	}
	return func() { maps.Copy(r.labels, hidden) }
}

// place puts a label here.
func (r *rewriter) place(line int, l *label) ast.Stmt {
	if !l.endsBlock {
		l.scope = r.scope
	}
	return r.marker(line, func(a *assembler) { l.stockPC = a.stockPC })
}

// jump goes to a label, closing just the captured locals that it leaves behind.
func (r *rewriter) jump(line int, to *label) ast.Stmt {
	from := r.scope
	return r.marker(line, func(a *assembler) {
		if !from.within(to.scope) {
			fail(line, "<goto %s> jumps into the scope of local '%s'", to.name, to.scope.Name)
		}
		for v := from; v != to.scope; v = v.outer {
			if v.captured {
				a.emit(ABC(OpClose, to.scope.count(), 0, 0))
				break
			}
		}
		a.emitJump(ASBx(OpJmp, 0, 0), to)
	})
}

func (r *rewriter) gotoStatement(s *ast.GotoStmt) ast.Stmt {
	if r.labels[s.Label] == nil {
		fail(s.Line(), "undefined label '%s'", s.Label)
	}
	return r.jump(s.Line(), r.labels[s.Label])
}

func (r *rewriter) breakStatement(s *ast.BreakStmt) ast.Stmt {
	if r.loopExit == nil {
		fail(s.Line(), "no loop to break")
	}
	return r.jump(s.Line(), r.loopExit)
}

// breakable rewrites a loop, and follows it with the label that a break goes to.
func (r *rewriter) breakable(line int, loop func() []ast.Stmt) []ast.Stmt {
	outer, exit := r.loopExit, &label{}
	r.loopExit = exit
	statements := loop()
	r.loopExit = outer
	return append(statements, r.place(line, exit))
}

// loopBack is a goto to the top of a loop, which has no name.
type loopBack struct {
	ast.StmtBase
	top *label
}

// whileLoop gives `::top:: if condition then do body end goto top end`.
func (r *rewriter) whileLoop(s *ast.WhileStmt) []ast.Stmt {
	back := syntax.At(s.Line(), &loopBack{top: &label{}})
	return r.loopFrom(back, ifThen(s.Line(), s.Condition, do(s.Line(), s.Stmts...), back))
}

// repeatLoop gives `::top:: do body if not condition then goto top end end`.
func (r *rewriter) repeatLoop(s *ast.RepeatStmt) []ast.Stmt {
	line := s.Condition.Line()
	back := syntax.At(line, &loopBack{top: &label{}})
	again := ifThen(line, syntax.At(line, &ast.UnaryNotOpExpr{Expr: s.Condition}), back)
	return r.loopFrom(back, do(s.Line(), append(s.Stmts, again)...))
}

func (r *rewriter) loopFrom(back *loopBack, body ast.Stmt) []ast.Stmt {
	return r.breakable(back.Line(), func() []ast.Stmt {
		return append([]ast.Stmt{r.place(back.Line(), back.top)}, r.statement(body)...)
	})
}

func ifThen(line int, condition ast.Expr, block ...ast.Stmt) ast.Stmt {
	return syntax.At(line, &ast.IfStmt{Condition: condition, Then: block})
}
