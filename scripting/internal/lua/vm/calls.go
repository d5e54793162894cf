package vm

import "sandbox/lifetime"

// A frame is a function that has been called and has not returned.
type frame struct {
	function *Function
	// at is the instruction that a Lua function is carrying out. The loop writes it when it leaves the frame.
	at *instruction
	destination
	// base is the place in the stack of the first register, or of a Go function's first argument.
	base int32
	// varargs is how many values just below base are the function's "...".
	varargs int32
	// tailCalls counts the functions whose frames this one has replaced.
	tailCalls int32
	// caller remembers the answer of [thread.callerOf], or is nil. It is never set for a mod's own function.
	caller *lifetime.Site
}

// mostTailCalls keeps an endless chain of them from overflowing the count.
const mostTailCalls = 1 << 30

func (f *frame) isGo() bool { return f.function.native != nil }

// place returns where a register is in the stack.
func (f *frame) place(r register) int { return int(f.base) + r.index() }

// into is the destination of one result, in a register.
func (f *frame) into(r register) destination { return destination{int32(f.place(r)), 1, toLua} }

// start is the place in the stack that the function was called in. All that is the frame's follows it.
func (f *frame) start() int {
	if f.varargs == 0 {
		return int(f.base) - 1
	}
	return int(f.base-f.varargs) - f.function.prototype.parameters - 1
}

// call calls the value at a place in the stack, which came from the given register, with the values
// after it. A Go function has run when it returns. A Lua function only has a frame, for the loop to run.
func (t *thread) call(slot, count int, from register, to destination) {
	if !t.stack[slot].isFunction() {
		count = t.insertCallHandler(slot, count, from)
	}
	fn := t.stack[slot].function()
	if fn.native != nil {
		t.callGo(fn, slot+1, count, to)
		return
	}
	base, varargs := t.arrange(fn.prototype, slot+1, count)
	f := t.pushFrame()
	f.function, f.at, f.destination = fn, fn.prototype.entry, to
	f.base, f.varargs, f.tailCalls, f.caller = base, varargs, 0, nil
}

// insertCallHandler puts a value's __call before it, and returns the new number of arguments.
func (t *thread) insertCallHandler(slot, count int, from register) int {
	handler := t.machine.metamethod(t.stack[slot], &eventCall)
	if !handler.isFunction() {
		t.operandError("call", t.stack[slot], from)
	}
	t.reserve(slot + count + 2)
	for i := slot + count; i >= slot; i-- {
		t.stack[i+1] = t.stack[i]
	}
	t.machine.owe(count / valuesPerStep)
	t.stack[slot] = handler
	return count + 1
}

// arrange makes registers of the arguments from a place on. If there are varargs, they stay where they
// are, and the registers begin after them.
func (t *thread) arrange(p *prototype, first, count int) (base, varargs int32) {
	if p.entry == nil {
		t.machine.translate(p)
	}
	if p.isVararg && count > p.parameters {
		t.reserve(first + count + p.size())
		for i := range p.parameters {
			t.stack[first+count+i] = t.stack[first+i]
		}
		return int32(first + count), int32(count - p.parameters)
	}
	t.reserve(first + p.size())
	for i := count; i < p.parameters; i++ {
		t.stack[first+i] = Value{}
	}
	return int32(first), 0
}

// handedOver is what a Go function returns when it has itself arranged what runs next.
const handedOver = -1

// callGo runs a Go function on the arguments from a place on.
func (t *thread) callGo(fn *Function, base, count int, to destination) {
	m := t.machine
	m.handover()
	if len(t.frames) >= t.frameRoom {
		t.growFrames()
	}
	f := t.addFrame()
	f.function, f.destination = fn, to
	f.base, f.varargs, f.tailCalls, f.caller = int32(base), 0, 0, nil
	t.arguments.base, t.arguments.count, t.top = base, count, base+count
	results := fn.native.run(&t.arguments)
	if results == handedOver {
		return
	}
	m.handover()
	m.Spend(objectSteps + results/valuesPerStep)
	m.checkMemory()
	t.frames = t.frames[:len(t.frames)-1]
	if results == 1 && to.wanted <= 1 && to.then == toLua {
		t.stack[to.result], t.top = t.stack[t.top-1], int(to.result)+1
		return
	}
	t.deliver(to, t.top-results, results)
}

// enter is lay and call together, for a Lua function that the stacks have room for. For any other it
// does nothing, and reports false. It raises no error.
func (t *thread) enter(slot int, fn Value, args []Value, to destination) bool {
	if !fn.isFunction() {
		return false
	}
	p := fn.function().prototype
	if p == nil || slot+1+p.room > len(t.stack) || len(t.frames) >= t.frameRoom {
		return false
	}
	parameters := t.stack[slot+1:][:p.parameters]
	for i := range parameters {
		if i < len(args) {
			parameters[i] = args[i]
		} else {
			parameters[i] = Value{}
		}
	}
	f := t.addFrame()
	f.function, f.at, f.destination = fn.function(), p.entry, to
	f.base, f.varargs, f.tailCalls, f.caller = int32(slot+1), 0, 0, nil
	return true
}

// lay puts a function and its arguments in the stack, from a place on.
func (t *thread) lay(slot int, fn Value, args []Value) {
	t.reserve(slot + 1 + len(args))
	place := t.stack[slot:]
	place[0] = fn
	for i, v := range args {
		place[1+i] = v
	}
}

// callHandler calls a metamethod for the running instruction.
func (t *thread) callHandler(to destination, handler Value, args ...Value) {
	slot := t.free()
	t.machine.owe(1)
	if !t.enter(slot, handler, args, to) {
		t.lay(slot, handler, args)
		t.call(slot, len(args), noRegister, to)
	}
}

// tailCall gives the frame to the callee, if that is a script's function. Under a Go function or a
// helper the frame stays, as it does in Lua under a C function, so the script's line is still there to
// report. A return follows for that case.
func (t *thread) tailCall(f *frame, in *instruction) {
	slot := f.place(in.a)
	count := t.count(in, slot+1)
	if !t.stack[slot].isFunction() {
		count = t.insertCallHandler(slot, count, in.a)
	}
	fn := t.stack[slot].function()
	if !fn.isScript() {
		t.call(slot, count, in.a, destination{int32(slot), open, toLua})
		return
	}
	// Whatever can fail is done while the frame is still whole.
	first := f.start() + 1
	t.reserve(first + count + fn.prototype.size())
	t.closeVariables(f.base)
	copy(t.stack[first:], t.stack[slot+1:slot+1+count])
	f.base, f.varargs = t.arrange(fn.prototype, first, count)
	f.function, f.at, f.caller, f.tailCalls = fn, fn.prototype.entry, nil, min(f.tailCalls+1, mostTailCalls)
}

func (t *thread) copyVarargs(f *frame, in *instruction) {
	first, available, count := f.place(in.a), int(f.varargs), int(in.n)
	if count == open {
		count, t.top = available, first+available
		t.machine.Spend(count / valuesPerStep)
		t.reserve(first + count)
	}
	varargs, results := t.stack[int(f.base)-available:f.base], t.stack[first:first+count]
	for i := range results {
		if i < len(varargs) {
			results[i] = varargs[i]
		} else {
			results[i] = Value{}
		}
	}
}
