package vm

import (
	"runtime"
	"slices"
)

// Callback calls fn under a fresh budget, drops its results and returns its error, if any.
// What it spends also counts against the script that caused it, unless that is inside Unmetered.
func (m *Machine) Callback(fn Value, args ...Value) *Error {
	_, err := m.protect(CallbackBudget, fn, args, 0)
	return err
}

// Run calls fn under the given budget, and returns its results or its error.
func (m *Machine) Run(kind Budget, fn Value, args ...Value) ([]Value, *Error) {
	results, err := m.protect(kind, fn, args, open)
	return keep(results), err
}

// Call calls fn from inside a Go function, and lets an error pass through that function.
func (m *Machine) Call(fn Value, args ...Value) []Value {
	results, _ := m.current.callFromGo(fn, args, open, false)
	return keep(results)
}

// Call1 is Call for exactly one result.
func (m *Machine) Call1(fn Value, args ...Value) Value {
	results, _ := m.current.callFromGo(fn, args, 1, false)
	return results[0]
}

// keep copies values off the stack.
func keep(values []Value) []Value {
	if len(values) == 0 {
		return nil
	}
	return slices.Clone(values)
}

// protect makes a call that no error gets past.
func (m *Machine) protect(kind Budget, fn Value, args []Value, wanted int16) ([]Value, *Error) {
	t := m.current
	if t.stale {
		t.wipe(t.free())
	}
	caller := m.openBudget(kind)
	results, err := t.callFromGo(fn, args, wanted, true)
	m.closeBudget(kind, caller)
	if m.movables.inUse && kind != SharedBudget {
		m.forgetMovables()
	}
	return results, err
}

// callFromGo runs fn to its end. Its results stay in the stack, and are good until the next call.
func (t *thread) callFromGo(fn Value, args []Value, wanted int16, protected bool) ([]Value, *Error) {
	m := t.machine
	depth, slot, top, floor := len(t.frames), t.free(), t.top, t.floor
	base, count := t.arguments.base, t.arguments.count
	m.handover()
	m.owe(1)
	var err *Error
	if to := (destination{int32(slot), wanted, toGo}); t.enter(slot, fn, args, to) {
		err = t.run(depth, protected, nil)
	} else {
		err = t.run(depth, protected, func() {
			m.Spend(0)
			t.lay(slot, fn, args)
			t.call(slot, len(args), noRegister, to)
		})
	}
	if err != nil {
		m.stopped(err)
		t.unwind(depth, slot)
	} else if wanted != open {
		t.top = slot + int(wanted)
	}
	results := t.stack[slot:t.top]
	t.top, t.floor, t.arguments.base, t.arguments.count = top, floor, base, count
	return results, err
}

// run calls start, if there is one, and then runs the frames from floor up. It goes on after each error that a pcall
// among them catches. Any other error it returns if it is protected, and otherwise lets pass.
func (t *thread) run(floor int, protected bool, start func()) *Error {
	m := t.machine
	nesting := m.nesting
	err := t.attempt(floor, protected, start)
	for err != nil && t.catches(err) {
		caught := err
		m.nesting = nesting
		err = t.attempt(floor, protected, func() { t.catch(caught) })
	}
	if err != nil && !protected {
		panic(err)
	}
	m.nesting = nesting
	return err
}

// nestingPerSwitch is for browsers, whose own stack holds only some hundred calls from Go into Lua. Switching
// goroutines empties that stack, so a script may nest as deeply there as anywhere else.
const nestingPerSwitch = 32

// attempt is one stretch of run, up to its end or to an error.
func (t *thread) attempt(floor int, protected bool, start func()) (err *Error) {
	m, returned := t.machine, false
	defer func() {
		if returned {
			return
		}
		m.owe(unwindSteps)
		// Not to recover is much cheaper than to panic again at every level.
		if t.floor = floor; protected || t.hasCatcher() {
			err = m.asError(recover())
		}
	}()
	t.floor = floor
	// Recursion through Go functions or coroutines would overflow Go's stack, which ends the process.
	if m.nesting >= min(m.limits.CallDepth, maxNesting)+m.handling*handlerFrames {
		m.stackOverflow()
	}
	m.nesting++
	if runtime.GOARCH == "wasm" && m.nesting%nestingPerSwitch == 0 {
		runtime.Gosched()
	}
	if start != nil {
		start()
	}
	t.execute()
	returned = true
	return nil
}
