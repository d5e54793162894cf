package vm

// Repair, pcall: gopher-lua's is a Go function, and a yield across it corrupts the coroutine. Ours
// are Lua functions that do nothing but call, and so can be suspended like any other. An error
// unwinds to the nearest of their frames, which is made to return false.
const protectedCalls = `
	return function(f, ...) return true, f(...) end,
		function(f, handler, ...) return true, f(...) end`

// handlerRegister is where xpcall's frame keeps the handler.
const handlerRegister = 1

// A catcher says whether a function is one of the two above.
type catcher uint8

const (
	notCatcher catcher = iota
	pcallCatcher
	xpcallCatcher
)

func (f *frame) catcher() catcher {
	if p := functionOf(f.Fn).prototype; p != nil {
		return p.catcher
	}
	return notCatcher
}

// checkCatcherArguments raises what a pcall or xpcall written in Go would about missing arguments.
func (m *Machine) checkCatcherArguments(p *prototype, count int) {
	switch {
	case p.catcher == pcallCatcher && count < 1:
		m.Errorf("bad argument #1 to 'pcall' (value expected)")
	case p.catcher == xpcallCatcher && count < 2:
		m.Errorf("bad argument #2 to 'xpcall' (value expected)")
	}
}

// findCatcher returns the innermost pcall or xpcall from depth up, or nil. A frame that it has
// passed is not searched again for the same error, which keeps deep unwinding linear.
func (t *thread) findCatcher(depth int) *frame {
	for ; t.currentFrame != nil && t.searched < t.depth()-depth; t.searched++ {
		if f := t.frameAt(t.depth() - 1 - t.searched); f.catcher() != notCatcher {
			t.searched = 0
			return f
		}
	}
	return nil
}

// catch makes the pcall or xpcall of frame f return an error.
func (t *thread) catch(f *frame, err *Error) {
	m := t.machine
	if err.fatal {
		panic(err)
	}
	m.caught = err
	value := err.Value
	if f.catcher() == xpcallCatcher {
		value = m.handle(t.get(f, handlerRegister), value)
	}
	m.budget.clock += errorSteps
	wanted := f.NRet
	t.unwind(f.Idx, f.ReturnBase)
	t.pushResults(wanted, False, value)
}

// handle calls an xpcall's handler, on top of the frames that failed.
func (m *Machine) handle(handler, value Value) Value {
	const maxHandlers = 20
	if _, ok := AsFunction(handler); ok && m.handling < maxHandlers {
		m.handling++
		results, err := m.Run(SharedBudget, handler, value)
		m.handling--
		if err == nil {
			return append(results, Nil)[0]
		}
		if err.fatal {
			panic(err)
		}
	}
	return String("error in error handling")
}
