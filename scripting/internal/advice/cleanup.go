package advice

import (
	"fmt"
	"slices"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// cleanupRepairs are for a script that has a cleanup, which did not run for this object.
func cleanupRepairs() []remedy {
	return []remedy{
		{name: "call-base", edits: callBase, say: func(c *problem) string {
			own, _, skips := c.skippedBase()
			return sayIf(skips, "call "+superCall(own.class, "end_play", "reason")+" in it")
		}},
		{name: "clean-on-end-play", edits: cleanOnEndPlay, say: func(c *problem) string {
			return sayIf(c.missedDestroyed(), "if a cleanup waits for that, subscribe to "+c.lastChance()+" instead")
		}},
		{name: "own-table", edits: ownTable, say: sayOwnTable},
	}
}

// skippedBase returns an end_play that hides a base's, if that base has to do with the guilty line.
func (c *problem) skippedBase() (own, base method, skips bool) {
	for i := 1; i < len(c.held.endPlays); i++ {
		own, base = c.held.endPlays[i-1], c.held.endPlays[i]
		f, override := c.functionAt(own.at)
		if override == nil || f.Mentions(outline.Span{From: override.Open, To: override.To}, "end_play") {
			continue
		}
		return own, base, c.concerns(base.at)
	}
	return method{}, method{}, false
}

// concerns reports whether a method names the holder, or is of the class that made the reference.
func (c *problem) concerns(at audit.Line) bool {
	f, fn := c.functionAt(at)
	if fn == nil {
		return false
	}
	lines := append([]report.Location{c.Site}, c.Callers...)
	if c.Caller != nil {
		lines = append(lines, *c.Caller)
	}
	return slices.ContainsFunc(c.links, func(l link) bool { return l.isSlot() && l.name != "self" && f.Mentions(fn.Span, l.name) }) ||
		slices.ContainsFunc(lines, func(line report.Location) bool {
			other := f.NamedFunctionAt(line.Line)
			return line.File == at.File && other != nil && other.Owner == fn.Owner
		})
}

func callBase(c *problem) []change {
	own, base, _ := c.skippedBase()
	f, fn := c.functionAt(own.at)
	if !fn.HasSelf() {
		return nil
	}
	var edits []report.Edit
	parameter := "reason"
	switch {
	case fn.IsMethod && len(fn.Parameters) == 0:
		edits = append(edits, f.Suffix(fn.Open, parameter))
	case fn.IsMethod:
		parameter = fn.Parameters[0]
	case len(fn.Parameters) == 1:
		edits = append(edits, f.Suffix(fn.Open+1, ", "+parameter))
	default:
		parameter = fn.Parameters[1]
	}
	edits = append(edits, f.Append(fn, superCall(fn.Owner, "end_play", parameter)))
	return only(fmt.Sprintf("%s:end_play calls the cleanup in %s:end_play", own.class, base.class), edits...)
}

// missedDestroyed cannot tell whether the handler is the one that was meant to clear this reference.
func (c *problem) missedDestroyed() bool {
	return c.held.awaitedDestroyed && (c.diedWithWorld() || c.held.reason == actors.Unloaded)
}

// cleanOnEndPlay tries each handler of "destroyed" that is near the guilty line or its callers.
func cleanOnEndPlay(c *problem) (changes []change) {
	files := []string{c.Site.File}
	for _, caller := range c.Callers {
		if !slices.Contains(files, caller.File) {
			files = append(files, caller.File)
		}
	}
	for _, name := range files {
		f := c.file(name)
		for _, call := range f.Calls {
			for _, argument := range call.Arguments {
				if event, _ := f.Literal(argument); event != "destroyed" || call.Name != "on" && call.Name != "listen" {
					continue
				}
				quote := f.Word(argument.From)[:1]
				if quote == "[" {
					quote = `"`
				}
				changes = append(changes, only(`the cleanup waits for "end_play", which unloading and travel fire too`,
					f.Replace(argument, quote+"end_play"+quote))...)
			}
		}
	}
	return changes
}

func sayOwnTable(c *problem) string {
	l, ok := c.defaultTable()
	return sayIf(ok, fmt.Sprintf("give each object its own, with self.%s = {} in %s:init", l.name, l.class.name))
}

func ownTable(c *problem) []change {
	l, _ := c.defaultTable()
	f, call, variable := c.definition(l.class)
	if call == nil || variable == "" || len(call.Arguments) < 2 || f.TableIs(call.Arguments[1]) == nil {
		return nil
	}
	items := f.TableIs(call.Arguments[1]).Items
	i := slices.IndexFunc(items, func(item outline.Item) bool { return item.Name == l.name })
	if i < 0 {
		return nil
	}
	item := items[i].Span
	if after := f.Word(item.To); after == "," || after == ";" {
		item.To++
	} else if i > 0 && f.Tokens[item.From-1].Line == f.Tokens[item.From].Line {
		item.From--
	}
	removal, comment := f.Remove(item)
	if len(items) == 1 {
		removal = f.Replace(outline.Span{From: call.Arguments[0].To, To: call.Arguments[1].To}, "")
	}
	// A field given to spawn is set before init, and must stay.
	given := sayIf(c.isGivenAsField(l.name, f, items[i]), "self."+l.name+" or ")
	line := fmt.Sprintf("self.%s = %s%s%s", l.name, given, f.Source(items[i].Value), comment)
	reason := fmt.Sprintf("each %s has its own table %s", l.class.name, l.name)
	if existing := f.Method(variable, "init"); existing != nil {
		return only(reason, f.Prepend(existing, line), removal)
	}
	return only(reason, append(atCallback(f, variable, lastDeclaration(f, call.Statement), "init", "", []string{line}), removal)...)
}

// lastDeclaration returns the last of the lines that define classes and properties, from one of them on.
func lastDeclaration(f *outline.File, last *outline.Statement) *outline.Statement {
	for _, s := range f.Statements {
		follows := s.From == last.To && f.Tokens[s.From].Line == f.Tokens[s.From-1].Line+1
		if follows && slices.ContainsFunc(f.Calls, func(call *outline.Call) bool {
			return call.Statement == s && call.To == s.To && (call.Name == "extend" || call.Name == "property")
		}) {
			last = s
		}
	}
	return last
}

// isGivenAsField reports whether any constructor but a class's own defaults has an item of that name.
func (c *problem) isGivenAsField(name string, home *outline.File, defaults outline.Item) bool {
	return slices.ContainsFunc(c.rt.LoadedOutlines(), func(f *outline.File) bool {
		return slices.ContainsFunc(f.Stores(), func(s outline.Store) bool {
			return s.Constructor != nil && s.Name == name && (f != home || s.Value != defaults.Value)
		})
	})
}

// definition returns the call that made a class, and the variable that it is assigned to, if any.
func (c *problem) definition(of class) (f *outline.File, call *outline.Call, variable string) {
	f = c.file(of.defined.File)
	for _, candidate := range f.CallsOn(of.defined.Line) {
		if candidate.Name != "extend" || len(candidate.Arguments) == 0 {
			continue
		}
		if name, _ := f.Literal(candidate.Arguments[0]); name != of.name {
			continue
		}
		s := candidate.Statement
		if i := slices.Index(s.Values, candidate.Span); i >= 0 && i < len(s.Targets) && s.Kind != outline.Other {
			variable = f.Source(s.Targets[i])
		}
		return f, candidate, variable
	}
	return f, nil, ""
}
