// Package compile turns Lua source into bytecode, which package vm runs.
//
// The bytecode is made by gopher-lua's compiler, here called the stock compiler. It is all that we use of
// gopher-lua, with its syntax tree and the types of its output. It gets some ordinary Lua wrong, and is used
// unmodified, between two passes of our own:
//
//  1. The rewriter walks the syntax tree and respells what the stock compiler would get wrong.
//  2. The stock compiler compiles the tree.
//  3. The assembler copies the code, mending the instructions that the rewriter left notes on.
//
// # Why each repair exists
//
// Each file has both halves of its repairs, and states the faults in full.
//
//   - repair_assignment.go: `a, b = b, a` and `x = t.a and x` overwrite a local that is still needed, and
//     `return (f())` can return too many values.
//   - repair_constants.go: 010 is read as octal, -0 as 0, % and ^ are folded by other rules than they run
//     by, and a file of data takes quadratic time.
//   - repair_constructor.go: items are lost or stored twice around keyed items and batches of fifty, and
//     no item has its own line, which a report needs.
//   - repair_for.go: `for k in next, t` loses t.
//   - repair_jumps.go: break and goto close the wrong captured locals, and some backward jumps go astray.
//   - repair_limits.go: counts that are too large wrap around with no error, and deep or huge sources
//     overflow Go's stack or take minutes.
//   - repair_registers.go: the size of a frame leaves out some of its registers.
//   - repair_scope.go: `local f = function() f() end` sees itself, and the recorded ranges of locals, which
//     errors and reports take their names from, are wrong.
//   - repair_store.go: a store into a constant goes to a register, the key is read too early, and a store
//     into a captured local cannot be told from other moves, though it needs a line and the barrier.
//   - repair_varargs.go: a function with "..." gets Lua 5.0's local `arg`, which hides any other.
//
// The package also works out what a suspended function can still read (liveness.go and needs.go).
package compile
