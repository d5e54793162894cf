package calls

import (
	"fmt"

	"sandbox/lifetime/report"
	"sandbox/scripting/internal/hints"
	"sandbox/scripting/internal/lua/vm"
)

// An Error is a script's error that stops a run: in a driver, or while a mod loads.
type Error struct {
	Message   string
	Site      report.Location
	Traceback []report.Call
	// Help suggests a fix, or is empty.
	Help string
}

func (e *Error) Error() string {
	if e.Site.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("%s:%d: %s", e.Site.File, e.Site.Line, e.Message)
}

// AsFailure returns the error as the failure of a spec.
func (e *Error) AsFailure() report.Failure {
	failure := report.Failure{Message: e.Message, Site: e.Site, Traceback: e.Traceback}
	if e.Help != "" {
		failure.Message += "\n" + e.Help
	}
	return failure
}

// ErrorFrom adds the excerpt and a hint to an error of the machine.
func (r *Runner) ErrorFrom(err *vm.Error) *Error {
	failure := &Error{Message: messageOf(err), Traceback: tracebackOf(err), Help: r.hintFor(err)}
	if err.Site != nil {
		failure.Site = report.Location{File: err.Site.File, Line: err.Site.Line}
		r.Sources.Excerpt(&failure.Site)
	}
	return failure
}

// A hintKey is what a hint is made from.
type hintKey struct{ message, line string }

// hintFor remembers its answers. A typo in a tick fails for each actor in each frame, and finding the
// name that was meant takes a search of the whole API.
func (r *Runner) hintFor(err *vm.Error) string {
	var at report.Location
	if err.Site != nil {
		at.File, at.Line = err.Site.File, err.Site.Line
		r.Sources.Excerpt(&at)
	}
	const mostKept, longestMessage = 256, 1000
	key := hintKey{err.Message, at.Source}
	hint, known := r.knownHints[key]
	if !known {
		hint = hints.API{Globals: r.Globals, Modules: r.ModuleNames}.For(err.Message, at.Source)
	}
	if !known && len(err.Message) <= longestMessage {
		if r.knownHints == nil || len(r.knownHints) == mostKept {
			r.knownHints = map[hintKey]string{}
		}
		r.knownHints[key] = hint
	}
	return hint
}
