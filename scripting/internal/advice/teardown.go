package advice

import (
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
// with a name for that, or where it marks itself dead, or where the next takes its place.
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
	if calls := c.beforeReplacing(maker.Owner, method); calls != nil && f.Method(maker.Owner, method) == nil {
		add("the last "+maker.Owner+" undoes %s before the next takes its place", maker.From, func(lines []string) []report.Edit {
			return append([]report.Edit{f.Define(maker.Statement, "function "+maker.Owner+":"+method+"()", lines...)}, calls...)
		})
	}
	return occasions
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

// deathMarks returns the assignments such as self.dead = true.
func deathMarks(f *outline.File) []outline.Store {
	return slices.DeleteFunc(f.Stores(), func(s outline.Store) bool {
		value := f.Source(s.Value)
		return s.Slot.Len() < 3 || (value != "true" || !deadFlag.MatchString(s.Name)) && (value != "false" || !liveFlag.MatchString(s.Name))
	})
}

// beforeReplacing calls a method of the last object of a class wherever the next is made. It returns nil
// unless each is put straight into a variable or field that never has anything else.
func (c *problem) beforeReplacing(class, method string) (edits []report.Edit) {
	for _, f := range c.rt.LoadedOutlines() {
		makes := func(call *outline.Call) bool {
			return call != nil && class != "" && (f.Callee(call) == class || f.Source(call.Receiver) == class && (call.Name == "new" || call.Name == "create"))
		}
		stores := f.Stores()
		for _, call := range f.Calls {
			if !makes(call) {
				continue
			}
			i := slices.IndexFunc(stores, func(s outline.Store) bool { return s.Value == call.Span })
			if i < 0 || stores[i].Statement.Kind != outline.Assignment || !f.IsPath(stores[i].Slot) {
				return nil
			}
			slot := f.Source(stores[i].Slot)
			if slices.ContainsFunc(stores, func(s outline.Store) bool {
				return f.Source(s.Slot) == slot && !makes(f.CallIs(s.Value)) && f.Source(s.Value) != "nil"
			}) {
				return nil
			}
			if call.Statement.Function != nil {
				edits = append(edits, f.Before(call.Statement, "if "+slot+" then "+slot+":"+method+"() end"))
			}
		}
	}
	return edits
}
