// Package vm runs compiled Lua on gopher-lua, within limits, and shows its heap to the collector.
//
// gopher-lua keeps the registers and frames, and its loop carries out calls, returns and varargs.
// Before each instruction it asks its context whether to stop, and that call is our hook (hook.go).
// The hook counts the instruction and applies the repair that repairs.go lists for it, either before
// gopher-lua carries it out or in its place.
//
// shortcuts.go and formula.go are there only for speed: they save trips to that loop, and boxing.
//
// Tables, userdata and coroutines are this package's types, which gopher-lua only moves about.
// Functions and captured variables are gopher-lua's structs with our fields after them. All are
// [lifetime.Node]s, so marking needs no side table. mirror.go holds all that depends on gopher-lua's
// private fields.
//
// A Machine belongs to one goroutine. Machines share nothing but compiled chunks.
package vm
