package advice

import (
	"fmt"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// undoTheCall undoes the call that listed an object or a function, in the way that the list's owner offers.
func undoTheCall(c *problem) []change {
	f, call := c.addingCall()
	if call == nil {
		return undoTheStore(c)
	}
	remover := c.removerFunction()
	return c.undo(f, call.Statement, "the call to "+f.Callee(call), func(o occasion) []undoing {
		switch {
		case !o.sees(call.Receiver):
			return nil
		case remover != nil:
			return c.callsOfRemover(o, call, remover)
		case call.Name == "insert" && !call.IsMethod:
			if arguments, handler := repeatableArguments(o, call); len(arguments) == 2 && handler.needs != "" {
				return []undoing{handler.by(removalFromList(arguments[0], handler.needs)...)}
			}
			return nil
		}
		return c.callsOfResult(o, call)
	})
}

// callsOfRemover lists what a remover may want to be given. It must be told which entry to take, or it
// might take everyone's.
func (c *problem) callsOfRemover(o occasion, call *outline.Call, remover *outline.Function) (ways []undoing) {
	handle, hasHandle := o.keepResult(call, "handle")
	hasHandle = hasHandle && c.mayReturn(call)
	if isOfHandle(remover) {
		if hasHandle {
			ways = append(ways, handle.by(handle.needs+":"+remover.Name+"()"))
		}
		return ways
	}
	count := len(remover.Parameters)
	if call.IsMethod && !remover.IsMethod {
		count-- // it spells out self
	}
	calling := func(arguments ...string) string { return c.remover() + "(" + list(arguments) + ")" }
	arguments, handler := repeatableArguments(o, call)
	for _, own := range []undoing{handler, {}} {
		i := slices.Index(arguments, own.needs)
		if own.needs == "" {
			i = slices.Index(arguments, o.subjectThere())
		}
		switch {
		case i < 0:
		case count == 1:
			ways = append(ways, own.by(calling(arguments[i])))
		case count > 1:
			if given := arguments[:min(max(count, i+1), len(arguments))]; slices.Contains(given, handler.needs) {
				ways = append(ways, handler.by(calling(given...)))
			} else {
				ways = append(ways, own.by(calling(given...)))
			}
		}
	}
	if hasHandle && count == 1 {
		ways = append(ways, handle.by(calling(handle.needs)))
	} else if hasHandle && count > 1 && len(arguments) > 0 && arguments[0] != handler.needs {
		ways = append(ways, handle.by(calling(arguments[0], handle.needs)))
	}
	return ways
}

// mayReturn is false if the function that a call names is seen to return nothing.
func (c *problem) mayReturn(call *outline.Call) bool {
	f := c.file(c.entry().at.File)
	i := slices.IndexFunc(f.Functions, func(fn *outline.Function) bool { return fn.Name == call.Name })
	return i < 0 || returnsValue(f, f.Functions[i])
}

func returnsValue(f *outline.File, fn *outline.Function) bool {
	return slices.ContainsFunc(f.Statements, func(s *outline.Statement) bool {
		return s.Function == fn && s.Kind == outline.Return && s.Values != nil
	})
}

// callsOfResult is for a bus that returns the function that unsubscribes. One that returns nothing is made to.
func (c *problem) callsOfResult(o occasion, call *outline.Call) []undoing {
	result, ok := o.keepResult(call, "unsubscribe")
	if !ok {
		return nil
	}
	if !c.mayReturn(call) {
		edits := c.returnUnsubscriber(call)
		if edits == nil {
			return nil
		}
		result.keeping = append(result.keeping, edits...)
	}
	return []undoing{result.by(result.needs + "()")}
}

func (c *problem) returnUnsubscriber(call *outline.Call) (edits []report.Edit) {
	f, store, found := c.storeOf(c.entry(), c.entry().at)
	if !found || store.Constructor != nil || store.Statement.Parent != nil {
		return nil
	}
	adder := store.Statement.Function
	if adder == nil || adder.Name != call.Name || adder.Body[len(adder.Body)-1].Kind == outline.Return {
		return nil
	}
	entry := store.Value
	if c.entry().via == lifetime.ViaKey {
		entry = store.Key
	}
	name := f.Source(entry)
	if entry.Len() > 1 {
		name = unusedName(f, adder.Span, "added")
		edits = append(edits, f.Before(store.Statement, "local "+name+" = "+f.Source(entry)), f.Replace(entry, name))
		if entry == store.Key {
			return nil
		}
	}
	return append(edits, f.After(adder.Body[len(adder.Body)-1], outline.Block("return function()", removal(f, store, name), "end")...))
}

// repeatableArguments returns a call's first arguments as an undoing could give them again. A function
// among them has to be kept, and is the handler.
func repeatableArguments(o occasion, call *outline.Call) (arguments []string, handler undoing) {
	for _, argument := range call.Arguments {
		switch {
		case o.Source(argument) == o.subject:
			arguments = append(arguments, o.subjectThere())
		case handler.needs == "" && isFunction(o.File, argument, o.subject):
			handler = o.keepValue(argument, nameFor(o.File, call, "handler"))
			arguments = append(arguments, handler.needs)
		case o.sees(argument):
			arguments = append(arguments, o.Source(argument))
		default:
			return arguments, handler
		}
	}
	return arguments, handler
}

// isFunction reports whether code is a function, the name of one, or a call that may bind one to a variable.
func isFunction(f *outline.File, code outline.Span, bound string) bool {
	return f.FunctionIs(code) != nil || f.CallIs(code) != nil && f.Mentions(code, bound) || functionNamed(f, code) != nil
}

// functionNamed returns the function that a file defines under the name that some code is, or nil.
func functionNamed(f *outline.File, code outline.Span) *outline.Function {
	if !f.IsPath(code) {
		return nil
	}
	var found *outline.Function
	for _, fn := range f.Functions {
		if fn.Name == f.Word(code.To-1) && fn.Owner == f.Source(outline.Span{From: code.From, To: code.To - 2}) && (found == nil || fn.From < code.From) {
			found = fn
		}
	}
	return found
}

// undoTheStore is for a function that a script put in a list or map by assigning it.
func undoTheStore(c *problem) []change {
	f, store, found := c.storeOf(c.entry(), c.entry().at)
	if !found || !c.entry().isEntry() || store.Slot.Len() == 0 || f.FunctionIs(store.Value) == nil {
		return nil
	}
	return c.undo(f, store.Statement, "the entry in "+f.Source(store.Table), func(o occasion) []undoing {
		if !o.sees(store.Slot) {
			return nil
		}
		handler := o.keepValue(store.Value, unusedName(f, f.All(), "handler", "listed_handler"))
		return []undoing{handler.by(removal(f, store, handler.needs)...)}
	})
}

// clearFunction clears the slot that has a function which captures the object, unless another has taken its place.
func clearFunction(c *problem) []change {
	f, fn := c.capturer()
	slot, parts := c.slotOfFunction(f, fn)
	if slot == "" {
		return nil
	}
	return c.undo(f, fn.Statement, "the store in "+slot, func(o occasion) []undoing {
		if !o.sees(parts) {
			return nil
		}
		kept := o.keepValue(fn.Span, unusedName(f, f.All(), c.fromEnd(1).name+"_function"))
		return []undoing{{keeping: kept.keeping, lines: []string{fmt.Sprintf("if %s == %s then %[1]s = nil end", slot, kept.needs)}}}
	})
}

// slotOfFunction returns the slot that a function is assigned to, or that the call it is given to puts it
// in, and the code of its statement that this is written with.
func (c *problem) slotOfFunction(f *outline.File, fn *outline.Function) (slot string, parts outline.Span) {
	s := fn.Statement
	if s.Kind == outline.Assignment && s.Values[0] == fn.Span {
		return f.Source(s.Targets[0]), s.Targets[0]
	}
	for _, call := range f.Calls {
		if slices.Contains(call.Arguments, fn.Span) && call.Receiver.Len() > 0 && c.fromEnd(1).via == lifetime.ViaField {
			return f.Source(call.Receiver) + "." + c.fromEnd(1).name, call.Receiver
		}
	}
	return "", parts
}

// cancelToken keeps the token that a call returns, and cancels it.
func (c *problem) cancelToken(f *outline.File, call *outline.Call, noun string) []change {
	return c.undo(f, call.Statement, "the call to "+f.Callee(call), func(o occasion) []undoing {
		if token, ok := o.keepResult(call, noun); ok {
			return []undoing{token.by(token.needs + ":cancel()")}
		}
		return nil
	})
}

// tokenNoun says what the token of one of the engine's calls stands for.
func tokenNoun(call *outline.Call) string {
	switch call.Name {
	case "on", "listen":
		return "listener"
	case "start_task":
		return "task"
	}
	return "timer"
}

// cancelThroughHelper is for a callback that a helper starts for its caller. The helper returns the token.
func (c *problem) cancelThroughHelper(owned link) (changes []change) {
	home := c.file(owned.at.File)
	starts := home.CallOn(owned.at.Line, callbackStarters()...)
	if starts == nil || starts.Statement.Function == nil {
		return nil
	}
	s, helper := starts.Statement, starts.Statement.Function
	var returns []report.Edit
	if s.Kind == outline.CallStatement && s == helper.Body[len(helper.Body)-1] {
		returns = append(returns, home.Prefix(s.From, "return "))
	} else if s.Kind != outline.Return {
		return nil
	}
	for _, at := range slices.Concat([]report.Location{c.Site}, c.Callers) {
		f := c.file(at.File)
		if call := f.CallOn(at.Line, helper.Name); call != nil && call != starts {
			for _, cancel := range c.cancelToken(f, call, tokenNoun(starts)) {
				changes = append(changes, change{cancel.reason, slices.Concat(cancel.edits, returns)})
			}
		}
	}
	return changes
}
