package advice

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// An occasion is a moment at which what a statement did can be undone.
type occasion struct {
	*outline.File
	statement *outline.Statement
	// reason is a sentence in which %s stands for what is undone.
	reason string
	// subject is the variable that has, at the statement, the object whose end this is.
	subject string
	// inMethod is set if the undoing is in a method of the subject, which keeps what that needs in fields.
	// Otherwise variables keep it, and declare comes before the first assignment to one.
	inMethod bool
	declare  string
	// sees reports whether code from the statement means the same there.
	sees func(outline.Span) bool
	// put returns the edits that have an undoing run there, or nil.
	put func(undoing) []report.Edit
}

// An undoing is the lines that undo a statement.
type undoing struct {
	lines []string
	// needs is the field or variable that they read, if any, and keeping is the edits that fill it.
	needs   string
	keeping []report.Edit
}

// guarded returns the lines behind a test of what they need.
func (u undoing) guarded() []string {
	if u.needs == "" || len(u.lines) > 1 {
		return u.lines
	}
	return []string{fmt.Sprintf("if %s then %s end", u.needs, u.lines[0])}
}

// undo proposes each way of undoing a statement on each occasion that suits it.
func (c *problem) undo(f *outline.File, s *outline.Statement, what string, ways func(occasion) []undoing) (changes []change) {
	for _, o := range slices.Concat(c.atEndPlayOfMaker(f, s), c.atTeardown(f, s), c.onEventOfSubject(f, s), c.beforeNextTime(f, s)) {
		o.File, o.statement = f, s
		for _, u := range ways(o) {
			if edits := o.put(u); edits != nil {
				changes = append(changes, change{strings.Replace(o.reason, "%s", what, 1), slices.Concat(edits, u.keeping)})
			}
		}
	}
	return changes
}

var constructorName = regexp.MustCompile(`^(begin_play|_?init|initialize|new|create)$`)

// linesFor leaves out the test if every object is sure to have run the statement.
func (u undoing) linesFor(s *outline.Statement) []string {
	if s.Parent == nil && s.Function != nil && constructorName.MatchString(s.Function.Name) {
		return u.lines
	}
	return u.guarded()
}

func (c *problem) atEndPlayOfMaker(f *outline.File, s *outline.Statement) []occasion {
	method := methodAround(f, s.From)
	if method == nil || c.isLove() || baseOf(f, method.Owner) == "Object" || isInLoop(f, s) {
		return nil
	}
	return []occasion{{
		reason: method.Owner + ":end_play undoes %s", subject: "self", inMethod: true,
		sees: func(code outline.Span) bool { return meansTheSameAtEndPlay(f, method, code) },
		put:  func(u undoing) []report.Edit { return atEndPlay(f, method, u.linesFor(s)...) },
	}}
}

// onEventOfSubject subscribes, beside the statement, to the end of an object that it names.
func (c *problem) onEventOfSubject(f *outline.File, s *outline.Statement) (occasions []occasion) {
	if c.event() == "" || runsEveryFrame(s) || s.Kind == outline.Return {
		return nil
	}
	for _, name := range c.namesForHeld(f, s) {
		occasions = append(occasions, occasion{
			reason: "%s is undone when the " + c.Class + " ends", subject: name, declare: "local ",
			sees: func(code outline.Span) bool { return !f.Mentions(code, "function") },
			put: func(u undoing) []report.Edit {
				return []report.Edit{f.After(s, outline.Block(fmt.Sprintf("%s:on(%q, function()", name, c.event()), u.lines, "end)")...)}
			},
		})
	}
	return occasions
}

// namesForHeld returns the local variables that may have the held object at a statement.
func (c *problem) namesForHeld(f *outline.File, s *outline.Statement) (names []string) {
	if name := c.cut().name; c.cut().via == lifetime.ViaUpvalue && f.Declaration(name, s.From) >= 0 {
		return []string{name}
	}
	for _, call := range f.Calls {
		for _, argument := range call.Arguments {
			if name := f.Word(argument.From); call.Statement == s && argument.Len() == 1 && f.Declaration(name, s.From) >= 0 && f.Method("", name) == nil {
				names = append(names, name)
			}
		}
	}
	return names
}

// beforeNextTime has a statement undo its last run. That suits only one whose runs are all alike, so
// that the last is surplus.
func (c *problem) beforeNextTime(f *outline.File, s *outline.Statement) []occasion {
	fn := s.Function
	if !c.isPile() || fn == nil || isInLoop(f, s) || c.repeatsTooSoon(f, s) || !isAlikeEachTime(f, s) {
		return nil
	}
	o := occasion{reason: "%s is undone before it is made again", sees: func(code outline.Span) bool { return meansTheSameAt(f, fn.From, code) }}
	if methodAround(f, s.From) != nil {
		o.subject, o.inMethod = "self", true
	}
	if o.inMethod && constructorName.MatchString(fn.Name) || returnsValue(f, fn) {
		return nil // each run is for another object
	}
	o.put = func(u undoing) []report.Edit {
		edits := []report.Edit{f.Before(s, u.guarded()...)}
		if !o.inMethod && u.keeping != nil {
			edits = append(edits, f.Before(outermost(s), "local "+u.needs, ""))
		}
		return edits
	}
	return []occasion{o}
}

