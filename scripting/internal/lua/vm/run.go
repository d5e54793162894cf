package vm

import lua "github.com/yuin/gopher-lua"

// Callback calls fn under a fresh budget, drops its results and returns its error, if any.
// What it spends also counts against the script that caused it, unless that is inside Unmetered.
func (m *Machine) Callback(fn Value, args ...Value) *Error {
	return m.protect(CallbackBudget, fn, args, 0)
}

// Run calls fn under the given budget, and returns its results or its error.
func (m *Machine) Run(kind Budget, fn Value, args ...Value) ([]Value, *Error) {
	t := m.current
	base := t.reg.top
	err := m.protect(kind, fn, args, lua.MultRet)
	return t.popAll(base), err
}

// Call calls fn from inside a Go function, and lets an error pass through that function.
func (m *Machine) Call(fn Value, args ...Value) []Value {
	t := m.current
	base := t.reg.top
	t.call(fn, args, lua.MultRet)
	return t.popAll(base)
}

// Call1 is Call for exactly one result.
func (m *Machine) Call1(fn Value, args ...Value) Value {
	t := m.current
	base := t.reg.top
	t.call(fn, args, 1)
	result := t.reg.array[base]
	t.setTop(base)
	return result
}

// protect makes a call that no error gets past, and leaves its results on the stack.
func (m *Machine) protect(kind Budget, fn Value, args []Value, results int) (err *Error) {
	t := m.current
	depth, top, nesting := t.depth(), t.reg.top, m.nesting
	caller := m.openBudget(kind)
	returned := false
	defer func() {
		if !returned {
			err = m.stopped(recover())
			m.nesting = nesting
			t.unwind(depth, top)
		}
		m.closeBudget(kind, caller)
	}()
	t.call(fn, args, results)
	returned = true
	return nil
}

// call runs fn until it returns or yields, and leaves its results on top of the stack.
func (t *thread) call(fn Value, args []Value, results int) {
	m := t.machine
	m.handover(0)
	m.enter()
	m.Spend(1)
	t.reserveFrame()
	var f *frame
	if function, ok := fn.(*lua.LFunction); ok {
		f = t.pushFrame(function, args, results)
	} else if !m.offerCallHandler(orNil(fn)) {
		m.Errorf("attempt to call a %s value", TypeName(orNil(fn)))
	}
	if f == nil {
		depth := t.depth()
		t.push(fn)
		t.pushAll(args)
		t.runAbove(depth, func() { t.public().Call(len(args), results) })
	} else if !t.runLeaf(f) {
		t.runAbove(f.Idx, nil)
	}
	m.nesting--
}

// enter counts a call from Go into Lua.
//
// Repair, Go's stack: recursion through metamethods, callbacks or coroutines overflows it, which
// ends the process.
func (m *Machine) enter() {
	if m.nesting >= min(m.limits.CallDepth, maxNesting)+m.handling*handlerFrames {
		m.stackOverflow()
	}
	m.nesting++
	m.current.searched = 0 // a deferred Go function may call Lua while an error passes
}

// runAbove runs the frames from depth up, beginning with start, and goes on after each error that
// a pcall among them catches.
func (t *thread) runAbove(depth int, start func()) {
	for !t.attempt(depth, start) && t.depth() > depth {
		start = nil
	}
}

// attempt runs start, or with none continues the frames from depth up. It returns false after it
// has unwound to a pcall, and lets the error pass if none of those frames is one.
func (t *thread) attempt(depth int, start func()) (returned bool) {
	nesting := t.machine.nesting
	var catcher *frame
	var err *Error
	func() {
		defer func() {
			if returned {
				return
			}
			t.machine.budget.clock += unwindSteps
			// Not to recover is much cheaper than to panic again at every level.
			if catcher = t.findCatcher(depth); catcher != nil {
				err = t.machine.asError(recover())
			}
		}()
		if start != nil {
			start()
		} else {
			t.mainLoop(t.public(), t.frameAt(depth))
		}
		returned = true
	}()
	if !returned {
		t.machine.nesting = nesting
		t.catch(catcher, err)
	}
	return returned
}
