// Package hints suggests fixes for scripts' errors.
package hints

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"sandbox/internal/spelling"
	"sandbox/scripting/internal/lua/vm"
)

// nilUse matches Lua's error for using a name that has no value.
var nilUse = regexp.MustCompile(`attempt to (?:call|index) (global|field|method) '(\w+)' \(a nil value\)`)

// colonCall matches the error for calling a library's function as a method.
var colonCall = regexp.MustCompile(`calling '(\w+)' on bad self[^;]*$`)

// addedClass matches a line that adds a component, and finds the name of its class.
var addedClass = regexp.MustCompile(`add_component\s*\(\s*(\w+)\s*[,)]`)

// An API is the names that a script might have meant.
type API struct {
	Globals *vm.Table
	// Modules has the names that require knows, such as "sandbox.save".
	Modules []string
}

// For suggests a fix for the errors that typos and habits from other engines cause, or gives "". Line is
// the source of the line that failed.
func (api API) For(message, line string) string {
	if strings.Contains(message, "class expected, got boolean") {
		return "A module that returns nothing gives true. End its file with `return TheClass`."
	}
	if match := addedClass.FindStringSubmatch(line); match != nil && strings.Contains(message, "class expected, got nil") {
		return api.forGlobal(match[1])
	}
	if match := colonCall.FindStringSubmatch(message); match != nil {
		for _, library := range api.librariesBefore(":"+match[1], line) {
			if slices.Contains(api.membersOf(library), match[1]) {
				return fmt.Sprintf("Call it with a dot, as in `%s.%s(...)`.", library, match[1])
			}
		}
	}
	match := nilUse.FindStringSubmatch(message)
	if match == nil {
		return ""
	}
	switch kind, name := match[1], match[2]; kind {
	case "global":
		return api.forGlobal(name)
	case "method":
		if name == "add_component" || name == "component" || name == "components" {
			return "Only an actor has components. A subsystem, level or widget can spawn one for them, as in " +
				"`game.world:spawn(Actor):add_component(...)`, and a component can use its `owner`. " +
				"To play a sound from any object, use `require(\"sandbox.audio\")`."
		}
		return didYouMean("", spelling.Slip(name, api.methods()))
	default:
		for _, library := range api.librariesBefore("."+name, line) {
			if meant := spelling.Slip(name, api.membersOf(library)); meant != "" {
				return didYouMean(library+".", meant)
			}
		}
		return ""
	}
}

func didYouMean(prefix, meant string) string {
	if meant == "" {
		return ""
	}
	return fmt.Sprintf("Did you mean `%s%s`?", prefix, meant)
}

func (api API) forGlobal(name string) string {
	switch name {
	case "love":
		return "There is no `love` here: use gfx, input and assets, and define tick and draw on a class."
	case "self":
		return "`self` exists only in a function defined with a colon, as in `function Enemy:tick(dt)`."
	}
	for _, module := range api.Modules {
		if strings.EqualFold(strings.ReplaceAll(module, "_", ""), "sandbox."+strings.ReplaceAll(name, "_", "")) {
			return fmt.Sprintf("It is a module of the engine's: put `local %s = require(%q)` at the top of the file.", name, module)
		}
	}
	// A nil `actor` or `world` is a variable that is out of scope, and not the class.
	meant := spelling.Slip(name, namesIn(api.Globals))
	if meant != "" && unicode.IsLower(rune(name[0])) && unicode.IsUpper(rune(meant[0])) {
		return ""
	}
	return didYouMean("", meant)
}

// librariesBefore returns the libraries that a line may mean by the word in front of a member, since a
// field of the script's own table is none of theirs. A short name such as `g` may stand for gfx.
func (api API) librariesBefore(member, line string) (libraries []string) {
	for _, match := range regexp.MustCompile(`(\w+)\s*`+regexp.QuoteMeta(member)+`\b`).FindAllStringSubmatch(line, -1) {
		for _, name := range namesIn(api.Globals) {
			if t, ok := vm.AsTable(api.Globals.GetString(name)); ok && t.Host() == nil && strings.HasPrefix(name, match[1]) {
				libraries = append(libraries, name)
			}
		}
	}
	return libraries
}

func (api API) membersOf(global string) []string {
	t, _ := vm.AsTable(api.Globals.GetString(global))
	return namesIn(t)
}

// methods lists the methods of all of the engine's classes.
func (api API) methods() (names []string) {
	for _, value := range api.Globals.All() {
		if class, ok := vm.AsTable(value); ok && class.Host() != nil {
			for _, name := range namesIn(class) {
				if _, isMethod := vm.AsFunction(class.GetString(name)); isMethod {
					names = append(names, name)
				}
			}
		}
	}
	return names
}

func namesIn(t *vm.Table) (names []string) {
	for key := range t.All() {
		if name, ok := vm.AsString(key); ok {
			names = append(names, name)
		}
	}
	return names
}
