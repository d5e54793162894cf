package busted

import (
	"embed"
	"strings"
	"sync"

	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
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

// load runs a module the first time. The module gets its stand-in, or a new table, as its argument.
func (a *Assertions) load(name string) vm.Value {
	m := a.m
	if a.env.GetString("require") == vm.Nil {
		a.library.Open(a.env)
		m.SetByEngine(a.env, vm.String("require"), a.require)
		m.SetByEngine(a.env, vm.String("engine"), a.primitives().Value())
	}
	if !a.loaded[name] {
		table := a.tableOf(name)
		m.SetByEngine(a.modules, vm.String(name), m.Call1(m.LoadCompiledHelper(chunks()[name], a.env).Value(), table.Value()))
		a.loaded[name] = true
	}
	return a.modules.GetString(name)
}

func (a *Assertions) tableOf(name string) *vm.Table {
	table, exists := vm.AsTable(a.modules.GetString(name))
	if !exists {
		table = a.m.NewTable(0, 0)
		a.m.SetByEngine(a.modules, vm.String(name), table.Value())
	}
	return table
}

// standIns puts modules in globals without loading them: each loads when first indexed or called.
func (a *Assertions) standIns(globals *vm.Table, names ...string) *vm.Error {
	m := a.m
	return m.Callback(m.NewFunction("luassert", func(c *vm.Call) int {
		newMetatable := m.Call1(m.LoadCompiledHelper(chunks()["stand_in"], a.env).Value(), a.require)
		c.Push(newMetatable)
		for _, name := range names {
			table := a.tableOf(name)
			m.SetByEngine(globals, vm.String(name), table.Value())
			if !a.loaded[name] {
				metatable, _ := vm.AsTable(m.Call1(newMetatable, vm.String(name)))
				m.SetMetatable(table, metatable)
			}
		}
		return 0
	}).Value())
}
