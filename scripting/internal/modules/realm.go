package modules

import (
	"slices"

	"sandbox/internal/assets"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/luadata"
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
	// bit is the library that the global of that name starts as.
	bit vm.Value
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
	r.Define("mod", luadata.Table(l.M, assets.TableOf(map[string]any{"name": mod.Name, "settings": mod.Settings})).Value())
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
			m.SetByEngine(r.loaded, name, value)
		}
	}
	for name, value := range globals.All() {
		m.SetByEngine(r.Globals, name, l.copyOf(value))
	}
	r.Define("require", m.NewFunction("require", r.luaRequire).Value())
	r.Package = luadata.Table(m, assets.DataTable{{Name: "config", Value: "/\n;\n?\n!\n-"}, {Name: "cpath", Value: ""}})
	m.SetByEngine(r.Package, vm.String("loaded"), r.loaded.Value())
	m.SetByEngine(r.Package, vm.String("path"), vm.String("?.lua;?/init.lua"))
	m.SetByEngine(r.Package, vm.String("preload"), r.preload.Value())
	r.Define("package", r.Package.Value())
	m.SetByEngine(r.loaded, vm.String("package"), r.Package.Value())
	r.defineModule()
	r.defineBit()
	l.Realms = append(l.Realms, r)
	l.Heap.AddRoot(r.Globals.Node())
	l.Heap.AddRoot(r)
	return r
}

// Define adds a global.
func (r *Realm) Define(name string, value vm.Value) {
	r.loader.M.SetByEngine(r.Globals, vm.String(name), value)
}

// Close lets go of the realm's globals and modules.
func (r *Realm) Close() {
	for _, t := range []*vm.Table{r.Globals, r.loaded, r.preload} {
		t.Clear()
	}
}

// Discard closes a realm that is no mod's, and takes it out of the engine, so that nothing of it is left.
func (r *Realm) Discard() {
	r.Close()
	l := r.loader
	l.Realms = slices.DeleteFunc(l.Realms, func(other *Realm) bool { return other == r })
	l.Heap.RemoveRoot(r.Globals.Node())
	l.Heap.RemoveRoot(r)
}

// copyOf copies a table of functions, so that no mod can change another's.
func (l *Loader) copyOf(v vm.Value) vm.Value {
	library, ok := object.PlainTable(v)
	if !ok {
		return v
	}
	t := l.M.NewTable(0, 8)
	for name, function := range library.All() {
		l.M.SetByEngine(t, name, function)
	}
	return t.Value()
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

const (
	preloadSlot = iota
	bitSlot
)

func (r *Realm) Trace(t *lifetime.Tracer) {
	t.Hold(r.loaded.Node(), lifetime.PartSlot)
	t.Hold(r.preload.Node(), preloadSlot)
	t.Hold(vm.NodeOf(r.bit), bitSlot)
}

func (*Realm) Describe(slot int) lifetime.Reference {
	if slot == bitSlot {
		return lifetime.Reference{Via: lifetime.ViaField, Name: "bit"}
	}
	return lifetime.Reference{Via: lifetime.ViaField, Name: "preload"}
}

func (r *Realm) Identify() lifetime.Identity {
	name := "modules"
	if r.Mod.Name != "" {
		name += " of " + r.Mod.Name
	}
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: name, Mod: r.Mod.Name}
}
