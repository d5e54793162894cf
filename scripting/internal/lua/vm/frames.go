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

// modBelow returns the depth of the innermost frame, up to this one, that is a script's and not a
// library's, or -1. The frames that it passes remember the answer, so that a store costs no more deep
// inside a library than at its door.
func (t *thread) modBelow(top int) int {
	const offset = 2 // so that no answer is 0
	found, depth := -1, top
	for ; depth >= 0; depth-- {
		f := &t.frames[depth]
		if f.isScript() && !f.function.prototype.unit.source.Library {
			found = depth
			break
		}
		if f.nearestMod != 0 {
			found = int(f.nearestMod) - offset
			break
		}
	}
	for depth++; depth <= top; depth++ {
		t.frames[depth].nearestMod = int32(found + offset)
	}
	return found
}

// Here returns the line of a script that is running, or that called what is. It is nil if none did.
func (m *Machine) Here() *lifetime.Site {
	if m.observer != nil {
		return m.observer.Here(m.siteHere(false))
	}
	return m.siteHere(false)
}

func (m *Machine) siteHere(computedKey bool) *lifetime.Site {
	// As a rule it is the running function or its caller, and the instruction has the answer.
	if frames := m.current.frames; len(frames) > 1 {
		f := &frames[len(frames)-1]
		if f.isGo() {
			f = &frames[len(frames)-2]
		}
		if !f.isGo() && f.at.site != nil && !computedKey && !f.at.site.ComputedKey {
			return f.at.site
		}
	}
	f := m.current.nearestScript()
	switch {
	case f == nil:
		return nil
	case f.function.prototype.unit.source.Library:
		return m.withCaller(f.line(), computedKey)
	}
	return f.line().site(computedKey)
}

// withCaller adds to a library's line the nearest line of a mod that led to it.
func (m *Machine) withCaller(l *line, computedKey bool) *lifetime.Site {
	var caller *lifetime.Site
	for t := m.current; t != nil && caller == nil; t = t.resumer {
		if depth := t.modBelow(len(t.frames) - 1); depth >= 0 {
			caller = &t.frames[depth].line().plain
		}
	}
	site := l.site(computedKey)
	if caller == nil {
		return site
	}
	last := &l.joined[0]
	if computedKey {
		last = &l.joined[1]
	}
	if *last == nil || (*last).Caller != caller {
		*last = m.joinSites(site, caller)
	}
	return *last
}

func (m *Machine) joinSites(site, caller *lifetime.Site) *lifetime.Site {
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
	if f := m.current.nearestScript(); f != nil {
		u := f.function.prototype.unit
		return u.home, u.source
	}
	return nil, Source{}
}
