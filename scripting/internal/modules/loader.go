// Package modules gives each mod its globals and its require, runs its files, and runs them again
// when they change.
package modules

import (
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A Loader runs the files of one game.
type Loader struct {
	*object.Runtime
	// Realms starts with the mods, in load order.
	Realms []*Realm
	// BuiltIns has the modules that the engine supplies, by the name that require is given.
	BuiltIns map[string]BuiltIn

	built     map[string]vm.Value
	topLevels topLevels
}

// NewLoader returns a loader with no realms, whose built-in modules are LuaJIT's.
func NewLoader(rt *object.Runtime) *Loader {
	return &Loader{Runtime: rt, BuiltIns: luaJITModules(), built: map[string]vm.Value{}}
}

// A BuiltIn makes one of the engine's modules. It is called once in a game, when the module is first
// required and no file or mod has its name. Each mod gets its own copy of a plain table, and all
// share a class.
type BuiltIn func(*object.Runtime) vm.Value

// IsBuiltIn reports whether the engine has a module of that name.
func (l *Loader) IsBuiltIn(name string) bool { return l.BuiltIns[name] != nil }

// BuiltIn returns the realm's copy of one of the engine's modules.
func (r *Realm) BuiltIn(name string) vm.Value {
	if name == "bit" {
		return r.bit
	}
	module := r.loader.copyOf(r.loader.Build(name))
	r.addToTableLibrary(name, module)
	return module
}

// Build returns one of the engine's modules, which it makes on first use.
func (l *Loader) Build(name string) vm.Value {
	value, ok := l.built[name]
	if !ok {
		// What it makes is the engine's, and not of the file that first requires it.
		recorder := l.Recorder
		defer func() { l.Recorder = recorder }()
		l.Recorder = nil
		value = l.BuiltIns[name](l.Runtime)
		l.built[name] = value
		l.Keep(value)
	}
	return value
}
