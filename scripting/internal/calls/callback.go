package calls

import (
	"errors"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// CallBack runs a script's function for its owner and reports any error. It returns false if the
// function hit a limit, and is not to be called again.
func (r *Runner) CallBack(owner actors.Entity, fn vm.Value, args ...vm.Value) bool {
	if !r.MayCall(fn) {
		return true
	}
	outer := r.Owner
	r.Owner, r.Depth = owner, r.Depth+1
	err := r.M.Callback(fn, args...)
	r.Owner, r.Depth = outer, r.Depth-1
	return err == nil || r.Failed(owner, fn, err)
}

// CallForResult is CallBack for a function whose first result matters. That is Nil after an error.
func (r *Runner) CallForResult(owner actors.Entity, fn vm.Value, args ...vm.Value) (result vm.Value, again bool) {
	r.Depth++
	results, err := r.M.Run(vm.CallbackBudget, fn, args...)
	r.Depth--
	if err != nil {
		return vm.Nil, r.Failed(owner, fn, err)
	}
	return append(results, vm.Nil)[0], true
}

// Failed reports a callback's error, and returns whether the function may be called again.
func (r *Runner) Failed(owner actors.Entity, fn vm.Value, err *vm.Error) (again bool) {
	limited := hitLimit(err)
	r.ReportError(owner, fn, err, limited)
	if limited {
		r.addStrike(fn, err)
	}
	return !limited
}

// CheckDepth is called before anything that may call back into scripts.
func (r *Runner) CheckDepth() {
	if limit := r.Options.Limits.EventDepth; r.Depth > limit {
		r.M.Fail(&actors.DepthLimitError{Limit: limit})
	}
}

func hitLimit(err *vm.Error) bool {
	var depth *actors.DepthLimitError
	var objects *actors.ObjectLimitError
	return err.Limit != "" || errors.As(err.Cause, &depth) || errors.As(err.Cause, &objects)
}

// Check raises a Go error, if there is one, in the running script.
func (r *Runner) Check(err error) {
	if err != nil {
		r.M.Fail(err)
	}
}

// Drive calls a function as the driver.
func (r *Runner) Drive(fn vm.Value, args ...vm.Value) *vm.Error {
	r.Driving = true
	_, err := r.M.Run(vm.DriverBudget, fn, args...)
	r.Driving = false
	return err
}
