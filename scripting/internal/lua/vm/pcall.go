package vm

// pcall and xpcall leave their frames in place and hand over to the function that they call. So they
// take no Go stack, and can be suspended like any other frame. An error unwinds to the nearest of them,
// which is made to return false.

// A catcher is the frame of a pcall, or of an xpcall, whose first argument has become its handler.
type catcher struct {
	depth      int
	hasHandler bool
}

func (m *Machine) newCatcher(name string, run func(*Call) int) *Function {
	fn := m.NewFunction(name, run)
	fn.native.catches = true
	return fn
}

func basePcall(c *Call) int {
	c.Any(1)
	return c.protectCall(c.base, c.count-1, false)
}

func baseXpcall(c *Call) int {
	c.Any(2)
	arguments := c.rest(1)
	arguments[0], arguments[1] = arguments[1], arguments[0]
	return c.protectCall(c.base+1, c.count-2, true)
}

func (c *Call) protectCall(slot, count int, hasHandler bool) int {
	t := c.thread
	t.catchers = append(t.catchers, catcher{len(t.frames) - 1, hasHandler})
	t.machine.Spend(objectSteps)
	if v := t.stack[slot]; !v.isFunction() && !t.machine.metamethod(v, &eventCall).isFunction() {
		if why := t.withheldArgument(); why != "" && v.isNil() {
			return c.throw(newError(text(why), t.machine.Here()))
		}
		return c.throw(newError(text("attempt to call a "+TypeName(v)+" value"), t.machine.Here()))
	}
	t.call(slot, count, noRegister, destination{int32(slot), open, toCatcher})
	return handedOver
}

// leaveCatcher has the innermost catcher return a status, and the values from a place up to the top.
func (t *thread) leaveCatcher(status Value, first int) {
	t.catchers = t.catchers[:len(t.catchers)-1]
	t.stack[first-1] = status
	t.leave(first-1, t.top-first+1)
}

// hasCatcher reports whether there is a catcher with no call from Go above it.
func (t *thread) hasCatcher() bool {
	return len(t.catchers) > 0 && t.catchers[len(t.catchers)-1].depth >= t.floor
}

func (t *thread) catches(err *Error) bool { return !err.fatal && t.hasCatcher() }

// catch makes the innermost catcher return an error.
func (t *thread) catch(err *Error) {
	m, innermost := t.machine, t.catchers[len(t.catchers)-1]
	base, value := int(t.frames[innermost.depth].base), err.Value
	m.caught = err
	if innermost.hasHandler {
		value = m.handle(t.stack[base], value)
	}
	m.owe(errorSteps)
	t.unwind(innermost.depth+1, base)
	t.stack[base], t.top = value, base+1
	t.leaveCatcher(False, base)
}

// throw raises an error from a Go function, which must return its result at once. It saves the time
// of a panic where it can.
func (c *Call) throw(err *Error) int {
	if !c.thread.catches(err) {
		panic(err)
	}
	c.thread.machine.owe(unwindSteps)
	c.thread.catch(err)
	return handedOver
}

// handle calls an xpcall's handler, on top of the frames that failed.
func (m *Machine) handle(handler, value Value) Value {
	const maxHandlers = 20
	if handler.isFunction() && m.handling < maxHandlers {
		m.handling++
		results, err := m.protect(SharedBudget, handler, []Value{value}, 1)
		m.handling--
		if err == nil {
			return results[0]
		}
		if err.fatal {
			panic(err)
		}
	}
	return text("error in error handling")
}
