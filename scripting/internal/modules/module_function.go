package modules

import (
	"strings"

	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// defineModule adds Lua 5.1's module and package.seeall, which older libraries are written with.
func (r *Realm) defineModule() {
	m := r.loader.M
	setfenv := r.Globals.GetString("setfenv")
	r.Define("module", m.NewFunction("module", func(c *vm.Call) int {
		t := r.moduleTable(c, c.String(1))
		const callerOfModule = 2
		m.Call(setfenv, vm.Number(callerOfModule), t.Value())
		for _, option := range c.Args(2) {
			m.Call(option, t.Value())
		}
		return 0
	}, setfenv).Value())

	packageTable, _ := vm.AsTable(r.Globals.GetString("package"))
	r.loader.AddFunctions(packageTable, []object.Function{{Name: "seeall", Call: func(c *vm.Call) int {
		t, ok := object.PlainTable(c.Arg(1))
		if !ok {
			object.Expected(c, 1, "table")
		}
		if t.Metatable() == nil {
			m.SetMetatable(t, m.NewTable(0, 1))
		}
		m.SetString(t.Metatable(), "__index", r.Globals.Value())
		return 0
	}}})
}

// moduleTable returns the module of a dotted name, which it makes, with a global path to it, if need be.
func (r *Realm) moduleTable(c *vm.Call, name string) *vm.Table {
	m := r.loader.M
	t, ok := object.PlainTable(r.loaded.GetString(name))
	if !ok {
		t = r.Globals
		for part := range strings.SplitSeq(name, ".") {
			if t.GetString(part) == vm.Nil {
				m.SetString(t, part, m.NewTable(0, 0).Value())
			}
			if t, ok = object.PlainTable(t.GetString(part)); !ok {
				c.Errorf("name conflict for module '%s'", name)
			}
		}
		m.SetString(r.loaded, name, t.Value())
	}
	if t.GetString("_NAME") == vm.Nil {
		m.SetString(t, "_M", t.Value())
		m.SetString(t, "_NAME", vm.String(name))
		m.SetString(t, "_PACKAGE", vm.String(name[:strings.LastIndex(name, ".")+1]))
	}
	return t
}
