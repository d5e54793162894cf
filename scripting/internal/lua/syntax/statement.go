package syntax

import "github.com/yuin/gopher-lua/ast"

func (p *parser) block() (block []ast.Stmt) {
	p.enterLevel()
	defer p.leaveLevel()
	for !p.atBlockEnd() {
		first := p.token
		block = append(block, At(first.line, p.statement()))
		p.accept(";")
		if first.kind == "return" || first.kind == "break" {
			break
		}
	}
	return block
}

func (p *parser) atBlockEnd() bool {
	switch p.token.kind {
	case "end", "else", "elseif", "until", endOfFile:
		return true
	}
	return false
}

// blockToEnd parses a block and the "end" that closes opener.
func (p *parser) blockToEnd(opener token) []ast.Stmt {
	block := p.block()
	p.close("end", opener)
	return block
}

func (p *parser) loopBody(opener token) []ast.Stmt {
	p.expect("do")
	return p.blockToEnd(opener)
}

func (p *parser) statement() ast.Stmt {
	switch first := p.token; {
	case p.accept("if"):
		return p.ifStatement(first)
	case p.accept("do"):
		return &ast.DoBlockStmt{Stmts: p.blockToEnd(first)}
	case p.accept("while"):
		return &ast.WhileStmt{Condition: p.expression(), Stmts: p.loopBody(first)}
	case p.accept("repeat"):
		body := p.block()
		p.close("until", first)
		return &ast.RepeatStmt{Stmts: body, Condition: p.expression()}
	case p.accept("for"):
		return p.forStatement(first)
	case p.accept("function"):
		return &ast.FuncDefStmt{Name: p.functionName(), Func: p.functionBody(first)}
	case p.accept("local"):
		return p.localStatement()
	case p.accept("return"):
		if p.atBlockEnd() || p.token.kind == ";" {
			return &ast.ReturnStmt{}
		}
		return &ast.ReturnStmt{Exprs: p.expressions()}
	case p.accept("break"):
		return &ast.BreakStmt{}
	case p.accept("::"):
		label := &ast.LabelStmt{Name: p.name()}
		p.expect("::")
		return label
	case first.text == "goto" && p.peek() == nameToken:
		p.advance()
		return &ast.GotoStmt{Label: p.name()}
	default:
		return p.callOrAssignment()
	}
}

func (p *parser) ifStatement(opener token) ast.Stmt {
	first := p.branch()
	last := first
	for p.accept("elseif") {
		next := p.branch()
		last.Else, last = []ast.Stmt{next}, next
	}
	if p.accept("else") {
		last.Else = p.block()
	}
	p.close("end", opener)
	return first
}

func (p *parser) branch() *ast.IfStmt {
	branch := At(p.lastLine, &ast.IfStmt{})
	branch.Condition = p.expression()
	p.expect("then")
	branch.Then = p.block()
	return branch
}

func (p *parser) forStatement(opener token) ast.Stmt {
	names := commaList(p, p.name)
	if len(names) > 1 || p.token.kind == "in" {
		p.expect("in")
		return &ast.GenericForStmt{Names: names, Exprs: p.expressions(), Stmts: p.loopBody(opener)}
	}
	if !p.accept("=") {
		p.fail("'=' or 'in' expected")
	}
	loop := &ast.NumberForStmt{Name: names[0], Init: p.expression()}
	p.expect(",")
	loop.Limit = p.expression()
	if p.accept(",") {
		loop.Step = p.expression()
	}
	loop.Stmts = p.loopBody(opener)
	return loop
}

func (p *parser) functionName() *ast.FuncName {
	path := p.identifier()
	for p.accept(".") {
		path = p.field(path)
	}
	if p.accept(":") {
		return &ast.FuncName{Receiver: path, Method: p.name()}
	}
	return &ast.FuncName{Func: path}
}

func (p *parser) localStatement() ast.Stmt {
	if opener := p.token; p.accept("function") {
		local := &ast.LocalAssignStmt{Names: []string{p.name()}, Exprs: []ast.Expr{p.functionBody(opener)}}
		local.SetLastLine(p.lastLine)
		return local
	}
	local := &ast.LocalAssignStmt{Names: commaList(p, p.name)}
	if p.accept("=") {
		local.Exprs = p.expressions()
	}
	return local
}

func (p *parser) callOrAssignment() ast.Stmt {
	first, assignable := p.chain()
	if call, ok := first.(*ast.FuncCallExpr); ok && !call.AdjustRet {
		return &ast.FuncCallStmt{Expr: call}
	}
	targets := []ast.Expr{first}
	for assignable && p.accept(",") {
		var next ast.Expr
		next, assignable = p.chain()
		targets = append(targets, next)
	}
	if !assignable {
		p.fail("syntax error")
	}
	p.expect("=")
	return &ast.AssignStmt{Lhs: targets, Rhs: p.expressions()}
}
