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
	"embed"
	"strings"
	"sync"

	"sandbox/scripting/internal/compile"
	"sandbox/scripting/internal/stdlib"
	"sandbox/scripting/internal/vm"
)

//go:embed lua/*.lua
var sources embed.FS

// chunks has the compiled modules by name. They are immutable, so every machine shares them.
var chunks = sync.OnceValue(func() map[string]*compile.Chunk {
	compiled := map[string]*compile.Chunk{}
	files, _ := sources.ReadDir("lua") // embedded files cannot fail to be read
	for _, file := range files {
		text, _ := sources.ReadFile("lua/" + file.Name())
		name := strings.TrimSuffix(file.Name(), ".lua")
		compiled[name] = vm.CompileHelper("luassert."+name, string(text))
	}
	return compiled
})

// Assertions is the library in one machine. Each of its modules loads when first needed.
type Assertions struct {
	m       *vm.Machine
	env     *vm.Table
	loaded  *vm.Table
	records *vm.Table
	require vm.Value
}

// New prepares the library for a machine. It gets a standard library of its own, which a spec's
// stubs cannot reach.
func New(m *vm.Machine, library *stdlib.Library) *Assertions {
	a := &Assertions{m: m, env: m.NewGlobals("luassert"), loaded: m.NewTable(0, 0), records: m.NewTable(0, 0)}
	library.Open(a.env)
	a.require = m.NewFunction("require", a.load, a.loaded.Value(), a.env.Value()).Value()
	m.Poke(a.env, vm.String("require"), a.require)
	m.Poke(a.env, vm.String("engine"), a.primitives().Value())
	return a
}

// Open sets the globals assert, spy, stub, mock and match.
func (a *Assertions) Open(globals *vm.Table) *vm.Error {
	for _, name := range []string{"assert", "spy", "stub", "mock", "match"} {
		module, err := a.Require("luassert." + name)
		if err != nil {
			return err
		}
		a.m.Poke(globals, vm.String(name), module)
	}
	return nil
}

// Require returns the module that a spec's require should, such as "luassert", "luassert.spy" or
// "say". For a name that is not one of this library's, it returns vm.Nil.
func (a *Assertions) Require(name string) (vm.Value, *vm.Error) {
	switch name {
	case "luassert":
		name = "assert"
	case "say", "luassert.assert", "luassert.spy", "luassert.stub", "luassert.mock", "luassert.match",
		"luassert.util", "luassert.state", "luassert.namespaces":
		name = strings.TrimPrefix(name, "luassert.")
	default:
		return vm.Nil, nil
	}
	results, err := a.m.Run(vm.CallbackBudget, a.require, vm.String(name))
	if err != nil {
		return vm.Nil, err
	}
	return results[0], nil
}

// Records holds all that spies and stubs remember. Nothing else does: the runner must hold it as
// part of the driver's stack, which is never blamed, until the spec's run has ended.
func (a *Assertions) Records() vm.Value { return a.records.Value() }

func (a *Assertions) load(c *vm.Call) int {
	name := c.String(1)
	if a.loaded.GetString(name) == vm.Nil {
		module := a.m.Call1(a.m.LoadCompiledHelper(chunks()[name], a.env).Value())
		a.m.Poke(a.loaded, vm.String(name), module)
	}
	return c.Return(a.loaded.GetString(name))
}
