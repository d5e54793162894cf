// Package witness watches the stores of a second run, to tell who called each guilty line and how
// an object came to be held.
package witness

import (
	"iter"
	"strings"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// Callers returns the lines that called a stack's innermost script function, on up to the first
// line outside its file. It stops where the engine began a callback, since no line called that.
func Callers(stack iter.Seq[vm.Place]) []*lifetime.Site {
	const mostCallers = 16
	callers, file := []*lifetime.Site{}, ""
	for place := range stack {
		switch {
		case place.File == "" && file != "" && !callsForScript(place.Function):
			return callers
		case place.File == "":
		case file == "":
			file = place.File
		default:
			callers = append(callers, &lifetime.Site{File: place.File, Line: place.Line})
			if place.File != file || len(callers) == mostCallers {
				return callers
			}
		}
	}
	return callers
}

// callsForScript reports whether a Go function only calls what a script tells it to.
func callsForScript(name string) bool {
	switch name[strings.LastIndexAny(name, ".:")+1:] {
	case "pcall", "xpcall", "resume", "wrap", "sort", "gsub", "foreach", "foreachi", "emit", "scope":
		return true
	}
	return false
}
