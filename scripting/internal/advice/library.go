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

// container returns the name of the field or variable that has the entry's list, or "".
func (c *problem) container() string {
	entry, isPast := c.entry(), false
	for _, l := range slices.Backward(c.links) {
		if isPast && l.isSlot() && l.name != "self" {
			return l.name
		}
		isPast = isPast || l.via == entry.via && l.name == entry.name && l.at == entry.at
	}
	return ""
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
		if fn == adder || !removalName.MatchString(fn.Name) || c.isLibraryEntry() && isPrivate(f, fn) || !c.concernsEntry(f, fn, adder) {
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

// concernsEntry reports whether anything but its verb ties a remover to the entry. A file may have
// several lists, and a remover for only some of them.
func (c *problem) concernsEntry(f *outline.File, remover, adder *outline.Function) bool {
	noun := plainWords(removalName.ReplaceAllString(remover.Name, ""))
	isBareVerb := slices.Contains([]string{"", "all", "self", "ing", "e"}, noun) // the last two end stopObserving and stopObserve
	pairs := adder != nil && strings.HasSuffix(plainWords(adder.Name), noun)
	if isBareVerb || pairs || c.cleanup.File == f.Name && f.Touches(remover.Span, c.cleanup.Line) {
		return true
	}
	name := c.container()
	if name == "" {
		return false
	}
	return f.Mentions(remover.Span, name) || slices.ContainsFunc(f.Functions, func(helper *outline.Function) bool {
		return helper.Name != "" && f.Mentions(helper.Span, name) && slices.ContainsFunc(f.Calls, func(call *outline.Call) bool {
			return call.Name == helper.Name && remover.Has(call.From) && (call.Receiver.Len() == 0 || slices.Contains([]string{"self", helper.Owner}, f.Source(call.Receiver)))
		})
	})
}

// plainWords makes names alike that differ only in their style or in a plural.
func plainWords(name string) string {
	return strings.TrimSuffix(strings.ToLower(strings.ReplaceAll(name, "_", "")), "s")
}

// idleRemoval names a function that takes entries out of the container, if no such function has run.
func (c *problem) idleRemoval() (words string) {
	name := c.container()
	if name == "" || !c.entry().isEntry() || c.remover() != "" {
		return ""
	}
	home := c.file(c.entry().at.File)
	for _, f := range c.rt.LoadedOutlines() {
		for _, s := range removalsFrom(f, name) {
			fn := s.Function
			if fn == nil || c.rt.M.MayHaveRun(f.Name, f.Tokens[fn.From].Line) {
				return ""
			}
			// In another file, the name may be another list's.
			if words == "" && f.Name == home.Name && fn.Name != "" {
				words = fmt.Sprintf("%s takes entries out, at %s:%d, but it never ran.", fn.FullName(), f.Name, f.Tokens[s.From].Line)
			}
		}
	}
	return words
}

// removalsFrom returns the statements that take an entry out of a table of that name, or out of one inside it.
func removalsFrom(f *outline.File, name string) (removals []*outline.Statement) {
	for _, call := range f.Calls {
		if call.Name == "remove" && !call.IsMethod && len(call.Arguments) > 0 && f.Mentions(call.Arguments[0], name) {
			removals = append(removals, call.Statement)
		}
	}
	for _, store := range f.Stores() {
		if store.Key.Len() > 0 && store.Constructor == nil && f.Source(store.Value) == "nil" && f.Mentions(store.Table, name) {
			removals = append(removals, store.Statement)
		}
	}
	return removals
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
	case call == nil || call.Receiver.Len() == 0 || isGlobal(fn):
		return fn.FullName()
	}
	return f.Source(outline.Span{From: call.From, To: call.Open - 1}) + fn.Name
}

// isGlobal reports whether a function is defined as "function name()", and so is no field of the adder's table.
func isGlobal(fn *outline.Function) bool {
	return fn.Owner == "" && fn.Statement.Kind == outline.Definition && fn.Statement.Targets == nil && fn.Statement.To == fn.To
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
