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

var removalName = regexp.MustCompile(`^(?i:remove|off($|_|all)|un(subscribe|register|bind|listen|watch|observe|hook|track)|deregister|cancel|disconnect|detach|forget|stop($|_?(observ|listen|watch)))`)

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
			slices.ContainsFunc(c.links[:len(c.links)-1], func(l link) bool {
				return l.isSlot() && l.name != "self" && f.Mentions(fn.Span, l.name)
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
				if fn := functionNamed(f, argument); fn != nil && f.Tokens[fn.From].Line == at.Line {
					return true
				}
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
		return fmt.Sprintf("the %s() of what %s returns", fn.Name, f.Callee(call))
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
