package compile

import (
	"math"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"sandbox/scripting/internal/lua/syntax"
)

// constant is a number or string that the stock compiler has not been shown yet.
type constant struct {
	ast.ExprBase
	value lua.LValue
}

// fold rewrites an expression, leaving it a *constant if it is one.
//
// Faults: `%` and `^` are folded by other rules than they run by. Each link of a chain of arithmetic tries
// to fold all the links below it again, which takes quadratic time.
func (r *rewriter) fold(expression ast.Expr) ast.Expr {
	const longestVisibleChain = 32
	defer r.descend(expression.Line())()
	var value lua.LValue
	switch e := expression.(type) {
	case *ast.StringExpr:
		value = lua.LString(e.Value)
	case *ast.NumberExpr:
		number, _ := syntax.Number(e.Value)
		value = lua.LNumber(number)
	case *ast.UnaryMinusOpExpr:
		operand := r.fold(e.Expr)
		if number, ok := numberIn(operand); ok {
			value = -number
		} else {
			e.Expr = r.settle(operand)
		}
	case *ast.ArithmeticOpExpr:
		left, right := r.fold(e.Lhs), r.fold(e.Rhs)
		x, leftIsNumber := numberIn(left)
		y, rightIsNumber := numberIn(right)
		if leftIsNumber && rightIsNumber {
			value = arithmetic(e.Operator, x, y)
		}
		if value == nil {
			e.Lhs, e.Rhs = r.settle(left), r.settle(right)
			if leftIsNumber && rightIsNumber || chainLength(e, longestVisibleChain) == longestVisibleChain {
				e.Lhs = r.opaque(e.Lhs)
			}
		}
	default:
		return r.expression(e)
	}
	if value == nil {
		return expression
	}
	return syntax.At(expression.Line(), &constant{value: value})
}

func numberIn(e ast.Expr) (number lua.LNumber, ok bool) {
	if c, isConstant := e.(*constant); isConstant {
		number, ok = c.value.(lua.LNumber)
	}
	return number, ok
}

// arithmetic returns nil for what is left until the code runs.
func arithmetic(operator string, x, y lua.LNumber) lua.LValue {
	result := lua.LNumber(math.NaN())
	switch operator {
	case "+":
		result = x + y
	case "-":
		result = x - y
	case "*":
		result = x * y
	case "/":
		result = x / y
	}
	if math.IsNaN(float64(result)) {
		return nil
	}
	return result
}

// chainLength counts, up to most, the operations down the left side of e.
func chainLength(e *ast.ArithmeticOpExpr, most int) (length int) {
	for ; e != nil && length < most; length++ {
		e, _ = e.Lhs.(*ast.ArithmeticOpExpr)
	}
	return length
}

// settle turns a *constant into a literal while there is room for it among the operands, and otherwise into
// a late constant.
//
// Faults: 010 is read as octal and 1e999 as NaN. -0 shares the constant of 0. Each literal is compared with
// every constant so far, so a file of data takes minutes.
func (r *rewriter) settle(e ast.Expr) ast.Expr {
	c, ok := e.(*constant)
	if !ok {
		return e
	}
	_, pooled := r.stockConstants[c.value]
	number, isNumber := numberIn(c)
	negativeZero := number == 0 && math.Signbit(float64(number))
	if negativeZero || !pooled && len(r.stockConstants) >= constantBit {
		return r.lateConstant(c, negativeZero)
	}
	r.poolConstant(c.Line(), c.value)
	if isNumber {
		return syntax.At(c.Line(), &ast.NumberExpr{Value: strconv.FormatFloat(float64(number), 'e', -1, 64)})
	}
	return syntax.At(c.Line(), &ast.StringExpr{Value: c.value.String()})
}

// lateConstant shows the stock compiler a global in place of a constant, which the assembler then adds.
func (r *rewriter) lateConstant(c *constant, negativeZero bool) ast.Expr {
	key := c.value
	if negativeZero {
		key = lua.LNil // as a key of a map it would be 0
	}
	index, known := r.lateIndexes[key]
	if !known {
		index = len(r.lateConstants)
		r.lateIndexes[key], r.lateConstants = index, append(r.lateConstants, c.value)
	}
	standIn := syntax.At(c.Line(), &ast.IdentExpr{Value: "(constant)"})
	r.resolve(standIn)
	r.notes.on(standIn, OpGetGlobal, func(a *assembler, in Instruction) {
		a.emit(ABx(OpLoadK, in.A(), len(a.stock.Constants)+index))
	})
	return standIn
}

// poolConstant accounts for the stock compiler's search for a constant, and for its adding of a new one.
func (r *rewriter) poolConstant(line int, value lua.LValue) {
	if _, pooled := r.stockConstants[value]; !pooled {
		r.stockConstants[value] = len(r.stockConstants)
	}
	r.spend(line, r.stockConstants[value])
}

func isLiteral(e ast.Expr) bool { return is[*ast.StringExpr](e) || is[*ast.NumberExpr](e) }
