package modules

import (
	"strings"

	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// luaJITModules are those that LuaJIT has in LÖVE, beyond Lua 5.1's.
func luaJITModules() map[string]BuiltIn {
	return map[string]BuiltIn{
		"bit":         func(rt *object.Runtime) vm.Value { return rt.Stdlib.Bit().Value() },
		"utf8":        func(rt *object.Runtime) vm.Value { return rt.Stdlib.UTF8().Value() },
		"table.new":   func(rt *object.Runtime) vm.Value { return rt.Stdlib.TableNew().Value() },
		"table.clear": func(rt *object.Runtime) vm.Value { return rt.Stdlib.TableClear().Value() },
	}
}

// defineBit makes bit a global. It is left out of package.loaded, so that require still finds a mod's
// own file of that name first.
func (r *Realm) defineBit() {
	r.bit = r.loader.copyOf(r.loader.Build("bit"))
	r.Define("bit", r.bit)
}

// addToTableLibrary puts a module such as "table.new" into the realm's table library, as LuaJIT does,
// unless a script has used that name.
func (r *Realm) addToTableLibrary(name string, module vm.Value) {
	field, isMember := strings.CutPrefix(name, "table.")
	if library, ok := object.PlainTable(r.loaded.GetString("table")); ok && isMember && library.GetString(field) == vm.Nil {
		r.loader.M.SetByEngine(library, vm.String(field), module)
	}
}
