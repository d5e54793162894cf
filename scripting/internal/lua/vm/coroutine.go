package vm

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"sandbox/lifetime"
)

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
	// yielded is what the last yield passes out, and wanted how many values it expects back.
	yielded []Value
	wanted  int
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

// Type is for gopher-lua.
func (*Coroutine) Type() lua.LValueType { return lua.LTThread }

func (*Coroutine) String() string { return "thread" }

// Current returns the running coroutine, or nil on the main thread.
func (m *Machine) Current() *Coroutine { return m.current.coroutine }

// Resume runs a coroutine, on a callback's budget, and returns what it yields or returns, or its error.
func (m *Machine) Resume(co *Coroutine, args ...Value) ([]Value, *Error) {
	caller := m.openBudget(CallbackBudget)
	defer m.closeBudget(CallbackBudget, caller)
	return m.resume(co, args)
}

// refuseResume says why co cannot be resumed now, if it cannot.
//
// Repair, resume cycles: gopher-lua resumes a coroutine that is waiting for the running one, and
// nests coroutines until Go's stack overflows.
func (m *Machine) refuseResume(co *Coroutine) *Error {
	if co.status != Suspended {
		return newError(String("cannot resume "+co.status.String()+" coroutine"), m.Here())
	}
	if m.resumes >= m.limits.CoroutineDepth {
		return m.limitError(LimitCoroutineDepth, int64(m.limits.CoroutineDepth), "stack overflow: too many nested coroutines")
	}
	return nil
}

func (m *Machine) resume(co *Coroutine, args []Value) (results []Value, err *Error) {
	if err := m.refuseResume(co); err != nil {
		return nil, err
	}
	body, nesting := co.body, m.nesting
	m.handover(0)
	t := m.switchTo(co)
	returned := false
	defer func() {
		if !returned {
			err = m.stopped(recover())
			co.failure = err.Traceback
		}
		m.nesting = nesting
		m.switchFrom(co)
	}()
	if body != nil {
		t.call(body.Value(), args, lua.MultRet)
	} else {
		m.enter()
		t.pushResults(co.wanted, args...)
		if t.depth() > 0 { // 0 if the body is itself the Go function that yielded
			t.runAbove(0, nil)
		}
	}
	returned = true
	if co.status == Suspended {
		results, co.yielded = co.yielded, nil
		return results, nil
	}
	return t.popAll(0), nil
}

func (m *Machine) switchTo(co *Coroutine) *thread {
	const startSteps = 40
	if co.thread == nil {
		co.body, co.thread = nil, &thread{coroutine: co}
		co.thread.start(m, 24)
		m.note(co.bytes())
		m.budget.clock += startSteps
	}
	if outer := m.current.coroutine; outer != nil {
		outer.status = Normal
	}
	co.status, co.nesting, co.thread.resumer = Running, m.nesting+1, m.current
	m.current = co.thread
	m.resumes++
	m.budget.clock += objectSteps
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
// then returns the values of the next resume. It works across pcall, and raises an error across a
// metamethod, an iterator or a Go function, whose Go frames cannot be put aside.
func (c *Call) Yield(values ...Value) int {
	t, co := c.thread, c.thread.coroutine
	if co == nil {
		c.Errorf("attempt to yield from outside a coroutine")
	}
	if !c.CanYield() {
		c.Errorf("attempt to yield across metamethod/C-call boundary")
	}
	co.status, co.yielded, co.wanted = Suspended, slices.Clone(values), t.currentFrame.NRet
	// gopher-lua now drops this frame and leaves its loop. It wants a Parent only for that moment.
	t.setTop(c.base)
	t.Parent = t.resumer.public()
	return -1
}
