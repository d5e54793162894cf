package scripting

import (
	"errors"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// calls is the state of the engine's calls into scripts.
type calls struct {
	// depth counts the callbacks that are running inside each other.
	depth int
	// driving is set while a driver runs.
	driving bool
	task    *task
	strikes strikes
	// paidWork is the collector's total work when a script last paid for a collection.
	paidWork int
	// lastFault is the message of the last error that was a finding already, and faultFrame its frame.
	lastFault  string
	faultFrame int
	onError    func(*Error)

	dt      float64
	boxedDT vm.Value
}

// boxed returns dt as a value, without allocating one for each tick.
func (c *calls) boxed(dt float64) vm.Value {
	if c.boxedDT == nil || dt != c.dt {
		c.dt, c.boxedDT = dt, vm.Number(dt)
	}
	return c.boxedDT
}

// callBack runs a script's function for its owner and reports any error. It returns false if the
// function hit a limit, and is not to be called again.
func (e *Engine) callBack(owner actors.Entity, fn vm.Value, args ...vm.Value) bool {
	if !e.mayCall(fn) {
		return true
	}
	e.calls.depth++
	err := e.m.Callback(fn, args...)
	e.calls.depth--
	return err == nil || e.failed(owner, fn, err)
}

// callForResult is callBack for a function whose first result matters. That is Nil after an error.
func (e *Engine) callForResult(owner actors.Entity, fn vm.Value, args ...vm.Value) (result vm.Value, again bool) {
	e.calls.depth++
	results, err := e.m.Run(vm.CallbackBudget, fn, args...)
	e.calls.depth--
	if err != nil {
		return vm.Nil, e.failed(owner, fn, err)
	}
	return append(results, vm.Nil)[0], true
}

// failed reports a callback's error, and returns whether the function may be called again.
func (e *Engine) failed(owner actors.Entity, fn vm.Value, err *vm.Error) (again bool) {
	limited := hitLimit(err)
	e.reportError(owner, fn, err, limited)
	if limited {
		e.calls.strikes.add(fn, err)
	}
	return !limited
}

// checkDepth is called before anything that may call back into scripts.
func (e *Engine) checkDepth() {
	if limit := e.options.Limits.EventDepth; e.calls.depth > limit {
		e.m.Fail(&actors.DepthLimitError{Limit: limit})
	}
}

func hitLimit(err *vm.Error) bool {
	var depth *actors.DepthLimitError
	var objects *actors.ObjectLimitError
	return err.Limit != "" || errors.As(err.Cause, &depth) || errors.As(err.Cause, &objects)
}
