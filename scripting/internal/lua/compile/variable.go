package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// Variable names what register holds when the instruction at pc starts, for an error message. The kind is
// "local", "global", "field", "upvalue" or "method". Both results are empty for a value with no name, and
// for an operand that is a constant.
func (f *Function) Variable(pc, register int) (kind, name string) {
	if _, constant := ConstantIndex(register); constant {
		return "", ""
	}
	if register < f.scopes[pc].count() {
		return "local", f.Locals(pc)[register].Name
	}
	origin, known := f.origin(pc, register)
	if !known {
		return "", ""
	}
	switch in := f.At(origin); in.Op() {
	case OpMove:
		return f.Variable(origin, in.B())
	case OpGetGlobal:
		return "global", f.Proto.Constants[in.Bx()].String()
	case OpGetUpval:
		return "upvalue", f.Proto.DbgUpvalues[in.B()]
	case OpGetTable, OpGetField:
		return "field", f.keyName(origin, in.C())
	case OpSelf:
		return "method", f.keyName(origin, in.C())
	default:
		return "", ""
	}
}

// origin finds the instruction that gave a temporary its value. It is not known if a jump can pass over it,
// as in `(a or b).x`.
func (f *Function) origin(pc, register int) (origin int, known bool) {
	skippedUntil := 0
	nearest, _ := slices.BinarySearch(f.landmarks, pc+1)
	for at := f.landmarks[nearest-1]; at < pc; at += 1 + len(dataWords(f.Proto, at)) {
		in := f.At(at)
		if target := at + 1 + in.SBx(); in.Op() == OpJmp && target <= pc {
			skippedUntil = max(skippedUntil, target)
		}
		if writes(in).Has(register) {
			origin, known = at, at >= skippedUntil
		}
	}
	return origin, known
}

// keyName returns the key that an operand stands for if it is a string constant, and otherwise "?".
func (f *Function) keyName(pc, operand int) string {
	index, constant := ConstantIndex(operand)
	if !constant && operand >= f.scopes[pc].count() {
		origin, known := f.origin(pc, operand)
		index, constant = f.At(origin).Bx(), known && f.At(origin).Op() == OpLoadK
	}
	if constant {
		if key, ok := f.Proto.Constants[index].(lua.LString); ok {
			return string(key)
		}
	}
	return "?"
}

// landmark marks every so many statements, so that the search for an origin is short in a long function.
func (r *rewriter) landmark(line int) []ast.Stmt {
	const statementsApart = 16
	if r.statements++; r.statements%statementsApart != 0 {
		return nil
	}
	return []ast.Stmt{r.marker(line, func(a *assembler) { a.landmarks = append(a.landmarks, a.pc()) })}
}