// isAlikeEachTime reports whether a statement names none of its functions' own variables, but for self and
// those that stand for something which each run replaces, as in "local round = {}; current = round".
func isAlikeEachTime(f *outline.File, s *outline.Statement) bool {
	top := outermost(s)
	for i := s.From; i < s.To; i++ {
		name := f.Word(i)
		if !f.IsVariable(i) || name == "self" && methodAround(f, i) != nil {
			continue
		}
		if declared := f.Declaration(name, i); top.From+2 < declared && declared < s.From && !isReplacedEachTime(f, s.Function, name) {
			return false
		}
	}
	return true
}

func isReplacedEachTime(f *outline.File, fn *outline.Function, variable string) bool {
	names := []string{variable}
	stores := slices.DeleteFunc(f.Stores(), func(s outline.Store) bool { return s.Statement.Function != fn || !f.IsPath(s.Slot) })
	for _, s := range stores {
		if s.Name == variable && s.Statement.Kind == outline.Local {
			names = append(names, f.Source(s.Value))
		}
	}
	return slices.ContainsFunc(stores, func(s outline.Store) bool {
		return s.Statement.Kind == outline.Assignment && meansTheSameAt(f, fn.From, s.Slot) &&
			(f.Source(s.Value) == variable || slices.Contains(names, f.Source(s.Slot)))
	})
}

func isInLoop(f *outline.File, s *outline.Statement) bool {
	return s.Parent != nil && (slices.Contains([]string{"for", "while", "repeat"}, f.Word(s.Parent.From)) || isInLoop(f, s.Parent))
}

// outermost returns the statement of the main chunk that another is part of.
func outermost(s *outline.Statement) *outline.Statement {
	switch {
	case s.Parent != nil:
		return outermost(s.Parent)
	case s.Function != nil:
		return outermost(s.Function.Statement)
	}
	return s
}

// slot returns how the statement fills a new field or variable, how it then reads it, and how the undoing does.
func (o occasion) slot(name string) (filled, here, there string) {
	if o.inMethod {
		return o.subject + "." + name, o.subject + "." + name, "self." + name
	}
	return o.declare + name, name, name
}

// subjectThere is the undoing's name for the subject.
func (o occasion) subjectThere() string {
	if o.inMethod {
		return "self"
	}
	return o.subject
}

// keepResult keeps what the statement's call returns, and reports whether it can.
func (o occasion) keepResult(call *outline.Call, noun string) (undoing, bool) {
	s := o.statement
	if s.Kind == outline.CallStatement && s.From == call.From {
		filled, _, there := o.slot(nameFor(o.File, call, noun))
		return undoing{needs: there, keeping: []report.Edit{o.Prefix(call.From, filled+" = ")}}, true
	}
	if s.Kind != outline.Assignment && s.Kind != outline.Local || len(s.Values) == 0 || s.Values[0].From != call.From || !o.IsPath(s.Targets[0]) {
		return undoing{}, false
	}
	target := o.Source(s.Targets[0])
	if field, isField := strings.CutPrefix(target, o.subject+"."); o.inMethod {
		return undoing{needs: "self." + field}, isField
	}
	// Before the statement runs again, a local of its own is out of scope. Beside it, any other may have changed.
	return undoing{needs: target}, (s.Kind == outline.Local) == (o.declare != "")
}

// keepValue moves some of the statement's code into a new field or variable.
func (o occasion) keepValue(value outline.Span, name string) undoing {
	if o.IsPath(value) && o.sees(value) {
		return undoing{needs: o.Source(value)}
	}
	filled, here, there := o.slot(name)
	return undoing{needs: there, keeping: []report.Edit{o.Before(o.statement, filled+" = "+o.Source(value)), o.Replace(value, here)}}
}

func (u undoing) by(lines ...string) undoing {
	u.lines = lines
	return u
}

// nameFor names a new field or variable after a call's event, or else after what it is made on.
func nameFor(f *outline.File, call *outline.Call, noun string) string {
	for _, argument := range call.Arguments {
		if event, ok := f.Literal(argument); ok {
			return unusedName(f, f.All(), snakeCase(event)+"_"+noun)
		}
	}
	if noun == "handle" && f.IsPath(call.Receiver) {
		noun = snakeCase(f.Word(call.Receiver.To-1)) + "_handle"
	}
	return unusedName(f, f.All(), noun, snakeCase(call.Name)+"_"+noun)
}
