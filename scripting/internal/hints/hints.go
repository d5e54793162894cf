// Package hints suggests fixes for scripts' errors.
package hints

import (
	"fmt"
	"regexp"
	"strings"

	"sandbox/internal/spelling"
	"sandbox/scripting/internal/lua/vm"
)

// nilUse matches Lua's error for using a name that has no value.
var nilUse = regexp.MustCompile(`attempt to (?:call|index) (global|field|method) '(\w+)' \(a nil value\)`)

// colonCall matches the error for calling a library's function as a method.
var colonCall = regexp.MustCompile(`calling '(\w+)' on bad self[^;]*$`)

// For suggests a fix for the errors that typos and habits from other engines cause, or gives "".
func For(err *vm.Error, api *vm.Table) string {
	if strings.Contains(err.Message, "class expected, got boolean") {
		return "A module that returns nothing gives true. End its file with `return TheClass`."
	}
	if match := colonCall.FindStringSubmatch(err.Message); match != nil {
		for _, known := range namesOfKind(api, "field") {
			if strings.HasSuffix(known, "."+match[1]) {
				return fmt.Sprintf("Call it with a dot, as in `%s(...)`.", known)
			}
		}
	}
	match := nilUse.FindStringSubmatch(err.Message)
	if match == nil {
		return ""
	}
	kind, name := match[1], match[2]
	switch kind + " " + name {
	case "global love":
		return "There is no `love` here: use gfx, input and assets, and define tick and draw on a class."
	case "global self":
		return "`self` exists only in a function defined with a colon, as in `function Enemy:tick(dt)`."
	case "global dofile", "global loadfile":
		return "Scripts cannot open files. Use require for code, and assets.soft(path):load() for data."
	}
	if known := nearestAPI(name, namesOfKind(api, kind)); known != "" {
		return fmt.Sprintf("Did you mean `%s`?", known)
	}
	return ""
}

// namesOfKind lists the engine's globals, methods, or library functions as "gfx.print".
func namesOfKind(api *vm.Table, kind string) (names []string) {
	for name, value := range api.All() {
		global, _ := vm.AsString(name)
		t, isTable := vm.AsTable(value)
		switch isLibrary := isTable && t.Host() == nil; {
		case kind == "global":
			names = append(names, global)
		case !isTable || isLibrary != (kind == "field"):
		default:
			for key := range t.All() {
				member, isName := vm.AsString(key)
				if !isName {
					continue
				}
				if isLibrary {
					names = append(names, global+"."+member)
				} else {
					names = append(names, member)
				}
			}
		}
	}
	return names
}

// nearestAPI is nearest, but blind to case, underscores and libraries' names. It gives "" for a
// name that is spelled right, and so missing for another reason.
func nearestAPI(name string, known []string) string {
	plain := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, "_", "")) }
	full := map[string]string{}
	var plains []string
	for _, candidate := range known {
		short := candidate[strings.LastIndex(candidate, ".")+1:]
		if short == name {
			return ""
		}
		full[plain(short)], plains = candidate, append(plains, plain(short))
	}
	// A short name is near too many others, unless it differs only in style.
	const shortest = 5
	if len(name) < shortest {
		return full[plain(name)]
	}
	return full[spelling.Nearest(plain(name), plains)]
}
