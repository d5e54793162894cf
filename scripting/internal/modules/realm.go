package modules

import (
	"maps"
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/scripting/internal/options"
)

// A Realm is the globals and loaded modules of one mod, or of a driver. It is the root that holds
// those modules.
type Realm struct {
	lifetime.Header
	loader  *Loader
	Mod     *options.Mod
	Globals *vm.Table
	// loaded and preload are the tables that scripts know as package.loaded and package.preload.
	loaded, preload *vm.Table
	// Package is the table package.
	Package *vm.Table
	// loading lists the modules whose main chunk is running, outermost first.
	loading []string
	// spellings has, for each file that has been asked for, the name that its folder has for it.
	spellings map[string]string
	// Extension, if not nil, adds to how the realm finds and runs modules.
	Extension Extension
}

// An Extension is what a spec file adds to require.
type Extension interface {
	// Require gives the modules that it knows, ahead of the mod's.
	Require(c *vm.Call, name string) (value vm.Value, found bool)
	// SearchPath lists the files that Require tries, for the error when none is found.
	SearchPath(stem string) []string
	// Owns reports whether a file is the extension's own code. Adopt gives such a file its globals.
	Owns(file string) bool
	Adopt(main *vm.Function) *vm.Error
}

// NewRealm makes the globals of a mod: Lua's, the engine's, and mod.
func (l *Loader) NewRealm(mod *options.Mod) *Realm {
	r := l.NewRealmWith(mod, l.Globals)
	r.Define("mod", l.ToLua(map[string]any{"name": mod.Name, "settings": mod.Settings}))
	return r
}

// NewRealmWith makes a realm that has Lua's globals and a copy of those given, for a game that
// is written against another API.
func (l *Loader) NewRealmWith(mod *options.Mod, globals *vm.Table) *Realm {
	m := l.M
	r := &Realm{loader: l, Mod: mod, Globals: m.NewGlobals(mod.Name), loaded: m.NewTable(0, 16), preload: m.NewTable(0, 0)}
	r.spellings = map[string]string{}
	l.Stdlib.Open(r.Globals)
	for name, value := range r.Globals.All() {
		if _, isLibrary := object.PlainTable(value); isLibrary {
			m.Poke(r.loaded, name, value)
		}
	}
	for name, value := range globals.All() {
		m.Poke(r.Globals, name, l.copyOf(value))
	}
	r.Define("require", m.NewFunction("require", r.luaRequire).Value())
	r.Package, _ = vm.AsTable(l.ToLua(map[string]any{
		"loaded": r.loaded.Value(), "preload": r.preload.Value(), "config": "/\n;\n?\n!\n-", "path": "?.lua;?/init.lua", "cpath": "",
	}))
	r.Define("package", r.Package.Value())
	r.defineModule()
	l.Realms = append(l.Realms, r)
	l.Heap.AddRoot(r.Globals.Node())
	l.Heap.AddRoot(r)
	return r
}

// Define adds a global.
func (r *Realm) Define(name string, value vm.Value) {
	r.loader.M.Poke(r.Globals, vm.String(name), value)
}

// copyOf copies a table of functions, so that no mod can change another's.
func (l *Loader) copyOf(v vm.Value) vm.Value {
	library, ok := object.PlainTable(v)
	if !ok {
		return v
	}
	t := l.M.NewTable(0, 8)
	for name, function := range library.All() {
		l.M.Poke(t, name, function)
	}
	return t.Value()
}

// ToLua converts a decoded TOML value. Keys are sorted, since their order shows in pairs.
func (l *Loader) ToLua(v any) vm.Value {
	switch v := v.(type) {
	case vm.Value:
		return v
	case bool:
		return vm.Bool(v)
	case int64:
		return vm.Number(float64(v))
	case float64:
		return vm.Number(v)
	case string:
		return vm.String(v)
	case []any:
		t := l.M.NewTable(len(v), 0)
		for i, item := range v {
			l.M.Poke(t, vm.Number(float64(i+1)), l.ToLua(item))
		}
		return t.Value()
	case map[string]any:
		t := l.M.NewTable(0, len(v))
		for _, key := range slices.Sorted(maps.Keys(v)) {
			l.M.Poke(t, vm.String(key), l.ToLua(v[key]))
		}
		return t.Value()
	}
	return vm.Nil
}

// RealmNamed returns a mod's realm, or nil.
func (l *Loader) RealmNamed(mod string) *Realm {
	for _, r := range l.Realms {
		if r.Mod.Name == mod {
			return r
		}
	}
	return nil
}

const preloadSlot = 0

func (r *Realm) Trace(t *lifetime.Tracer) {
	t.Hold(r.loaded.Node(), lifetime.PartSlot)
	t.Hold(r.preload.Node(), preloadSlot)
}

func (*Realm) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaField, Name: "preload"}
}

func (r *Realm) Identify() lifetime.Identity {
	name := "modules"
	if r.Mod.Name != "" {
		name += " of " + r.Mod.Name
	}
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: name, Mod: r.Mod.Name}
}
