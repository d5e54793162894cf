package vm

import "sandbox/scripting/internal/lua/compile"

func makeClosure(t *thread, f *frame, s *step) {
	outer := functionOf(f.Fn)
	p := outer.prototype.child(s.b)
	t.machine.Spend(objectSteps)
	t.machine.Charge(functionBytes + int(p.proto.NumUpvalues)*variableBytes)
	closure := newClosure(p, outer.env, outer.envSite)
	// One word follows for each upvalue: a MOVE for a local, or a GETUPVAL for one of the outer function's.
	for i := range closure.public.Upvalues {
		word := outer.prototype.compiled.At(f.Pc + i)
		if word.Op() == compile.OpGetUpval {
			closure.public.Upvalues[i] = outer.public.Upvalues[word.B()]
			continue
		}
		v := t.openVariable(f.LocalBase + word.B())
		v.name = &p.proto.DbgUpvalues[i]
		closure.public.Upvalues[i] = v.public()
	}
	t.set(f, s.a, closure.Value())
	f.Pc += len(closure.public.Upvalues)
}

func setUpvalue(t *thread, f *frame, s *step) {
	t.assign(variableOf(f.Fn.Upvalues[s.b]), t.get(f, s.a))
}

// setCapturedLocal opens the variable even if no closure has captured it yet, to keep the line.
func setCapturedLocal(t *thread, f *frame, s *step) {
	t.assign(t.openVariable(f.LocalBase+int(s.a)), t.get(f, s.b))
}

func (t *thread) assign(v *variable, value Value) {
	if node := NodeOf(value); node != nil {
		t.machine.heap.Barrier(node)
		v.site = t.machine.Here()
	}
	v.public().SetValue(value)
}

func closeBlock(t *thread, f *frame, s *step) { t.closeVariables(f.LocalBase + int(s.a)) }

func closeFrame(t *thread, f *frame, _ *step) { t.closeVariables(f.LocalBase) }
