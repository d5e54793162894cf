package vm

import (
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
)

// isScript reports whether f runs a user's code, not a Go function or a helper.
func (f *frame) isScript() bool { return f != nil && f.function.isScript() }

func (f *frame) line() *line { return f.function.prototype.lines[f.at.pc] }

// site is the line that f is at, or nil unless it is a script's.
func (f *frame) site() *lifetime.Site {
	if !f.isScript() {
		return nil
	}
	return &f.line().plain
}

// variable names what a register holds at the frame's instruction, if it has a name.
func (f *frame) variable(r register) (kind, name string) {
	if compiled := f.function.prototype.compiled; r.index() < compiled.Registers {
		return compiled.Variable(int(f.at.pc), r.index())
	}
	return "", ""
}

// calledAs says by what name the function at a depth is known to its caller, if it has one.
func (t *thread) calledAs(depth int) (kind, name string) {
	caller := t.frameAt(depth - 1)
	if !caller.isScript() || t.frames[depth].tailCalls > 0 {
		return "", ""
	}
	switch caller.function.prototype.compiled.At(int(caller.at.pc)).Op() {
	case compile.OpCall, compile.OpTailCall:
		return caller.variable(caller.at.a)
	case compile.OpTForLoop:
		return "local", "(for generator)"
	}
	return "", ""
}

// level finds the depth of a frame as error and getfenv count them: 0 is the running function. Helpers
// do not count. A level that a tail call has replaced exists, but has no frame, and its depth is -1.
func (t *thread) level(level int) (depth int, exists bool) {
	for depth = len(t.frames) - 1; depth >= 0 && level >= 0; depth-- {
		t.machine.owe(1)
		f := &t.frames[depth]
		if !f.isGo() && !f.isScript() {
			continue
		}
		if level == 0 {
			return depth, true
		}
		level -= 1 + int(f.tailCalls)
		exists = level < 0
	}
	return -1, exists
}

// nearestScriptDepth finds the innermost script's frame, in this thread or those that resumed it. The
// thread is nil if there is none.
func (t *thread) nearestScriptDepth() (*thread, int) {
	const freeFrames = 8 // Only a long search is paid for.
	for passed := 0; t != nil; t = t.resumer {
		for depth := len(t.frames) - 1; depth >= 0; depth-- {
			if t.frames[depth].function.isScript() {
				return t, depth
			}
			if passed++; passed > freeFrames {
				t.machine.owe(1)
			}
		}
	}
	return nil, 0
}

func (t *thread) nearestScript() *frame {
	if t, depth := t.nearestScriptDepth(); t != nil {
		return &t.frames[depth]
	}
	return nil
}

// CallerGlobals returns the globals and source that the nearest script's function was loaded with.
// The globals are nil if no script is running.
func (m *Machine) CallerGlobals() (globals *Table, src Source) {
	if f := m.current.nearestScript(); f != nil {
		u := f.function.prototype.unit
		return u.home, u.source
	}
	return nil, Source{}
}
