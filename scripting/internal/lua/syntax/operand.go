package syntax

import "github.com/yuin/gopher-lua/ast"

func (p *parser) operand() ast.Expr {
	switch first := p.token; {
	case p.accept("nil"):
		return At(first.line, &ast.NilExpr{})
	case p.accept("true"):
		return At(first.line, &ast.TrueExpr{})
	case p.accept("false"):
		return At(first.line, &ast.FalseExpr{})
	case p.accept("..."):
		return At(first.line, &ast.Comma3Expr{})
	case p.accept(numberToken):
		return At(first.line, &ast.NumberExpr{Value: first.text})
	case p.accept(stringToken):
		return At(first.line, &ast.StringExpr{Value: first.value})
	case p.accept("function"):
		return p.functionBody(first)
	case p.accept("{"):
		return p.constructor(first)
	default:
		e, _ := p.chain()
		return e
	}
}

// chain parses a name or an expression in parentheses, and the indexes and calls that follow it.
func (p *parser) chain() (e ast.Expr, assignable bool) {
	switch opener := p.token; {
	case opener.kind == nameToken:
		e, assignable = p.identifier(), true
	case p.accept("("):
		e = OneValue(p.expression())
		p.close(")", opener)
	default:
		p.fail("unexpected symbol")
	}
	for {
		switch kind := p.token.kind; {
		case p.accept("."):
			e, assignable = p.field(e), true
		case p.accept("["):
			key := p.bracketedKey()
			e, assignable = At(p.lastLine, &ast.AttrGetExpr{Object: e, Key: key}), true
		case p.accept(":"):
			e, assignable = p.call(&ast.FuncCallExpr{Receiver: e, Method: p.name()}), false
		case kind == "(" || kind == "{" || kind == stringToken:
			e, assignable = p.call(&ast.FuncCallExpr{Func: e}), false
		default:
			return e, assignable
		}
	}
}

// OneValue cuts a call or "..." down to its first value, as parentheses do.
func OneValue(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
	return e
}

func (p *parser) identifier() ast.Expr {
	name := p.expect(nameToken)
	return At(name.line, &ast.IdentExpr{Value: name.text})
}

func (p *parser) field(object ast.Expr) ast.Expr {
	key := p.namedKey()
	return At(key.Line(), &ast.AttrGetExpr{Object: object, Key: key})
}

func (p *parser) namedKey() ast.Expr {
	name := p.expect(nameToken)
	return At(name.line, &ast.StringExpr{Value: name.text})
}

func (p *parser) bracketedKey() ast.Expr {
	key := p.expression()
	p.expect("]")
	return key
}

// call parses the arguments of a call, which is on the line where they begin.
func (p *parser) call(call *ast.FuncCallExpr) ast.Expr {
	opener := p.token
	switch opener.kind {
	case "{", stringToken:
		call.Args = []ast.Expr{p.operand()}
	case "(":
		// Lua 5.1 overlooks a line end that it has peeked past, as in `{f \n (x)}`.
		if opener.line != p.lastLine && opener.line != p.peekedLine {
			p.fail("ambiguous syntax (function call x new statement)")
		}
		if p.advance(); p.token.kind != ")" {
			call.Args = p.expressions()
		}
		p.close(")", opener)
	default:
		p.fail("function arguments expected")
	}
	return At(opener.line, call)
}

func (p *parser) constructor(opener token) ast.Expr {
	table := At(opener.line, &ast.TableExpr{})
	for p.token.kind != "}" {
		var key ast.Expr
		if p.accept("[") {
			key = p.bracketedKey()
		} else if p.token.kind == nameToken && p.peek() == "=" {
			key = p.namedKey()
		}
		if key != nil {
			p.expect("=")
		}
		table.Fields = append(table.Fields, &ast.Field{Key: key, Value: p.expression()})
		if !p.accept(",") && !p.accept(";") {
			break
		}
	}
	p.close("}", opener)
	return table
}

func (p *parser) functionBody(opener token) *ast.FunctionExpr {
	function := At(opener.line, &ast.FunctionExpr{ParList: p.parameters()})
	function.Stmts = p.blockToEnd(opener)
	function.SetLastLine(p.lastLine)
	return function
}

func (p *parser) parameters() *ast.ParList {
	list := &ast.ParList{}
	p.expect("(")
	for more := p.token.kind != ")"; more; more = !list.HasVargs && p.accept(",") {
		switch {
		case p.accept("..."):
			list.HasVargs = true
		case p.token.kind == nameToken:
			list.Names = append(list.Names, p.name())
		default:
			p.fail("<name> or '...' expected")
		}
	}
	p.expect(")")
	return list
}
