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
		if fn.From == declaration && fn.IsMethod {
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

// atCallback adds lines to a callback of the class that has a method, and defines the callback if need be.
func atCallback(f *outline.File, method *outline.Function, callback, parameters string, lines []string) []report.Edit {
	if existing := f.Method(method.Owner, callback); existing != nil {
		if !existing.IsMethod {
			return nil
		}
		return f.Append(existing, lines...)
	}
	if slices.Contains([]string{"Object", "Actor", "Component", "Level", "Widget", "Subsystem"}, baseOf(f, method.Owner)) {
		parameters = ""
	} else {
		lines = slices.Insert(lines, 0, superCall(method.Owner, callback, parameters))
	}
	return []report.Edit{f.Define(method.Statement, fmt.Sprintf("function %s:%s(%s)", method.Owner, callback, parameters), lines...)}
}

func superCall(class, callback, parameters string) string {
	return fmt.Sprintf("%s.super.%s(%s)", class, callback, strings.TrimSuffix("self, "+parameters, ", "))
}

// atEndPlay has lines run when an object of a method's class ends play.
func atEndPlay(f *outline.File, method *outline.Function, lines ...string) []report.Edit {
	return atCallback(f, method, "end_play", "reason", lines)
}

// meansTheSameAtEndPlay reports whether code from inside a method could be written in its class's
// end_play: it names only self, globals and what the file declares before both.
func meansTheSameAtEndPlay(f *outline.File, method *outline.Function, code ...outline.Span) bool {
	there := method.From
	if existing := f.Method(method.Owner, "end_play"); existing != nil {
		there = existing.From
	}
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
