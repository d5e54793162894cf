// Package busted gives specs the assertions that busted's users know: luassert's assert, with spy,
// stub, mock, match and say. They are written in Lua and run as helpers, so a failure is reported
// at the spec's line and a traceback shows none of their frames.
//
// # Spies and lifetimes
//
// A spy is often installed in a mod's table, and remembers arguments that later die. If the spy
// held them, the audit would blame the line that installed it. So a spy holds only its callback.
// Its calls, its target and a stub's answers are in a record that only [Assertions.Records] holds,
// and the runner keeps that on the driver's stack. What a spy has seen therefore behaves like a
// local of the spec: it stays alive and is never blamed. spy:clear() lets go of the calls.
//
// Engine objects are compared by identity and are never copied or searched, so comparing or
// showing a dead one is not a use after destroy.
package busted

import (
	"strings"

	"sandbox/scripting/internal/lua/stdlib"
	"sandbox/scripting/internal/lua/vm"
)

// Assertions is the library in one machine.
type Assertions struct {
	m       *vm.Machine
	library *stdlib.Library
	// env is the modules' globals: a standard library of their own, which a spec's stubs cannot reach.
	env     *vm.Table
	modules *vm.Table
	loaded  map[string]bool
	records *vm.Table
	require vm.Value
}

// New prepares the library for a machine. No Lua is loaded until a spec uses it.
func New(m *vm.Machine, library *stdlib.Library) *Assertions {
	a := &Assertions{
		m: m, library: library, loaded: map[string]bool{},
		env: m.NewGlobals("luassert"), modules: m.NewTable(0, 0), records: m.NewTable(0, 0),
	}
	a.require = m.NewFunction("require", func(c *vm.Call) int { return c.Return(a.load(c.String(1))) }, a.modules.Value(), a.env.Value()).Value()
	return a
}

// Open sets the globals assert, spy, stub, mock and match.
func (a *Assertions) Open(globals *vm.Table) *vm.Error {
	return a.standIns(globals, "assert", "spy", "stub", "mock", "match")
}

// Require returns the module that a spec's require should, such as "luassert", "luassert.spy" or
// "say". For a name that is not one of this library's, it returns false. It may raise a Lua error,
// so call it only inside a function that Lua has called.
func (a *Assertions) Require(name string) (vm.Value, bool) {
	switch name {
	case "luassert":
		return a.load("assert"), true
	case "luassert.util":
		return a.load("public_util"), true
	case "say", "luassert.assert", "luassert.spy", "luassert.stub", "luassert.mock", "luassert.match",
		"luassert.state", "luassert.namespaces":
		return a.load(strings.TrimPrefix(name, "luassert.")), true
	}
	return vm.Nil, false
}

// Records holds all that spies and stubs remember. Nothing else does: the runner must hold it as
// part of the driver's stack, which is never blamed, until the spec's run has ended.
func (a *Assertions) Records() vm.Value { return a.records.Value() }
