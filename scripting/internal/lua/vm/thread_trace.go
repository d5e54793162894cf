package vm

import (
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
)

// A holding is a register that a frame may hold at some instruction. All others hold nothing.
type holding struct {
	register int
	// name is empty for an operand of an unfinished expression.
	name string
	// readable is unset for a local that is in scope but is never read again.
	readable bool
}

func (p *prototype) holdingsAt(s *step) []holding {
	if cached, ok := p.holdings[s.pc]; ok {
		return cached
	}
	names := map[int]string{}
	for _, local := range p.compiled.Locals(int(s.pc)) {
		if local.Name[0] != '(' {
			names[local.Register] = local.Name
		}
	}
	live := p.compiled.LiveAfter(int(s.pc))
	var holdings []holding
	for register := range int(p.proto.NumUsedRegisters) {
		readable := live.Has(register) ||
			p.catcher == xpcallCatcher && register == handlerRegister ||
			s.op == compile.OpConcat && int(s.b) <= register && register <= int(s.c)
		if readable || names[register] != "" {
			holdings = append(holdings, holding{register, names[register], readable})
		}
	}
	if p.holdings == nil {
		p.holdings = map[int32][]holding{}
	}
	p.holdings[s.pc] = holdings
	return holdings
}

// holdsVarargs is true of a script's frame. A helper's has passed them on, as a Go function would
// have, unless it reads them later.
func (f *frame) holdsVarargs() bool {
	p := f.prototype()
	return f.isScript() || slices.ContainsFunc(p.steps[f.step().pc:], func(s step) bool { return s.op == compile.OpVararg })
}

// traceFrames lists what a thread's stack holds, each under the index of its register. A suspended
// stack holds only the locals that it can still read, and handles: the others are weak.
func (t *thread) traceFrames(tracer *lifetime.Tracer, suspended bool) {
	registers := t.reg.array[:t.reg.top]
	holdRange := func(from, to int) {
		for index := from; index < min(to, len(registers)); index++ {
			hold(tracer, registers[index], index)
		}
	}
	for f := t.currentFrame; f != nil; f = f.Parent {
		tracer.Hold(functionOf(f.Fn), f.Base)
		if f.Fn.IsG {
			holdRange(f.LocalBase, len(registers))
		} else {
			if f.LocalBase > f.Base+1 && f.holdsVarargs() {
				holdRange(f.Base+1, f.LocalBase)
			}
			for _, h := range f.prototype().holdingsAt(f.step()) {
				if index := f.LocalBase + h.register; index < len(registers) {
					v := registers[index]
					list(tracer, NodeOf(v), index, suspended && !h.readable && !isHandle(v))
				}
			}
		}
		registers = registers[:min(f.Base, len(registers))]
	}
}
