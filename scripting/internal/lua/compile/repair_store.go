package compile

import (
	"github.com/yuin/gopher-lua/ast"

	"sandbox/scripting/internal/lua/syntax"
)

// store returns the statement `t = value`, on the line of t. For a local, value must be a temporary.
func (r *rewriter) store(t target, value ast.Expr) ast.Stmt {
	line := t.Line()
	if index, ok := t.Expr.(*ast.AttrGetExpr); ok {
		r.storeFromRegister(index)
		r.storeKeyAsOperand(index, t.stringKey)
	} else if t.local != nil {
		r.moveToLocal(t, value)
	}
	return syntax.At(line, &ast.AssignStmt{Lhs: []ast.Expr{t.Expr}, Rhs: []ast.Expr{value}})
}

// moveToLocal records the move if a closure captures the local, and otherwise saves it where it can.
func (r *rewriter) moveToLocal(t target, temporary ast.Expr) {
	r.notes.on(temporary, OpMove, func(a *assembler, move Instruction) {
		a.line = a.notes.sourceLine(t.Line())
		switch {
		case t.local.captured:
			put(&a.capturedAssigns, a.pc(), true)
			a.emit(move)
		case t.inPlace:
			a.Proto.Code[a.pc()-1] = uint32(ABx(a.previous.Op(), move.A(), a.previous.Bx()))
		default:
			a.emit(move)
		}
	})
}

// storeFromRegister keeps the table of a store in a register.
//
// Fault: in `("text").x = 1` the index of the constant is taken for a register, whose table gets the store.
func (r *rewriter) storeFromRegister(index *ast.AttrGetExpr) {
	if isLiteral(index.Object) {
		index.Object = r.opaque(index.Object)
	}
}

// storeKeyAsOperand has a store name a constant or local key directly.
//
// Fault: the key is always copied to a register first. That costs an instruction, and `t[i] = f()` differs
// from Lua 5.1 when f changes i.
func (r *rewriter) storeKeyAsOperand(index *ast.AttrGetExpr, stringKey bool) {
	operand, direct := 0, false
	switch {
	case is[*ast.IdentExpr](index.Key):
		r.notes.on(index.Key, OpMove, func(_ *assembler, in Instruction) { operand, direct = in.B(), true })
	case isLiteral(index.Key):
		r.notes.on(index.Key, OpLoadK, func(a *assembler, in Instruction) {
			if operand, direct = K(in.Bx()), in.Bx() < constantBit; !direct {
				a.emit(in)
			}
		})
	}
	r.onStore(index, func(a *assembler, in Instruction) {
		if !direct {
			operand = in.B()
		}
		a.emit(ABC(storeOp(stringKey), in.A(), operand, in.C()))
	})
}

func (r *rewriter) onStore(node ast.Expr, mend mend) {
	r.notes.on(node, OpSetTable, mend)
	r.notes.on(node, OpSetField, mend)
}

// storeOp picks the opcode by the source, since a late constant does not look like one to the stock compiler.
func storeOp(stringKey bool) Op {
	if stringKey {
		return OpSetField
	}
	return OpSetTable
}
