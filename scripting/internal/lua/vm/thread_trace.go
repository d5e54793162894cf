package vm

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
)

// holdings is what a frame may hold at some instruction.
type holdings struct {
	// All the other registers hold nothing.
	registers []holding
	// later has the upvalues, and says whether there are varargs, that the function can still read.
	later compile.Needs
}

type holding struct {
	register int
	// name is empty for an operand of an unfinished expression.
	name string
	// readable is unset for a local that is in scope but is never read again.
	readable bool
}

func (p *prototype) holdingsAt(in *instruction) *holdings {
	if cached := p.holdings[in.pc]; cached != nil {
		return cached
	}
	pc, word := int(in.pc), p.compiled.At(int(in.pc))
	locals, live := p.compiled.Locals(pc), p.compiled.LiveAfter(pc)
	h := &holdings{later: p.compiled.NeedsAfter(pc)}
	for register := range p.compiled.Registers {
		readable := live.Has(register) ||
			word.Op() == compile.OpSelf && register == word.A()+1 ||
			word.Op() == compile.OpConcat && word.B() <= register && register <= word.C()
		name := ""
		if register < len(locals) && locals[register].Name[0] != '(' {
			name = locals[register].Name
		}
		if readable || name != "" {
			h.registers = append(h.registers, holding{register, name, readable})
		}
	}
	if p.holdings == nil {
		p.holdings = map[int32]*holdings{}
	}
	p.holdings[in.pc] = h
	return h
}

// eachHeldBy calls visit with each place in the stack that the frame at a depth holds, and with whether
// its function can still read it.
func (t *thread) eachHeldBy(depth int, visit func(index int, readable bool)) {
	f, end := &t.frames[depth], len(t.stack)
	if depth+1 < len(t.frames) {
		end = t.frames[depth+1].start()
	} else if f.isGo() {
		end = t.top
	}
	if f.isGo() {
		for index := int(f.base); index < end; index++ {
			visit(index, true)
		}
		return
	}
	h := f.function.prototype.holdingsAt(f.at)
	// A helper has passed its varargs on, as a Go function would have, unless it reads them later.
	if h.later.Varargs || f.isScript() {
		for index := f.base - f.varargs; index < f.base; index++ {
			visit(int(index), h.later.Varargs)
		}
	}
	for _, held := range h.registers {
		if index := int(f.base) + held.register; index < end {
			visit(index, held.readable)
		}
	}
}

func (t *thread) eachHeld(visit func(index int, readable bool)) {
	for depth := range t.frames {
		t.eachHeldBy(depth, visit)
	}
}

// traceFrames lists what a thread's stack holds, each under its place there. A suspended stack holds
// only what it can still read, and handles: the rest is weak.
func (t *thread) traceFrames(tracer *lifetime.Tracer, suspended bool) {
	for depth := len(t.frames) - 1; depth >= 0; depth-- {
		f := &t.frames[depth]
		if suspended && !f.isGo() {
			tracer.Hold(t.coroutine.functionAt(depth), f.start())
		} else {
			tracer.Hold(f.function, f.start())
		}
		t.eachHeldBy(depth, func(index int, readable bool) {
			v := t.stack[index]
			list(tracer, NodeOf(v), index, suspended && !readable && !isHandle(v))
		})
	}
}

// A narrowedFunction stands in the graph for the function of a suspended frame, and holds only the
// upvalues that the frame can still read. Paths through it read as they would through the function.
type narrowedFunction struct {
	lifetime.Header
	function *Function
	readable compile.RegisterSet
}

// functionAt returns the node for the function of a suspended frame.
func (co *Coroutine) functionAt(depth int) lifetime.Node {
	if narrowed := co.narrowed[depth]; narrowed != nil {
		return narrowed
	}
	f := &co.thread.frames[depth]
	readable := f.function.prototype.holdingsAt(f.at).later.Upvalues
	for i := range f.function.upvalues {
		if !readable.Has(i) {
			if co.narrowed == nil {
				co.narrowed = map[int]*narrowedFunction{}
			}
			co.narrowed[depth] = &narrowedFunction{function: f.function, readable: readable}
			return co.narrowed[depth]
		}
	}
	return f.function
}

func (n *narrowedFunction) Trace(tracer *lifetime.Tracer) {
	hold(tracer, n.function.environment(), environmentSlot)
	for i, v := range n.function.upvalues {
		list(tracer, v, i, !n.readable.Has(i) && !isHandle(*v.value))
	}
}

func (n *narrowedFunction) Describe(slot int) lifetime.Reference { return n.function.Describe(slot) }
func (n *narrowedFunction) Identify() lifetime.Identity          { return n.function.Identify() }
func (n *narrowedFunction) weigh(c *census)                      { n.function.weigh(c) }
