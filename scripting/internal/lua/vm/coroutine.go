package vm

import "sandbox/lifetime"

// Status is the state of a coroutine.
type Status uint8

// The states, as coroutine.status names them.
const (
	Suspended Status = iota
	Running
	Normal
	Dead
)

func (s Status) String() string { return [...]string{"suspended", "running", "normal", "dead"}[s] }

// A Coroutine is a Lua thread.
type Coroutine struct {
	lifetime.Header
	id     uint32
	status Status
	// body is set until the first resume, and thread from then until the coroutine is dead.
	body   *Function
	thread *thread
	site   *lifetime.Site
	// nesting is the machine's while the coroutine's own frames run. Only then can it yield.
	nesting int
	// waiting is where the values of the next resume go, and yielded how many the last yield left above
	// the top of the stack.
	waiting destination
	yielded int
	// narrowed has, by depth, what stands for the functions whose upvalues are not all held.
	narrowed map[int]*narrowedFunction
	// failure is the traceback of the error that ended it.
	failure []Frame
}

// NewCoroutine returns a suspended coroutine that will run fn.
func (m *Machine) NewCoroutine(fn *Function) *Coroutine {
	m.note(coroutineBytes)
	return &Coroutine{body: fn, site: m.Here()}
}

// Status returns the coroutine's state.
func (co *Coroutine) Status() Status { return co.status }

// Current returns the running coroutine, or nil on the main thread.
func (m *Machine) Current() *Coroutine { return m.current.coroutine }

// Resume runs a coroutine, on a callback's budget, and returns what it yields or returns, or its error.
func (m *Machine) Resume(co *Coroutine, args ...Value) ([]Value, *Error) {
	caller := m.openBudget(CallbackBudget)
	results, err := m.resume(co, args)
	m.closeBudget(CallbackBudget, caller)
	return keep(results), err
}

// refuseResume says why co cannot be resumed now.
func (m *Machine) refuseResume(co *Coroutine) *Error {
	if co.status != Suspended {
		return newError(String("cannot resume "+co.status.String()+" coroutine"), m.Here())
	}
	return m.limitError(LimitCoroutineDepth, int64(m.limits.CoroutineDepth), "stack overflow: too many nested coroutines")
}

// resume returns values that are still in the coroutine's stack, and are good until it next runs.
func (m *Machine) resume(co *Coroutine, args []Value) ([]Value, *Error) {
	if co.status != Suspended || m.resumes >= m.limits.CoroutineDepth {
		return nil, m.refuseResume(co)
	}
	body := co.body
	m.handover()
	t := m.switchTo(co)
	err := t.run(0, true, func() {
		first := t.top
		if body == nil {
			t.pushAll(args)
			t.deliver(co.waiting, first, len(args))
			return
		}
		m.Spend(1)
		t.lay(first, body.Value(), args)
		t.call(first, len(args), noRegister, destination{int32(first), open, toGo})
	})
	var results []Value
	switch {
	case err != nil:
		m.stopped(err)
		co.failure = err.Traceback
	case co.status == Suspended:
		results = t.stack[t.top:][:co.yielded]
	default:
		results = t.stack[:t.top]
	}
	m.switchFrom(co)
	return results, err
}

func (m *Machine) switchTo(co *Coroutine) *thread {
	const startSteps, firstRegisters, firstFrames = 40, 16, 3
	if co.thread == nil {
		co.body, co.thread = nil, &thread{coroutine: co}
		co.thread.start(m, firstRegisters, firstFrames)
		m.note(co.bytes())
		m.owe(startSteps)
	}
	if outer := m.current.coroutine; outer != nil {
		outer.status = Normal
	}
	co.status, co.nesting, co.thread.resumer, co.narrowed = Running, m.nesting+1, m.current, nil
	m.current = co.thread
	m.resumes++
	m.owe(objectSteps)
	return co.thread
}

func (m *Machine) switchFrom(co *Coroutine) {
	t := co.thread
	m.current, t.resumer = t.resumer, nil
	m.resumes--
	if outer := m.current.coroutine; outer != nil {
		outer.status = Running
	}
	if co.status == Suspended {
		// Its registers changed with no barrier, and Stacks no longer lists them.
		m.heap.Retrace(co)
		return
	}
	t.closeVariables(0)
	co.status, co.thread = Dead, nil
}

// CanYield reports whether Yield would work.
func (c *Call) CanYield() bool {
	co := c.thread.coroutine
	return co != nil && co.nesting == c.thread.machine.nesting
}

// Yield suspends the running coroutine. The Go function must return its result at once; the call
// then returns the values of the next resume. It raises an error if a Go function lies between, as
// table.sort does under its comparison, since Go's frames cannot be put aside.
func (c *Call) Yield(values ...Value) int {
	t, co := c.thread, c.thread.coroutine
	if co == nil {
		c.Errorf("attempt to yield from outside a coroutine")
	}
	if !c.CanYield() {
		c.Errorf("attempt to yield across C-call boundary")
	}
	// The frame goes now, so that a suspended coroutine does not hold the arguments.
	co.status, co.waiting, co.yielded = Suspended, t.topFrame().destination, len(values)
	slot := c.base - 1
	t.top = slot
	t.pushAll(values)
	t.machine.handover()
	t.frames, t.top, t.leaving = t.frames[:len(t.frames)-1], slot, true
	return handedOver
}
