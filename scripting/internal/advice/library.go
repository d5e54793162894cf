package advice

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sandbox/internal/audit"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

func list(items []string) string { return strings.Join(items, ", ") }

// entry returns the link of a list, set or map that a script would have to remove.
func (c *problem) entry() link {
	if l, ok := c.listedClosure(); ok {
		return l
	}
	if c.isRecord() {
		return c.fromEnd(1)
	}
	return c.cut()
}

var removalName = regexp.MustCompile(`^(?i:remove|off$|un(subscribe|register|bind|listen|watch|observe|hook|track)|deregister|cancel|disconnect|detach|forget|stop$)`)

// removerFunction returns the function, in the file that made the entry, that takes entries out again.
func (c *problem) removerFunction() (best *outline.Function) {
	at := c.entry().at
	if _, isListed := c.listedClosure(); !isListed && !c.entry().isEntry() {
		return nil
	}
	f := c.file(at.File)
	adder, most := f.NamedFunctionAt(at.Line), 0
	for _, fn := range f.Functions {
		if fn == adder || !removalName.MatchString(fn.Name) || c.isLibraryEntry() && isPrivate(f, fn) {
			continue
		}
		score := 0
		for points, holds := range []bool{
			c.isLibraryEntry(),
			adder != nil && adder.Owner == fn.Owner && fn.Owner != "",
			slices.ContainsFunc(c.links, func(l link) bool {
				return l.isSlot() && l.name != "self" && l != c.cut() && f.Mentions(fn.Span, l.name)
			}),
			c.cleanup.File == f.Name && f.Touches(fn.Span, c.cleanup.Line),
		} {
			if holds {
				score += 1 << points
			}
		}
		if score > most {
			best, most = fn, score
		}
	}
	return best
}

// isPrivate reports whether a function is a local that its file puts in no table.
func isPrivate(f *outline.File, fn *outline.Function) bool {
	isLocal := fn.Statement.Kind == outline.Local || fn.Statement.Kind == outline.Definition && fn.Statement.Targets != nil
	return isLocal && fn.Statement.To == fn.To && !slices.ContainsFunc(f.Stores(), func(s outline.Store) bool {
		return s.Table.Len() > 0 && f.Source(s.Value) == fn.Name
	})
}

// isLibraryEntry reports whether the entry was made in another file than the one that asked for it.
func (c *problem) isLibraryEntry() bool {
	return slices.ContainsFunc(c.askers(), func(at audit.Line) bool { return at.File != c.entry().at.File })
}

// askers lists the lines that may have asked for the entry.
func (c *problem) askers() (lines []audit.Line) {
	if c.guilty() != c.entry().at {
		lines = append(lines, c.guilty())
	}
	callers := c.Callers
	if c.Caller != nil && callers == nil {
		callers = []report.Location{*c.Caller}
	}
	for _, at := range callers {
		lines = append(lines, audit.Line{File: at.File, Line: at.Line})
	}
	return lines
}

// addingCall returns the script's call that handed the object, or a function, to whatever made the entry.
func (c *problem) addingCall() (*outline.File, *outline.Call) {
	adder := c.file(c.entry().at.File).NamedFunctionAt(c.entry().at.Line)
	for _, at := range c.askers() {
		if c.isLibraryEntry() && at.File == c.entry().at.File {
			continue
		}
		f := c.file(at.File)
		var found *outline.Call
		for _, call := range f.Calls {
			handsOver := slices.ContainsFunc(call.Arguments, func(argument outline.Span) bool {
				return f.Tokens[argument.From].Line == at.Line && (f.FunctionIs(argument) != nil || f.Mentions(argument, "self"))
			})
			handsOver = handsOver || adder != nil && call.Name == adder.Name && f.Tokens[call.Open].Line == at.Line
			// Of several calls on one line, the outer ones may only run the one that adds.
			if handsOver && (found == nil || adder != nil && call.Name == adder.Name && found.Name != adder.Name) {
				found = call
			}
		}
		if found != nil {
			return f, found
		}
	}
	return nil, nil
}

// remover names the function that takes the entry out, as the script would call it, or gives "".
func (c *problem) remover() string {
	fn := c.removerFunction()
	if fn == nil {
		return ""
	}
	f, call := c.addingCall()
	switch {
	case isOfHandle(fn) && call != nil:
		return fmt.Sprintf("the %s() of what %s returns", fn.Name, f.Source(outline.Span{From: call.From, To: call.Open}))
	case call == nil || call.Receiver.Len() == 0:
		return fn.FullName()
	}
	return f.Source(outline.Span{From: call.From, To: call.Open - 1}) + fn.Name
}

// isOfHandle reports whether a remover takes nothing but the handle that it is a method of.
func isOfHandle(fn *outline.Function) bool {
	return fn.IsMethod && len(fn.Parameters) == 0 || slices.Equal(fn.Parameters, []string{"self"})
}

func (c *problem) sayRemove() string {
	if remover := c.remover(); remover != "" {
		return fmt.Sprintf("remove the entry %s, with %s", c.when(), remover)
	}
	return "remove the entry " + c.when()
}

