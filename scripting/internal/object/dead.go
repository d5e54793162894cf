package object

import (
	"fmt"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
)

func (rt *Runtime) failDeadField(o *Instance, verb string, key vm.Value) {
	name, _ := vm.AsString(key)
	if _, isMethod := vm.AsFunction(o.Class.LookUp(key)); isMethod && verb == "read" {
		rt.FailDead(o, "call", name)
	}
	rt.failUse(o, fmt.Sprintf("%s field %s of", verb, QuoteKey(key)), name)
}

// FailDead raises a use-after-destroy for what needs a live object; method may be empty.
func (rt *Runtime) FailDead(o *Instance, action, method string) {
	if method != "" {
		action += " '" + method + "' on"
	}
	rt.failUse(o, action, method)
}

func (rt *Runtime) failUse(o *Instance, action, name string) {
	fault := audit.Fault{
		Kind: report.UseAfterDestroy, Object: o.Entity, Name: name,
		Message: fmt.Sprintf("attempt to %s %s, which %s", action, o.Object, fateOf(o)),
		Help: "A dead object is not nil. If this work must still be done, as a respawn must, capture the data that it needs " +
			"while the object lives. Otherwise test is_valid(obj) first, keep it in a ref.weak or a property, " +
			"or let it own the timer or handler, which then ends with it.",
	}
	switch {
	case o.Object.Death() == nil:
		fault.Help = "Storing an object from a finalizer does not bring it back. Copy the fields that you need."
	case !o.IsOutOfUse():
		fault.Help = "This method needs a live object. Call it before the object dies, or test is_valid(obj) first."
	}
	rt.FailWith(fault)
}

func fateOf(o *Instance) string {
	death := o.Object.Death()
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
