package vm

import (
	"fmt"
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
)

// isScript reports whether f runs a user's code, not a Go function or a helper.
func (f *frame) isScript() bool {
	return f != nil && !f.Fn.IsG && !f.prototype().unit.helper
}

func (f *frame) prototype() *prototype { return functionOf(f.Fn).prototype }

// step is the instruction that a Lua frame is carrying out.
func (f *frame) step() *step { return &f.prototype().steps[max(f.Pc-1, 0)] }

// site is the line that f is at, or nil unless it is a script's.
func (f *frame) site() *lifetime.Site {
	if !f.isScript() {
		return nil
	}
	return &f.step().line.plain
}

func (f *frame) variable(register int) (kind, name string) {
	return f.prototype().compiled.Variable(int(f.step().pc), register)
}

// calledAs says by what name f's caller knows its function, if it has one.
func (f *frame) calledAs() (kind, name string) {
	if !f.Parent.isScript() || f.TailCall > 0 {
		return "", ""
	}
	switch s := f.Parent.step(); s.op {
	case compile.OpCall, compile.OpTailCall:
		return f.Parent.variable(int(s.a))
	case compile.OpTForLoop:
		return "local", "(for generator)"
	}
	return "", ""
}

// level finds a frame as error and getfenv count them: 0 is the running function. Helpers do not
// count. A level that a tail call has replaced exists, but has no frame.
func (t *thread) level(level int) (f *frame, exists bool) {
	for f := t.currentFrame; f != nil && level >= 0; f = f.Parent {
		t.machine.budget.clock++
		if !f.Fn.IsG && !f.isScript() && f.catcher() == notCatcher {
			continue
		}
		if level == 0 {
			return f, true
		}
		level -= 1 + f.TailCall
		exists = level < 0
	}
	return nil, exists
}

// nearestScript returns the innermost script's frame, in this thread or those that resumed it.
func (t *thread) nearestScript(skipLibraries bool) *frame {
	for ; t != nil; t = t.resumer {
		for f := t.currentFrame; f != nil; f = f.Parent {
			if f.isScript() && (!skipLibraries || !f.prototype().unit.source.Library) {
				return f
			}
			t.machine.budget.clock++
		}
	}
	return nil
}

// Here returns the line of a script that is running, or that called what is. It is nil if none did.
func (m *Machine) Here() *lifetime.Site { return m.siteHere(false) }

func (m *Machine) siteHere(computedKey bool) *lifetime.Site {
	f := m.current.nearestScript(false)
	if f == nil {
		return nil
	}
	site := f.step().line.site(computedKey)
	if f.prototype().unit.source.Library {
		return m.withCaller(site)
	}
	return site
}

// withCaller adds to a library's line the nearest line of a mod that led to it.
func (m *Machine) withCaller(site *lifetime.Site) *lifetime.Site {
	caller := m.current.nearestScript(true).site()
	if caller == nil {
		return site
	}
	pair := [2]*lifetime.Site{site, caller}
	joined := m.librarySites[pair]
	if joined == nil {
		// Code that loadstring makes could fill the cache without end.
		if m.librarySites == nil || len(m.librarySites) >= 1<<14 {
			m.librarySites = map[[2]*lifetime.Site]*lifetime.Site{}
		}
		joined = new(*site)
		joined.Caller = caller
		m.librarySites[pair] = joined
	}
	return joined
}

// CallerGlobals returns the globals and source that the nearest script's function was loaded with.
// The globals are nil if no script is running.
func (m *Machine) CallerGlobals() (globals *Table, src Source) {
	if f := m.current.nearestScript(false); f != nil {
		return f.prototype().unit.home, f.prototype().unit.source
	}
	return nil, Source{}
}

// A Frame is a line of a traceback. In a long one, a Frame with no File stands for those left out.
type Frame struct {
	File string
	Line int
	// Function is a name, "main chunk", or empty for a function that has none.
	Function string
}

const mainChunk = "main chunk"

// String gives the frame as Lua's tracebacks do.
func (f Frame) String() string {
	switch {
	case f.File == "":
		return f.Function
	case f.Function == "":
		return fmt.Sprintf("%s:%d: in a function", f.File, f.Line)
	case f.Function == mainChunk:
		return fmt.Sprintf("%s:%d: in main chunk", f.File, f.Line)
	}
	return fmt.Sprintf("%s:%d: in function '%s'", f.File, f.Line, f.Function)
}

// traceback lists the scripts' frames from f outwards, and only the two ends of a deep stack.
func (t *thread) traceback(f *frame) []Frame {
	const innermost, outermost = 12, 10
	var scripts []*frame
	for ; f != nil; f = f.Parent {
		t.machine.budget.clock += objectSteps
		if f.isScript() {
			scripts = append(scripts, f)
		}
	}
	omitted := len(scripts) - innermost - outermost
	if omitted > 1 {
		scripts = slices.Replace(scripts, innermost, innermost+omitted, nil)
	}
	frames := make([]Frame, len(scripts))
	for i, f := range scripts {
		if f == nil {
			frames[i].Function = fmt.Sprintf("... (%d more)", omitted)
			continue
		}
		name := f.prototype().name()
		if name == "" {
			_, name = f.calledAs()
		}
		frames[i] = Frame{File: f.site().File, Line: f.site().Line, Function: name}
	}
	return frames
}
