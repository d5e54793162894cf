package scripting

import (
	"errors"
	"fmt"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/vm"
)

// calls is the state of the engine's calls into scripts.
type calls struct {
	// depth counts the callbacks that are running inside each other.
	depth int
	// driving is set while a driver runs.
	driving bool
	task    *task
	// strikes counts, by its first line, how often a function has hit a limit.
	strikes map[lifetime.Site]int
	// lastFault is the message of the last error that was a finding already.
	lastFault string
	onError   func(*Error)

	dt      float64
	boxedDT vm.Value
}

// A function that has hit a limit this often is not called again for any object, so that a
// thousand actors with one hung tick do not cost a thousand budgets.
const maxStrikes = 3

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
	if e.isStruckOut(fn) {
		return false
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
	if site := firstLine(fn); limited && site.Line != 0 {
		if e.calls.strikes == nil {
			e.calls.strikes = map[lifetime.Site]int{}
		}
		e.calls.strikes[site]++
	}
	return !limited
}

func (e *Engine) isStruckOut(fn vm.Value) bool {
	return e.calls.strikes != nil && e.calls.strikes[firstLine(fn)] >= maxStrikes
}

func firstLine(fn vm.Value) lifetime.Site {
	if f, ok := vm.AsFunction(fn); ok && f.Site() != nil {
		return lifetime.Site{File: f.Site().File, Line: f.Site().Line}
	}
	return lifetime.Site{}
}

type depthError struct{ limit int }

func (e *depthError) Error() string {
	return fmt.Sprintf("more than %d events, spawns or destroys inside each other (limits.event_depth)", e.limit)
}

// checkDepth is called before anything that may call back into scripts.
func (e *Engine) checkDepth() {
	if limit := e.options.Limits.EventDepth; e.calls.depth > limit {
		e.m.Fail(&depthError{limit})
	}
}

func hitLimit(err *vm.Error) bool {
	var depth *depthError
	var objects *actors.ObjectLimitError
	return err.Limit != "" || errors.As(err.Cause, &depth) || errors.As(err.Cause, &objects)
}
