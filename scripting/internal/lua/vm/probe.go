package vm

import "iter"

// A Probe follows a machine's work, for a profile. It must not run scripts.
type Probe interface {
	// Instruction is called before each one.
	Instruction()
	// Handover is called where Lua gives way to Go, or Go to Lua. The work since the last call was
	// done under the Stack.
	Handover()
	// Allocated is called with what is charged to the memory limit.
	Allocated(bytes int)
}

// A Place is a line of a script's function, or a Go function, which has no File.
type Place struct {
	Function, File  string
	FirstLine, Line int
}

// SetProbe attaches a probe.
func (m *Machine) SetProbe(p Probe) {
	m.probe = p
	m.setAlarm()
}

// IsRunning reports whether a call into Lua is under way.
func (m *Machine) IsRunning() bool { return m.nesting > 0 }

// ScriptDepth counts the frames of scripts' functions on the running stacks.
func (m *Machine) ScriptDepth() (count int) {
	for t := m.current; t != nil; t = t.resumer {
		for depth := range t.frames {
			if t.frames[depth].isScript() {
				count++
			}
		}
	}
	return count
}

// Stack lists the running functions, innermost first, through the coroutines that resumed each
// other. Helpers, pcall and xpcall are left out.
func (m *Machine) Stack() iter.Seq[Place] { return m.current.places }

// Stack lists the functions that a coroutine is in, as [Machine.Stack] does.
func (co *Coroutine) Stack() iter.Seq[Place] { return co.thread.places }

func (t *thread) places(yield func(Place) bool) {
	for ; t != nil; t = t.resumer {
		for depth := len(t.frames) - 1; depth >= 0; depth-- {
			if f := &t.frames[depth]; (f.isGo() && !f.function.native.catches || f.isScript()) && !yield(f.describe()) {
				return
			}
		}
	}
}

func (f *frame) describe() Place {
	if f.isGo() {
		return Place{Function: f.function.native.name}
	}
	p := f.function.prototype
	return Place{Function: p.name(), File: p.defined.File, FirstLine: p.defined.Line, Line: f.site().Line}
}

func (m *Machine) handover() {
	if m.probe != nil {
		m.probe.Handover()
	}
}

// interrupt is where the loop goes when the alarm rings, with an instruction paid for but not yet run.
func (t *thread) interrupt(f *frame, in *instruction) {
	m := t.machine
	m.ringAlarm()
	if m.probe != nil {
		for range in.cost {
			m.probe.Instruction()
		}
		if in.op.leavesFunction() {
			m.probe.Handover() // A return may be to Go.
		}
	}
	m.budget.left += int64(in.cost)
	f.at = in.moved(-1)
}