// undoTheCall has the object's end_play undo the call with which one of its methods listed it.
func undoTheCall(c *problem) (changes []change) {
	f, call := c.addingCall()
	if call == nil {
		return nil
	}
	method := methodAround(f, call.From)
	if method == nil || !meansTheSameAtEndPlay(f, method, call.Receiver) {
		return nil
	}
	add := func(edits []report.Edit, lines ...string) {
		if undo := atEndPlay(f, method, lines...); undo != nil {
			reason := fmt.Sprintf("%s:end_play undoes the call to %s", method.Owner, f.Source(outline.Span{From: call.From, To: call.Open}))
			changes = append(changes, change{reason, slices.Concat(edits, undo)})
		}
	}
	arguments, keepHandler, handler := repeatableArguments(f, method, call)
	handle, keepHandle := keepResult(f, call, "handle")
	guarded := func(field, line string) string { return unlessSure(call.Statement, method, field, line) }
	fn := c.removerFunction()
	switch {
	case fn == nil && call.Name == "insert" && len(arguments) == 2 && handler != "":
		add(keepHandler, removalFromList(arguments[0], handler)...)
	case fn == nil && handle != "":
		add(keepHandle, guarded(handle, handle+"()")) // some buses return the function that unsubscribes
	case fn == nil:
	case isOfHandle(fn) && handle != "":
		add(keepHandle, guarded(handle, handle+":"+fn.Name+"()"))
	case isOfHandle(fn):
	default:
		count := len(fn.Parameters)
		if call.IsMethod && !fn.IsMethod {
			count-- // it spells out self
		}
		calling := func(arguments ...string) string { return c.remover() + "(" + list(arguments) + ")" }
		// The remover must be told which entry to take, or it might take everyone's.
		for _, own := range []string{handler, "self"} {
			if i := slices.Index(arguments, own); i >= 0 && count == 1 {
				add(keepHandler, guarded(handler, calling(own)))
			} else if i >= 0 && count > 1 {
				add(keepHandler, guarded(handler, calling(arguments[:min(max(count, i+1), len(arguments))]...)))
			}
		}
		if handle != "" && count == 1 {
			add(keepHandle, guarded(handle, calling(handle)))
		} else if handle != "" && count > 1 && len(arguments) > 0 && arguments[0] != handler {
			add(keepHandle, guarded(handle, calling(arguments[0], handle)))
		}
	}
	return changes
}

// repeatableArguments returns a call's first arguments as end_play could give them again. A function
// among them is moved into a field of self, which is then the handler.
func repeatableArguments(f *outline.File, method *outline.Function, call *outline.Call) (arguments []string, edits []report.Edit, handler string) {
	for _, argument := range call.Arguments {
		switch {
		case handler == "" && (f.FunctionIs(argument) != nil || f.CallIs(argument) != nil && f.Mentions(argument, "self")):
			handler = "self." + fieldFor(f, call, "handler")
			edits = []report.Edit{f.Before(call.Statement, handler+" = "+f.Source(argument)), f.Replace(argument, handler)}
			arguments = append(arguments, handler)
		case meansTheSameAtEndPlay(f, method, argument):
			arguments = append(arguments, f.Source(argument))
		default:
			return arguments, edits, handler
		}
	}
	return arguments, edits, handler
}

// fieldFor names a new field after a call's event, or else after its function.
func fieldFor(f *outline.File, call *outline.Call, noun string) string {
	for _, argument := range call.Arguments {
		if event, ok := f.Literal(argument); ok {
			return unusedName(f, f.All(), snakeCase(event)+"_"+noun)
		}
	}
	return unusedName(f, f.All(), noun, snakeCase(call.Name)+"_"+noun)
}

// keepResult returns the field of self that has a call's result, with the edit that stores it there if need be.
func keepResult(f *outline.File, call *outline.Call, noun string) (field string, edits []report.Edit) {
	s := call.Statement
	switch {
	case s.Kind == outline.Assignment && s.Values[0].From == call.From && f.IsPath(s.Targets[0]) && f.Word(s.Targets[0].From) == "self":
		return f.Source(s.Targets[0]), nil
	case s.Kind == outline.CallStatement && s.From == call.From:
		field = "self." + fieldFor(f, call, noun)
		return field, []report.Edit{f.Prefix(call.From, field+" = ")}
	}
	return "", nil
}

// unlessSure tests a field before a line uses it, unless every object is sure to have set it.
func unlessSure(setter *outline.Statement, method *outline.Function, field, line string) string {
	if field == "" || setter.Parent == nil && setter.Function == method && (method.Name == "begin_play" || method.Name == "init") {
		return line
	}
	return fmt.Sprintf("if %s then %s end", field, line)
}

func removalFromList(list, value string) []string {
	return []string{fmt.Sprintf("for i = #%s, 1, -1 do", list), fmt.Sprintf("\tif %s[i] == %s then table.remove(%[1]s, i) end", list, value), "end"}
}
