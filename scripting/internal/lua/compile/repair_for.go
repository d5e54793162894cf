package compile

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

func (r *rewriter) numericFor(s *ast.NumberForStmt) []ast.Stmt {
	s.Init, s.Limit = r.expression(s.Init), r.expression(s.Limit)
	if s.Step != nil {
		s.Step = r.expression(s.Step)
	}
	return r.breakable(s.Line(), func() []ast.Stmt {
		s.Stmts = r.forBody(s.Line(), []string{"(for index)", "(for limit)", "(for step)"}, []string{s.Name}, s.Stmts)
		return []ast.Stmt{s}
	})
}

// genericFor evaluates the loop's three values in a block just before it, whose locals have the very
// registers that the loop then takes over.
//
// Fault: as many values are kept as the loop has variables, so `for k in next, t` loses t.
func (r *rewriter) genericFor(s *ast.GenericForStmt) []ast.Stmt {
	line, state := s.Line(), []string{"(for generator)", "(for state)", "(for control)"}
	r.expressions(s.Exprs)
	start := do(line, local(line, state, s.Exprs...))
	s.Exprs = nil
	r.notes.on(s, OpLoadNil, drop)
	return r.breakable(line, func() []ast.Stmt {
		s.Stmts = r.forBody(line, state, s.Names, s.Stmts)
		return []ast.Stmt{start, s}
	})
}

// forBody rewrites the body of a loop that has a hidden state and some variables. Its first marker also keeps
// the loop's backward jump from landing on another jump.
//
// Fault: the jump back over a very long body wraps around with no error.
func (r *rewriter) forBody(line int, state, variables []string, body []ast.Stmt) []ast.Stmt {
	const loopInstructions = 4 // at most, between the last marker and the first
	outer, top := r.scope, &label{}
	r.countBranch(line)
	r.declare(line, state...)
	betweenIterations := r.scope
	r.declare(line, variables...)
	body = slices.Concat([]ast.Stmt{r.place(line, top)}, r.block(body))
	r.scope = betweenIterations
	body = append(body, r.markScope(line)...)
	r.scope = outer
	return append(body, r.marker(line, func(a *assembler) {
		checkJumpFits(line, a.stockPC-top.stockPC+loopInstructions)
	}))
}
