package scripting

import (
	"sandbox/actors"
	"sandbox/scripting/internal/console"
)

// Reload runs a file's main chunk again, between frames. Its classes, tables and functions are updated in
// place, and whatever the edit has not changed keeps its present value. Its timers and subscriptions replace
// the old ones, it is given back the objects that it made last time, and its travel is ignored. On an error,
// which is an *Error, the old code stays. File is as reports name it; one that was never loaded is ignored.
//
// For the file of a loaded asset, such as an image or a map, it gives the asset the new content.
func (e *Engine) Reload(file string) error { return e.inner.ReloadFile(file) }

// Loaded reports whether Reload would take a file in.
func (e *Engine) Loaded(file string) bool { return e.inner.Loaded(file) }

// Eval runs a line of Lua, an expression or a statement, between frames, and returns what it printed
// and its values. `mods.NAME` is a mod's globals. A variable that a line assigns lasts only while
// something else holds its value. Its error is an *Error, and never a finding.
func (e *Engine) Eval(line string) (string, error) { return e.console.Eval(line) }

// A Field is one field of an object, as text.
type Field = console.Field

// Fields lists the first few hundred fields of an object in any state. It runs no script.
func (e *Engine) Fields(entity actors.Entity) []Field { return console.Fields(entity) }

// Complete returns the start of a name with which a line of the console ends, and the names that could
// follow from it, sorted. It runs no script.
func (e *Engine) Complete(line string) (start string, names []string) {
	return e.console.Complete(line)
}

// An Entry is one line of an outline of values.
type Entry = console.Entry

// Outline lists an object's fields, and what is in those entries whose paths are open. It runs no script.
func (e *Engine) Outline(entity actors.Entity, open map[string]bool) []Entry {
	return console.OutlineOf(entity, open)
}

// Scripts names the places outside any object in which scripts keep values: each mod's globals and, in a
// reloadable engine, each file's locals.
func (e *Engine) Scripts() []string { return e.console.Scripts() }

// OutlineScript is Outline for one of the [Engine.Scripts].
func (e *Engine) OutlineScript(script string, open map[string]bool) []Entry {
	return e.console.OutlineOfScript(script, open)
}
