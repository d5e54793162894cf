package scripting

import (
	"sandbox/actors"
	"sandbox/scripting/internal/console"
)

// Reload runs a file's main chunk again, between frames. Its classes, tables and functions are updated in
// place, and whatever the edit has not changed keeps its present value. Its timers and subscriptions replace
// the old ones, it is given back the objects that it made last time, and its travel is ignored. On an error,
// which is an *Error, the old code stays. File is as reports name it; one that was never loaded is ignored.
func (e *Engine) Reload(file string) error { return e.inner.Reload(file) }

// Loaded reports whether Reload would run a file.
func (e *Engine) Loaded(file string) bool { return e.inner.Loaded(file) }

// Eval runs a line of Lua, an expression or a statement, between frames, and returns what it printed
// and its values. `mods.NAME` is a mod's globals. A variable that a line assigns lasts only while
// something else holds its value. Its error is an *Error, and never a finding.
func (e *Engine) Eval(line string) (string, error) { return e.console.Eval(line) }

// A Field is one field of an object, as text.
type Field = console.Field

// Fields lists the first few hundred fields of an object in any state. It runs no script.
func (e *Engine) Fields(entity actors.Entity) []Field { return console.Fields(entity) }
