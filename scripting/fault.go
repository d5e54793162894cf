package scripting

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"sandbox/actors"
	"sandbox/lifetime/audit"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
)

// A reportedError is one that was a finding when it was raised, whether or not a pcall catches it.
type reportedError string

func (e reportedError) Error() string { return string(e) }

// failWith records a fault at the running line and raises it as an error.
func (e *Engine) failWith(fault audit.Fault) {
	fault.Site, fault.Frame = e.m.Here(), e.game.Stage.Frame
	if !e.isTyped() {
		e.game.Auditor.Record(fault)
		e.calls.lastFault, e.calls.faultFrame = fault.Message, fault.Frame
	}
	e.m.Fail(reportedError(fault.Message))
}

func (e *Engine) failDeadField(o *instance, verb string, key vm.Value) {
	name, _ := key.(vm.String)
	if _, isMethod := vm.AsFunction(o.class.lookUp(key)); isMethod && verb == "read" {
		e.failDead(o, "call", string(name))
	}
	e.failUse(o, fmt.Sprintf("%s field %s of", verb, quoteKey(key)), string(name))
}

// failDead raises a use-after-destroy for what needs a live object; method may be empty.
func (e *Engine) failDead(o *instance, action, method string) {
	if method != "" {
		action += " '" + method + "' on"
	}
	e.failUse(o, action, method)
}

func (e *Engine) failUse(o *instance, action, name string) {
	fault := audit.Fault{
		Kind: report.UseAfterDestroy, Object: o.Entity, Name: name,
		Message: fmt.Sprintf("attempt to %s %s, which %s", action, o.base, fateOf(o)),
		Help: "A dead object is not nil. Test is_valid(obj) first, keep it in a ref.weak or a property, " +
			"or let it own the timer or handler, which then ends with it.",
	}
	switch {
	case o.base.Death() == nil:
		fault.Help = "Storing an object from a finalizer does not bring it back. Copy the fields that you need."
	case !o.isOutOfUse():
		fault.Help = "This method needs a live object. Call it before the object dies, or test is_valid(obj) first."
	}
	e.failWith(fault)
}

func fateOf(o *instance) string {
	death := o.base.Death()
	switch {
	case death == nil:
		return "has been collected"
	case death.Reason == actors.Destroyed:
		return "was destroyed"
	case death.Reason == actors.Unloaded:
		return "died when its level was unloaded"
	}
	return "died when its world was torn down"
}

// reportError makes a script-error of a callback's error, unless it is a finding already.
func (e *Engine) reportError(owner actors.Entity, fn vm.Value, err *vm.Error, limited bool) {
	if e.calls.onError != nil {
		e.calls.onError(e.errorFrom(err))
	}
	var reported reportedError
	// A script that catches such an error often raises it again, with words of its own added.
	rethrown := e.calls.lastFault != "" && e.calls.faultFrame == e.game.Stage.Frame && strings.Contains(err.Message, e.calls.lastFault)
	if errors.As(err.Cause, &reported) || rethrown {
		return
	}
	fault := audit.Fault{
		Kind: report.ScriptError, Object: owner, Site: err.Site, Frame: e.game.Stage.Frame,
		Message: messageOf(err), Traceback: tracebackOf(err),
		Help: cmp.Or(e.hintFor(err), "The callback stopped at this line. Everything else went on."),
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
	e.game.Auditor.Record(fault)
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
