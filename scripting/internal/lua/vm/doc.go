// Package vm runs compiled Lua within limits, and shows its heap to the collector.
//
// At a function's first call, its bytecode is translated (translate.go) into instructions of our own
// (instruction.go). One loop runs them (loop.go). The loop has the common case of each instruction in
// sight, and leaves every other case to slow.go.
//
// A call from Lua to Lua takes no Go stack, and neither does a metamethod, an iterator or a pcall: each
// is a frame that says what to do with its results (returns.go). So a coroutine can yield inside any of
// them, by leaving the loop. Only a Go function that calls Lua stands in the way of a yield.
//
// Tables, functions, captured variables, userdata and coroutines are [lifetime.Node]s, so marking needs
// no side table. All use of package unsafe is in unsafe.go.
//
// A Machine belongs to one goroutine. Machines share nothing but compiled chunks.
package vm
