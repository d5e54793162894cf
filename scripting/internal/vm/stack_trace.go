package vm

import (
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/compile"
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

// Trace lists an unstarted coroutine's function, or a suspended one's stack. What a running or
// normal coroutine holds is listed by Stacks.
func (co *Coroutine) Trace(tracer *lifetime.Tracer) {
	switch {
	case co.body != nil:
		tracer.Hold(co.body, 0)
	case co.status == Suspended:
		co.thread.traceFrames(tracer, true)
		tracer.ClearLater(co)
	}
}

// ClearWeak empties the locals that the coroutine did not hold and that have been collected.
// Otherwise its stack would hold them again when it next ran.
func (co *Coroutine) ClearWeak(gone func(lifetime.Node) bool) {
	if co.thread == nil {
		return
	}
	registers := co.thread.reg.array[:co.thread.reg.top]
	for i, v := range registers {
		if node := NodeOf(v); node != nil && gone(node) {
			registers[i] = Nil
		}
	}
}

// Describe explains a reference that Trace listed.
func (co *Coroutine) Describe(slot int) lifetime.Reference {
	if co.thread == nil || co.thread.depth() == 0 {
		return lifetime.Reference{Via: lifetime.ViaFunction, Site: co.site}
	}
	f := co.thread.currentFrame
	for f.Base > slot && f.Parent != nil {
		f = f.Parent
	}
	reference := lifetime.Reference{Via: lifetime.ViaLocal, Name: "(temporary)", Site: co.suspendedAt(f)}
	switch {
	case slot == f.Base:
		reference.Via, reference.Name = lifetime.ViaFunction, functionOf(f.Fn).Identify().Name
	case slot < f.LocalBase:
		reference.Name = "..."
	case !f.Fn.IsG:
		for _, h := range f.prototype().holdingsAt(f.step()) {
			if f.LocalBase+h.register == slot && h.name != "" {
				reference.Name = h.name
			}
		}
	}
	return reference
}

// suspendedAt is f's line, or that of the nearest script below it. A library's has its Caller.
func (co *Coroutine) suspendedAt(f *frame) *lifetime.Site {
	var inLibrary *lifetime.Site
	for ; f != nil; f = f.Parent {
		switch {
		case !f.isScript():
		case f.prototype().unit.source.Library:
			if inLibrary == nil {
				inLibrary = new(*f.site())
			}
		case inLibrary != nil:
			inLibrary.Caller = f.site()
			return inLibrary
		default:
			return f.site()
		}
	}
	if inLibrary != nil {
		return inLibrary
	}
	return co.site
}

// Identify gives the line that made the coroutine.
func (co *Coroutine) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindCoroutine, Site: co.site, Bytes: co.bytes()}
}

func (co *Coroutine) bytes() int {
	if co.thread == nil {
		return coroutineBytes
	}
	return coroutineBytes + co.thread.bytes()
}

func (co *Coroutine) weigh(c *census) {
	c.bytes += coroutineBytes
	if co.thread != nil {
		co.thread.weigh(c)
	}
}
