package vm

import (
	"iter"

	"sandbox/lifetime"
)

// An Observer is told what scripts do with references. It must not run scripts, or change a table.
type Observer interface {
	// Storing is called before a script's store in which the key, the value or the old value is a
	// reference. The holder is a table's own node, or a captured variable, for which the key is Nil.
	// The store records the site that Storing returns, unless it only moves an element within its table.
	// The shifts of table.insert, table.remove and table.sort are not stores.
	Storing(holder lifetime.Node, key, value, old Value, site *lifetime.Site) *lifetime.Site
	// Here is given the running line, and returns what [Machine.Here] does.
	Here(site *lifetime.Site) *lifetime.Site
	// MadeClosure is called with a new closure, while its maker is still the running function.
	MadeClosure(fn *Function)
}

// Observe attaches an observer. Call it before any script runs: code that is translated without one
// makes its stores without asking, which is why an observer costs nothing until there is one.
func (m *Machine) Observe(o Observer) { m.observer = o }

// Observer returns what Observe was last given, or nil.
func (m *Machine) Observer() Observer { return m.observer }

// tellOfStore returns the site to record for a store of c over old.
func (m *Machine) tellOfStore(holder lifetime.Node, key Value, c cell, old Value) *lifetime.Site {
	if key.isReference() || c.value.isReference() || old.isReference() {
		return m.observer.Storing(holder, key, c.value, old, c.site)
	}
	return c.site
}

// RunningValues lists what is in the registers and upvalues of the innermost script's function. The
// registers are its locals, and the operands of its unfinished expressions and of its call.
func (m *Machine) RunningValues() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		t, depth := m.current.nearestScriptDepth()
		if t == nil {
			return
		}
		f := &t.frames[depth]
		for index := range t.registersInUse(depth) {
			if !yield(t.stack[index]) {
				return
			}
		}
		for _, v := range f.function.upvalues {
			if !yield(*v.value) {
				return
			}
		}
	}
}

// registersInUse lists the places in the stack that a Lua frame holds, or that its instruction reads.
func (t *thread) registersInUse(depth int) iter.Seq[int] {
	return func(yield func(int) bool) {
		f := &t.frames[depth]
		p, base := f.function.prototype, int(f.base)
		var listed [registersPerFrame]bool
		for _, h := range p.holdingsAt(f.at).registers {
			if listed[h.register] = true; !yield(base + h.register) {
				return
			}
		}
		end := min(base+p.compiled.Registers, t.endOfOperands(depth))
		for r, read := 0, p.compiled.Reads(int(f.at.pc)); base+r < end; r++ {
			if read.Has(r) && !listed[r] && !yield(base+r) {
				return
			}
		}
	}
}

// endOfOperands is the place from which the callee of the frame at a depth has taken over its registers.
// A Go function leaves its arguments as they are.
func (t *thread) endOfOperands(depth int) int {
	switch {
	case depth+1 == len(t.frames):
		return len(t.stack)
	case t.frames[depth+1].isGo() && depth+2 == len(t.frames):
		return t.arguments.base + t.arguments.count
	case t.frames[depth+1].isGo():
		return t.frames[depth+2].start()
	}
	return t.frames[depth+1].start()
}
