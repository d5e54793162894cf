package advice

import (
	"fmt"
	"slices"
	"strings"

	"sandbox/lifetime/report"
	"sandbox/scripting/internal/outline"
)

// methodAround returns the method whose self is in scope at a token, or nil.
func methodAround(f *outline.File, token int) *outline.Function {
	declaration := f.Declaration("self", token)
	for _, fn := range f.Functions {
		if fn.HasSelf() && (declaration == fn.From || declaration == fn.Open+1) {
			return fn
		}
	}
	return nil
}

// baseOf returns the class that a variable's class extends, as the file writes it, or "".
func baseOf(f *outline.File, variable string) string {
	for _, store := range f.Stores() {
		if f.Source(store.Slot) != variable {
			continue
		}
		for _, call := range f.Calls {
			if call.From == store.Value.From && call.Name == "extend" {
				return f.Source(call.Receiver)
			}
		}
	}
	return ""
}

func isEngineClass(name string) bool {
	return slices.Contains([]string{"Object", "Actor", "Component", "Level", "Widget", "Subsystem"}, name)
}

// atCallback adds lines to a class's callback. If the class has none, it is defined after a statement.
func atCallback(f *outline.File, class string, after *outline.Statement, callback, parameters string, lines []string) []report.Edit {
	if existing := f.Method(class, callback); existing != nil {
		if !existing.HasSelf() {
			return nil
		}
		return []report.Edit{addTo(f, existing, lines)}
	}
	if isEngineClass(baseOf(f, class)) {
		parameters = ""
	} else {
		lines = slices.Insert(lines, 0, superCall(class, callback, parameters))
	}
	return []report.Edit{f.Define(after, fmt.Sprintf("function %s:%s(%s)", class, callback, parameters), lines...)}
}

// addTo appends lines to a function. A call takes the place of one that tried to do the same with a newly
// made function, which is in no list.
func addTo(f *outline.File, fn *outline.Function, lines []string) report.Edit {
	for _, s := range fn.Body {
		call := f.CallIs(s.Span)
		if call == nil || len(call.Arguments) == 0 || len(lines) > 1 || !removalName.MatchString(call.Name) {
			continue
		}
		last := call.Arguments[len(call.Arguments)-1]
		if last.Len() > 1 && isFunction(f, last, "self") && strings.HasPrefix(lines[0], f.Source(outline.Span{From: s.From, To: last.From})) {
			return f.Replace(s.Span, lines[0])
		}
	}
	return f.Append(fn, lines...)
}

func superCall(class, callback, parameters string) string {
	return fmt.Sprintf("%s.super.%s(%s)", class, callback, strings.TrimSuffix("self, "+parameters, ", "))
}

// atEndPlay has lines run when an object of a method's class ends play.
func atEndPlay(f *outline.File, method *outline.Function, lines ...string) []report.Edit {
	return atCallback(f, method.Owner, method.Statement, "end_play", "reason", lines)
}

// meansTheSameAtEndPlay reports whether code from inside a method could be written in its class's
// end_play.
func meansTheSameAtEndPlay(f *outline.File, method *outline.Function, code ...outline.Span) bool {
	there := method.From
	if existing := f.Method(method.Owner, "end_play"); existing != nil {
		there = existing.From
	}
	return meansTheSameAt(f, there, code...)
}

// meansTheSameAt reports whether code names only self, globals and what is declared for a token too.
func meansTheSameAt(f *outline.File, there int, code ...outline.Span) bool {
	for _, span := range code {
		for i := span.From; i < span.To; i++ {
			if name := f.Word(i); name == "function" || f.IsVariable(i) && name != "self" && f.Declaration(name, i) != f.Declaration(name, there) {
				return false
			}
		}
	}
	return true
}

// unusedName returns the first of the names that a span does not mention, or the last with a number.
func unusedName(f *outline.File, within outline.Span, names ...string) string {
	for _, name := range names {
		if !f.Mentions(within, name) {
			return name
		}
	}
	for n := 2; ; n++ {
		if name := fmt.Sprint(names[len(names)-1], n); !f.Mentions(within, name) {
			return name
		}
	}
}

// snakeCase makes a variable's name from a class's or an event's.
func snakeCase(text string) string {
	var name strings.Builder
	for i, r := range text {
		switch {
		case r >= 'A' && r <= 'Z':
			if i > 0 && text[i-1] >= 'a' && text[i-1] <= 'z' {
				name.WriteByte('_')
			}
			name.WriteRune(r - 'A' + 'a')
		case r >= 'a' && r <= 'z' || r >= '0' && r <= '9' && i > 0:
			name.WriteRune(r)
		default:
			name.WriteByte('_')
		}
	}
	return name.String()
}

// runsEveryFrame reports whether a statement is in a function that is called in each frame.
func runsEveryFrame(s *outline.Statement) bool {
	return s.Function != nil && slices.Contains([]string{"tick", "draw", "update"}, s.Function.Name)
}
