package calls

import (
	"errors"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// strikes keeps a function that hits limits for object after object from costing a budget each time.
// Functions are known by their first line, so that fresh closures of one count together.
type strikes struct {
	// limits counts the limits that each has hit.
	limits map[lifetime.Site]int
	// outOfRoom counts its hits of the limits on memory and on objects.
	outOfRoom map[lifetime.Site]int
	// tooDeep counts its hits of the depth limit within the outermost callback that is running.
	tooDeep map[lifetime.Site]int
}

const (
	freeStrikes = 3
	// leastRation is still plenty for an object with which nothing is wrong.
	leastRation = 20_000
)

func (r *Runner) addStrike(fn vm.Value, err *vm.Error) {
	s, site := &r.strikes, FirstLine(fn)
	if site.Line == 0 {
		return
	}
	if s.limits == nil {
		*s = strikes{map[lifetime.Site]int{}, map[lifetime.Site]int{}, map[lifetime.Site]int{}}
	}
	var depth *actors.DepthLimitError
	switch {
	case errors.As(err.Cause, &depth) || err.Limit == vm.LimitCoroutineDepth && r.Depth > 0:
		s.tooDeep[site]++
	case isOutOfRoom(err):
		if s.outOfRoom[site]++; s.outOfRoom[site] > 1 && r.isRunaway(err) {
			s.outOfRoom[site] = freeStrikes
			r.Game.Halt()
		}
	default:
		s.limits[site]++
	}
}

// MayCall must come just before a call of fn. It costs nothing until some function has hit a limit.
func (r *Runner) MayCall(fn vm.Value) bool {
	if r.Depth == 0 {
		r.callbacks++
	}
	return r.strikes.limits == nil || r.applyStrikes(fn)
}

// Callbacks counts the engine's calls into scripts, but not those that are inside another.
func (r *Runner) Callbacks() int64 { return r.callbacks }

// Absorb notes work that a second run must reckon with, but which counts towards no script's limit.
func (r *Runner) Absorb(instructions int) { r.unbilled += int64(instructions) }

// Unbilled is all the work that has been absorbed.
func (r *Runner) Unbilled() int64 { return r.unbilled }

// HitLimit reports whether a callback has hit a limit.
func (r *Runner) HitLimit() bool { return r.strikes.limits != nil }

// applyStrikes divides the call's budget by the square of the function's strikes, so that any number
// of hung objects cost a few budgets in all. It refuses two kinds of function. One whose recursion is
// too deep would never unwind if it branches. One that keeps filling the memory costs a count of the
// whole heap each time.
func (r *Runner) applyStrikes(fn vm.Value) bool {
	s, site := &r.strikes, FirstLine(fn)
	if r.Depth == 0 {
		clear(s.tooDeep)
	} else if s.tooDeep[site] >= freeStrikes {
		return false
	}
	if s.outOfRoom[site] >= freeStrikes {
		return false
	}
	if n := int64(s.limits[site]); n >= freeStrikes {
		r.M.Ration(max(r.Options.Limits.Instructions/(n*n), leastRation))
	}
	return true
}

// FirstLine returns where a script's function is defined, or the zero Site for any other value.
func FirstLine(fn vm.Value) lifetime.Site {
	if f, ok := vm.AsFunction(fn); ok && f.Site() != nil {
		return lifetime.Site{File: f.Site().File, Line: f.Site().Line}
	}
	return lifetime.Site{}
}

// ForgetStrikes lets functions that hit limits start afresh, as after a reload.
func (r *Runner) ForgetStrikes() { r.strikes = strikes{} }
