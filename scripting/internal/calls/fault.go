package calls

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
)

// A reportedError is one that was a finding when it was raised, whether or not a pcall catches it.
type reportedError string

func (e reportedError) Error() string { return string(e) }

// FailWith records a fault at the running line and raises it as an error.
func (r *Runner) FailWith(fault audit.Fault) {
	fault.Site, fault.Frame = r.M.Here(), r.Game.Stage.Frame
	if !r.Typing || r.Depth > 0 {
		r.Game.Audit().Record(fault)
		r.lastFault, r.faultFrame = fault.Message, fault.Frame
	}
	r.M.Fail(reportedError(fault.Message))
}

// ReportError makes a script-error of a callback's error, unless it is a finding already.
func (r *Runner) ReportError(owner actors.Entity, fn vm.Value, err *vm.Error, limited bool) {
	if r.OnError != nil {
		r.OnError(r.ErrorFrom(err))
	}
	var reported reportedError
	// A script that catches such an error often raises it again, with words of its own added.
	rethrown := r.lastFault != "" && r.faultFrame == r.Game.Stage.Frame && strings.Contains(err.Message, r.lastFault)
	if errors.As(err.Cause, &reported) || rethrown {
		return
	}
	fault := audit.Fault{
		Kind: report.ScriptError, Object: owner, Site: err.Site, Frame: r.Game.Stage.Frame,
		Message: messageOf(err), Traceback: tracebackOf(err),
		Help: cmp.Or(r.hintFor(err), "The callback stopped at this line. Everything else went on."),
	}
	if f, ok := vm.AsFunction(fn); ok {
		if fault.Name = f.Identify().Name; fault.Site == nil {
			fault.Site = f.Site()
		}
	}
	if fault.Site == nil {
		fault.Site = owner.Lifetime().Origin().Site
	}
	if limited {
		fault.Help = "The callback was stopped and is not called again. " +
			"If it is meant to do this much, raise the limit under [limits] in config.toml."
	}
	if r.isRunaway(err) {
		fault.Help = runawayHelp
	}
	if r.Options.IsLove() {
		fault.Help = loveHelp(err)
	}
	r.Game.Audit().Record(fault)
}

func loveHelp(err *vm.Error) string {
	if hitLimit(err) {
		return "The game was stopped. If it is meant to do this much, raise the limit under [limits] in a config.toml beside main.lua."
	}
	return "The game stopped at this line, as it would at LÖVE's error screen."
}

// messageOf leaves out the position that Lua puts in front, since a report shows the site.
func messageOf(err *vm.Error) string {
	if err.Site == nil {
		return err.Message
	}
	return strings.TrimPrefix(err.Message, fmt.Sprintf("%s:%d: ", err.Site.File, err.Site.Line))
}

func tracebackOf(err *vm.Error) []report.Call {
	calls := make([]report.Call, len(err.Traceback))
	for i, frame := range err.Traceback {
		calls[i] = report.Call(frame)
	}
	return calls
}
