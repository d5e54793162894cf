package vm

import (
	"time"

	"sandbox/scripting/internal/lua/compile"
)

// A step is an instruction, decoded, with its repair.
type step struct {
	repair
	op      compile.Op
	a, b, c int32
	// pc is the instruction's place in the compiled function.
	pc int32
	// constantB and constantC are set where the operand is a constant, not a register.
	constantB, constantC *key
	line                 *line
}

// noRegister stands for an operand that is in none.
const noRegister = -1

// A repair is code that runs when frame f of a thread reaches a step.
type repair struct {
	run func(t *thread, f *frame, s *step)
	// replaces is set when run carries the instruction out, and gopher-lua is given a NOP.
	replaces bool
}

// hookContext is a thread as gopher-lua's context. gopher-lua calls Done once for each instruction,
// after it has fetched it and before it carries it out.
type hookContext thread

// Done counts and repairs the instruction. The nil channel that it returns is never ready.
func (h *hookContext) Done() <-chan struct{} {
	t := (*thread)(h)
	f := t.currentFrame
	s := &f.prototype().steps[f.Pc-1]
	t.machine.Spend(1)
	if s.run == nil {
		return nil
	}
	s.run(t, f, s)
	if s.replaces {
		t.runReplaced(f) // there is no need to go back to gopher-lua for further NOPs
	}
	return nil
}

// runReplaced runs f up to the next step that gopher-lua has to carry out, and returns that.
func (t *thread) runReplaced(f *frame) *step {
	m, steps := t.machine, f.prototype().steps
	for {
		s := &steps[f.Pc]
		if !s.replaces {
			return s
		}
		f.Pc++
		m.Spend(1)
		s.run(t, f, s)
	}
}

func (*hookContext) Deadline() (time.Time, bool) { return time.Time{}, false }
func (*hookContext) Err() error                  { return nil }
func (*hookContext) Value(any) any               { return nil }

func (t *thread) operandB(f *frame, s *step) Value {
	if s.constantB != nil {
		return s.constantB.value
	}
	return t.get(f, s.b)
}

func (t *thread) operandC(f *frame, s *step) Value {
	if s.constantC != nil {
		return s.constantC.value
	}
	return t.get(f, s.c)
}
