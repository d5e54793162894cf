package vm

import (
	"math"

	"sandbox/scripting/internal/lua/compile"
)

// A formula is arithmetic on variables and fields, such as self.x + self.vx * dt, run as one step
// with no number boxed on the way. Working it out has no effects. Anything that is not a number
// counts as NaN, and a result of NaN has the instructions run one by one after all, with their
// coercions, metamethods and errors.
type formula struct {
	// op is that of the instruction that gives the value, or OpMove for one already in a register.
	op compile.Op
	// index is a register or an upvalue, and key a constant, field or global.
	index       int32
	key         *key
	left, right *formula
}

// longestFormula bounds the instructions in a formula, and so the recursion over it.
const longestFormula = 32

func isFormulaOperator(op compile.Op) bool {
	// Not ^, since NaN^0 is 1.
	return op == compile.OpAdd || op == compile.OpSub || op == compile.OpMul || op == compile.OpDiv || op == compile.OpMod
}

// installFormulas gives the first step of each formula the job of all. The others stay as they are,
// since a jump may land among them.
func (p *prototype) installFormulas() {
	for last := len(p.compiled.Proto.Code) - 1; last > 0; last-- {
		if !isFormulaOperator(p.steps[last].op) {
			continue
		}
		reader := formulaReader{p: p, first: last, last: last}
		if whole := reader.read(); reader.first < last {
			first := &p.steps[reader.first]
			first.run = whole.repair(first.run, last-reader.first, p.steps[last].a)
			last = reader.first
		}
	}
}

// repair is not inlined, since Go would then inline nothing into the function that it returns.
//
//go:noinline
func (e *formula) repair(oneByOne func(*thread, *frame, *step), further int, result int32) func(*thread, *frame, *step) {
	return func(t *thread, f *frame, s *step) {
		m := t.machine
		n := e.number(t, f)
		if math.IsNaN(n) || m.budget.clock+int64(further) > m.budget.deadline {
			oneByOne(t, f, s)
			return
		}
		m.budget.clock += int64(further)
		f.Pc += further
		t.set(f, result, m.numbers.box(n))
	}
}

func (e *formula) number(t *thread, f *frame) float64 {
	var v Value
	switch e.op {
	case compile.OpAdd:
		return e.left.number(t, f) + e.right.number(t, f)
	case compile.OpSub:
		return e.left.number(t, f) - e.right.number(t, f)
	case compile.OpMul:
		return e.left.number(t, f) * e.right.number(t, f)
	case compile.OpDiv, compile.OpMod:
		return calculate(e.op, e.left.number(t, f), e.right.number(t, f))
	case compile.OpMove:
		v = t.get(f, e.index)
	case compile.OpGetField:
		if e.left.op == compile.OpMove { // as in self.x, which is worth saving a call
			if table, ok := t.get(f, e.left.index).(*Table); ok {
				if c := table.hinted(e.key); c != nil {
					v = c.value
					break
				}
			}
		}
		fallthrough
	default:
		v = e.value(t, f)
	}
	switch v := v.(type) {
	case Number:
		return float64(v)
	case *link:
		return float64(*v)
	}
	return math.NaN()
}

// value returns Go's nil for anything that it would take a metamethod to find.
func (e *formula) value(t *thread, f *frame) Value {
	var table *Table
	switch e.op {
	case compile.OpGetField:
		table, _ = e.left.value(t, f).(*Table)
	case compile.OpMove:
		return t.get(f, e.index)
	case compile.OpGetGlobal:
		table = functionOf(f.Fn).env
	case compile.OpGetUpval:
		return f.Fn.Upvalues[e.index].Value()
	case compile.OpLoadK:
		return e.key.value
	}
	if table == nil || table.sealed {
		return nil
	}
	if c := table.hinted(e.key); c != nil {
		return c.value
	}
	if c := table.find(e.key); c != nil {
		return c.value
	}
	return nil
}

// A formulaReader goes backwards from a formula's last instruction.
type formulaReader struct {
	p           *prototype
	first, last int
}

// read returns the formula of the instruction at first, and moves first back over its operands'.
func (r *formulaReader) read() *formula {
	pc := r.first
	s := &r.p.steps[pc]
	e := &formula{op: s.op, index: s.b, key: s.constantB}
	switch {
	case isFormulaOperator(s.op):
		e.right = r.operand(pc, s.c, s.constantC)
		e.left = r.operand(pc, s.b, s.constantB)
	case s.op == compile.OpLoadK:
		e.key = r.p.constant(int(s.b))
	case s.op == compile.OpGetField:
		e.key, e.left = s.constantC, r.operand(pc, s.b, s.constantB)
	}
	return e
}

func (r *formulaReader) operand(user int, register int32, constant *key) *formula {
	if constant != nil {
		return &formula{op: compile.OpLoadK, key: constant}
	}
	if r.first > 0 && r.last-r.first < longestFormula {
		if s := &r.p.steps[r.first-1]; s.a == register && joinsFormula(s) && r.p.isTemporary(user, register) {
			r.first--
			return r.read()
		}
	}
	return &formula{op: compile.OpMove, index: register}
}

func joinsFormula(s *step) bool {
	switch s.op {
	case compile.OpGetField:
		return s.constantC != nil
	case compile.OpGetGlobal, compile.OpGetUpval, compile.OpLoadK:
		return true
	}
	return isFormulaOperator(s.op)
}

// isTemporary reports whether only the instruction at pc needs the value in a register, and once.
func (p *prototype) isTemporary(pc int, register int32) bool {
	s := &p.steps[pc]
	return s.b != s.c && int(register) >= len(p.compiled.Locals(pc)) && !p.compiled.LiveAfter(pc).Has(int(register))
}
