package advice

import (
	"fmt"
	"regexp"
	"slices"

	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

var (
	teardownName = regexp.MustCompile(`^(?i:(on_?)?(destroy|dispose|delete|remove|kill|die|death|leave|exit|unload|close|clean_?up|tear_?down|unsubscribe))$`)
	deadFlag     = regexp.MustCompile(`^(?i:(is_?|to_?|should_?)?(dead|removed?|destroyed|deleted?|killed|expired|done|finished|collected))$`)
	liveFlag     = regexp.MustCompile(`^(?i:(is_?)?(alive|active))$`)
)

// atTeardown is for an object of a script's own kind of class, which has no end_play. It ends in a method
// with a name for that, or where it marks itself dead, or where the game drops it.
func (c *problem) atTeardown(f *outline.File, s *outline.Statement) (occasions []occasion) {
	maker, subject := makerAround(f, s)
	if maker == nil || c.isDead() || isInLoop(f, s) || !c.isLove() && baseOf(f, maker.Owner) != "" {
		return nil
	}
	add := func(reason string, there int, put func(lines []string) []report.Edit) {
		occasions = append(occasions, occasion{
			reason: reason, subject: subject, inMethod: true,
			sees: func(code outline.Span) bool {
				return meansTheSameAt(f, there, code) && (subject == "self" || !f.Mentions(code, "self"))
			},
			put: func(u undoing) []report.Edit { return put(u.linesFor(s)) },
		})
	}
	isOwn := func(fn *outline.Function) bool {
		return fn != nil && fn != maker && fn.HasSelf() && (fn.Owner == maker.Owner || fn.Owner == subject && maker.Has(fn.From))
	}
	for _, fn := range f.Functions {
		if isOwn(fn) && teardownName.MatchString(fn.Name) {
			add(fn.FullName()+" undoes %s", fn.From, func(lines []string) []report.Edit { return []report.Edit{addTo(f, fn, lines)} })
		}
	}
	if base, inherited := c.inheritedTeardown(f, maker.Owner); inherited != nil && f.Method(maker.Owner, inherited.Name) == nil {
		add(maker.Owner+":"+inherited.Name+" undoes %s", maker.From, func(lines []string) []report.Edit {
			return []report.Edit{override(f, maker, base, inherited, lines)}
		})
	}
	marks := slices.DeleteFunc(deathMarks(f), func(mark outline.Store) bool {
		return f.Source(mark.Table) != "self" || !isOwn(methodAround(f, mark.Slot.From)) || constructorName.MatchString(mark.Statement.Function.Name)
	})
	if len(marks) > 0 {
		add("%s is undone where "+f.Source(marks[0].Slot)+" is set", marks[0].Slot.From, func(lines []string) (edits []report.Edit) {
			for _, mark := range marks {
				edits = append(edits, f.After(mark.Statement, lines...))
			}
			return edits
		})
	}
	const method = "unsubscribe"
	if calls := c.beforeDropping(maker.Owner, method); calls != nil && f.Method(maker.Owner, method) == nil {
		add("%s is undone where the "+maker.Owner+" is dropped", maker.From, func(lines []string) []report.Edit {
			return append([]report.Edit{f.Define(maker.Statement, "function "+maker.Owner+":"+method+"()", lines...)}, calls...)
		})
	}
	return occasions
}

// override defines, after a class's method, one that runs some lines and then the one that the class inherits.
func override(f *outline.File, after *outline.Function, base string, inherited *outline.Function, lines []string) report.Edit {
	callBase := fmt.Sprintf("%s.%s(%s)", base, inherited.Name, list(append([]string{"self"}, inherited.Parameters...)))
	head := fmt.Sprintf("function %s:%s(%s)", after.Owner, inherited.Name, list(inherited.Parameters))
	return f.Define(after.Statement, head, append(lines, callBase)...)
}

// asHolderEnds has a line run in the method that ends an object of a constructor's class. It returns nil if there is none.
func (c *problem) asHolderEnds(f *outline.File, constructor *outline.Function, line string) []report.Edit {
	for _, fn := range f.Functions {
		if fn.HasSelf() && fn.Owner == constructor.Owner && teardownName.MatchString(fn.Name) {
			return []report.Edit{f.Append(fn, line)}
		}
	}
	if base, inherited := c.inheritedTeardown(f, constructor.Owner); inherited != nil {
		return []report.Edit{override(f, constructor, base, inherited, []string{line})}
	}
	return nil
}

// makerAround returns the constructor or method that a statement is in, and its name for the object.
func makerAround(f *outline.File, s *outline.Statement) (maker *outline.Function, subject string) {
	if fn := s.Function; fn != nil {
		last := fn.Body[len(fn.Body)-1]
		if last.Kind == outline.Return && len(last.Values) == 1 && last.Values[0].Len() == 1 {
			name := f.Source(last.Values[0])
			if f.Declaration(name, s.From) > fn.Open+2*len(fn.Parameters) {
				return fn, name
			}
		}
	}
	return methodAround(f, s.From), "self"
}

// inheritedTeardown returns a class that another's definition names, if it has a method that ends an object.
func (c *problem) inheritedTeardown(f *outline.File, class string) (base string, method *outline.Function) {
	for _, store := range f.Stores() {
		if class == "" || f.Source(store.Slot) != class || store.Statement.Function != nil {
			continue
		}
		for _, other := range c.rt.LoadedOutlines() {
			for _, fn := range other.Functions {
				if fn.IsMethod && fn.Owner != class && teardownName.MatchString(fn.Name) && f.Mentions(store.Value, fn.Owner) {
					return fn.Owner, fn
				}
			}
		}
	}
	return "", nil
}

// deathMarks returns the assignments such as self.dead = true.
func deathMarks(f *outline.File) []outline.Store {
	return slices.DeleteFunc(f.Stores(), func(s outline.Store) bool {
		value := f.Source(s.Value)
		return s.Slot.Len() < 3 || (value != "true" || !deadFlag.MatchString(s.Name)) && (value != "false" || !liveFlag.MatchString(s.Name))
	})
}

// beforeDropping calls a method of a class's objects wherever the game lets go of one. It returns nil unless
// each is put, as it is made, in a variable, field or list that has nothing else.
func (c *problem) beforeDropping(class, method string) (edits []report.Edit) {
	for _, f := range c.rt.LoadedOutlines() {
		homes, others := storesOfNew(f, class)
		for _, home := range homes {
			isShared := slices.ContainsFunc(others, func(s outline.Store) bool {
				return home.Appends && s.Appends && f.Source(s.Table) == f.Source(home.Table) ||
					!home.Appends && f.Source(s.Slot) == f.Source(home.Slot) && f.Source(s.Value) != "nil"
			})
			switch {
			case isShared:
				return nil
			case home.Appends && f.IsPath(home.Table):
				for _, edit := range beforeRemoving(f, f.Source(home.Table), method) {
					if !slices.Contains(edits, edit) {
						edits = append(edits, edit)
					}
				}
			case home.Statement.Kind != outline.Assignment || !f.IsPath(home.Slot):
				return nil
			case f.Source(home.Table) == "self" && isConstructor(home.Statement.Function):
				// A new holder has no earlier one to replace, so it is dropped with its holder.
				line := fmt.Sprintf("%s:%s()", f.Source(home.Slot), method)
				if home.Statement.Parent != nil {
					line = fmt.Sprintf("if %s then %s end", f.Source(home.Slot), line)
				}
				edits = append(edits, c.asHolderEnds(f, home.Statement.Function, line)...)
			case home.Statement.Function != nil:
				edits = append(edits, f.Before(home.Statement, fmt.Sprintf("if %s then %[1]s:%s() end", f.Source(home.Slot), method)))
			}
		}
	}
	return edits
}

func isConstructor(fn *outline.Function) bool {
	return fn != nil && fn.HasSelf() && constructorName.MatchString(fn.Name)
}

// storesOfNew divides a file's stores into those of a new object of a class, directly or through a local, and the rest.
func storesOfNew(f *outline.File, class string) (ofNew, others []outline.Store) {
	makes := func(value outline.Span) bool {
		call := f.CallIs(value)
		return call != nil && class != "" && (f.Callee(call) == class || f.Source(call.Receiver) == class && (call.Name == "new" || call.Name == "create"))
	}
	var locals []int
	for _, s := range f.Stores() {
		switch {
		case makes(s.Value) && s.Statement.Kind == outline.Local && s.Slot.Len() == 1:
			locals = append(locals, s.Slot.From)
		case makes(s.Value) || locals != nil && s.Value.Len() == 1 && slices.Contains(locals, f.Declaration(f.Source(s.Value), s.Value.From)):
			ofNew = append(ofNew, s)
		default:
			others = append(others, s)
		}
	}
	return ofNew, others
}

// beforeRemoving calls a method of each entry that table.remove takes out of a list and throws away.
func beforeRemoving(f *outline.File, table, method string) (edits []report.Edit) {
	for _, call := range f.Calls {
		if f.Callee(call) == "table.remove" && call.Statement.Span == call.Span && len(call.Arguments) == 2 && f.Source(call.Arguments[0]) == table {
			edits = append(edits, f.Before(call.Statement, fmt.Sprintf("%s[%s]:%s()", table, f.Source(call.Arguments[1]), method)))
		}
	}
	return edits
}
