package syntax

import "github.com/yuin/gopher-lua/ast"

const (
	notAnOperator = iota
	orPrecedence
	andPrecedence
	comparisonPrecedence
	concatPrecedence
	sumPrecedence
	productPrecedence
	unaryPrecedence
	powerPrecedence
)

func precedence(kind string) int {
	switch kind {
	case "or":
		return orPrecedence
	case "and":
		return andPrecedence
	case "<", ">", "<=", ">=", "==", "~=":
		return comparisonPrecedence
	case "..":
		return concatPrecedence
	case "+", "-":
		return sumPrecedence
	case "*", "/", "%":
		return productPrecedence
	case "^":
		return powerPrecedence
	}
	return notAnOperator
}

func (p *parser) expressions() []ast.Expr { return commaList(p, p.expression) }

func (p *parser) expression() ast.Expr { return p.operation(orPrecedence) }

// operation parses an expression whose operators bind at least as tightly as weakest. As in Lua 5.1, an
// operation is on the line where its last operand ends.
func (p *parser) operation(weakest int) ast.Expr {
	p.enterLevel()
	defer p.leaveLevel()
	left := p.unary()
	for precedence(p.token.kind) >= weakest {
		operator := p.advance().kind
		rightWeakest := precedence(operator) + 1
		if operator == ".." || operator == "^" {
			rightWeakest-- // these group to the right
		}
		left = binary(operator, left, p.operation(rightWeakest))
		left.SetLine(p.lastLine)
	}
	return left
}

func (p *parser) unary() (e ast.Expr) {
	switch {
	case p.accept("not"):
		e = &ast.UnaryNotOpExpr{Expr: p.operation(unaryPrecedence)}
	case p.accept("-"):
		e = &ast.UnaryMinusOpExpr{Expr: p.operation(unaryPrecedence)}
	case p.accept("#"):
		e = &ast.UnaryLenOpExpr{Expr: p.operation(unaryPrecedence)}
	default:
		return p.operand()
	}
	return At(p.lastLine, e)
}

func binary(operator string, left, right ast.Expr) ast.Expr {
	switch precedence(operator) {
	case orPrecedence, andPrecedence:
		return &ast.LogicalOpExpr{Operator: operator, Lhs: left, Rhs: right}
	case comparisonPrecedence:
		return &ast.RelationalOpExpr{Operator: operator, Lhs: left, Rhs: right}
	case concatPrecedence:
		return &ast.StringConcatOpExpr{Lhs: left, Rhs: right}
	default:
		return &ast.ArithmeticOpExpr{Operator: operator, Lhs: left, Rhs: right}
	}
}
