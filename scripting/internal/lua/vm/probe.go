package vm

import (
	"iter"

	"sandbox/scripting/internal/lua/compile"
)

// A Probe follows a machine's work, for a profile. It must not run scripts.
type Probe interface {
	// Instruction is called before each one.
	Instruction()
	// Handover is called where Lua gives way to Go, or Go to Lua. The work since the last call was
	// done under the Stack without that many of its innermost places.
	Handover(skip int)
}

// A Place is a line of a script's function, or a Go function, which has no File.
type Place struct {
	Function, File  string
	FirstLine, Line int
}

// SetProbe attaches a probe. It sees the instructions of the functions that have not run yet.
func (m *Machine) SetProbe(p Probe) { m.probe = p }

// IsRunning reports whether a call into Lua is under way.
func (m *Machine) IsRunning() bool { return m.nesting > 0 }

// Stack lists the running functions, innermost first, through the coroutines that resumed each
// other. Helpers are left out.
func (m *Machine) Stack() iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for t := m.current; t != nil; t = t.resumer {
			for f := t.currentFrame; f != nil; f = f.Parent {
				if (f.Fn.IsG || f.isScript()) && !yield(f.place()) {
					return
				}
			}
		}
	}
}

func (f *frame) place() Place {
	if f.Fn.IsG {
		return Place{Function: functionOf(f.Fn).native.name}
	}
	p := f.prototype()
	return Place{Function: p.name(), File: p.defined.File, FirstLine: p.defined.Line, Line: f.site().Line}
}

func (m *Machine) handover(skip int) {
	if m.probe != nil {
		m.probe.Handover(skip)
	}
}

// attach has each of p's steps tell the probe.
func attach(probe Probe, p *prototype) {
	for i := range p.steps {
		s := &p.steps[i]
		// A return may be to Go, and joining long strings takes as long as a call.
		run, handsOver := s.run, s.op == compile.OpReturn || s.op == compile.OpTailCall || s.op == compile.OpConcat
		s.run = func(t *thread, f *frame, s *step) {
			probe.Instruction()
			if run != nil {
				run(t, f, s)
			}
			if handsOver {
				probe.Handover(0)
			}
		}
	}
}
