package vm

import "sandbox/scripting/internal/lua/compile"

// Withhold names the functions and tables that Lua has elsewhere but scripts are not given. explain takes
// a name such as "io.open", and returns the message of the error for using it, or "".
//
// Such a name stays nil, so a library that tests for it takes its other way.
func (m *Machine) Withhold(explain func(name string) string) { m.explainWithheld = explain }

// withheldIn returns the message for the nil in a register of f, if that is something withheld.
func (m *Machine) withheldIn(f *frame, r register) string {
	compiled := f.function.prototype.compiled
	if m.explainWithheld == nil || r.index() >= compiled.Registers {
		return ""
	}
	return m.explainWithheld(compiled.Spelling(int(f.at.pc), r.index()))
}

// withheldArgument is withheldIn for the first argument of the running Go function.
func (t *thread) withheldArgument() string {
	caller := t.frameAt(len(t.frames) - 2)
	if !caller.isScript() || caller.at.n == 0 {
		return ""
	}
	if op := caller.function.prototype.compiled.At(int(caller.at.pc)).Op(); op != compile.OpCall && op != compile.OpTailCall {
		return ""
	}
	return t.machine.withheldIn(caller, caller.at.a+oneRegister)
}
