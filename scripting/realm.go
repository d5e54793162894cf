package scripting

import (
	"maps"
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// A realm is the globals and loaded modules of one mod, or of a driver. It is the root that holds
// those modules.
type realm struct {
	lifetime.Header
	engine  *Engine
	mod     *Mod
	globals *vm.Table
	// loaded and preload are the tables that scripts know as package.loaded and package.preload.
	loaded, preload *vm.Table
	// pkg is the table package.
	pkg *vm.Table
	// loading lists the modules whose main chunk is running, outermost first.
	loading []string
	// specs is set in the realm of a spec file.
	specs *specRun
}

func (e *Engine) newRealm(mod *Mod) *realm {
	m := e.m
	r := &realm{engine: e, mod: mod, globals: m.NewGlobals(mod.Name), loaded: m.NewTable(0, 16), preload: m.NewTable(0, 0)}
	e.stdlib.Open(r.globals)
	for name, value := range r.globals.All() {
		if _, isLibrary := plainTable(value); isLibrary {
			m.Poke(r.loaded, name, value)
		}
	}
	for name, value := range e.api.All() {
		m.Poke(r.globals, name, e.copyOf(value))
	}
	r.define("require", m.NewFunction("require", r.luaRequire).Value())
	r.pkg, _ = vm.AsTable(e.toLua(map[string]any{
		"loaded": r.loaded.Value(), "preload": r.preload.Value(), "config": "/\n;\n?\n!\n-", "path": "?.lua;?/init.lua", "cpath": "",
	}))
	r.define("package", r.pkg.Value())
	r.defineModule()
	r.define("mod", e.toLua(map[string]any{"name": mod.Name, "settings": mod.Settings}))
	e.realms = append(e.realms, r)
	e.heap.AddRoot(r.globals.Node())
	e.heap.AddRoot(r)
	return r
}

func (r *realm) define(name string, value vm.Value) {
	r.engine.m.Poke(r.globals, vm.String(name), value)
}

// copyOf copies a table of functions, so that no mod can change another's.
func (e *Engine) copyOf(v vm.Value) vm.Value {
	library, ok := plainTable(v)
	if !ok {
		return v
	}
	t := e.m.NewTable(0, 8)
	for name, function := range library.All() {
		e.m.Poke(t, name, function)
	}
	return t.Value()
}

// toLua converts a decoded TOML value. Keys are sorted, since their order shows in pairs.
func (e *Engine) toLua(v any) vm.Value {
	switch v := v.(type) {
	case vm.Value:
		return v
	case bool:
		return vm.Bool(v)
	case int64:
		return vm.Number(v)
	case float64:
		return vm.Number(v)
	case string:
		return vm.String(v)
	case []any:
		t := e.m.NewTable(len(v), 0)
		for i, item := range v {
			e.m.Poke(t, vm.Number(i+1), e.toLua(item))
		}
		return t.Value()
	case map[string]any:
		t := e.m.NewTable(0, len(v))
		for _, key := range slices.Sorted(maps.Keys(v)) {
			e.m.Poke(t, vm.String(key), e.toLua(v[key]))
		}
		return t.Value()
	}
	return vm.Nil
}

func (e *Engine) realmNamed(mod string) *realm {
	for _, r := range e.realms {
		if r.mod.Name == mod {
			return r
		}
	}
	return nil
}

const preloadSlot = 0

func (r *realm) Trace(t *lifetime.Tracer) {
	t.Hold(r.loaded.Node(), lifetime.PartSlot)
	t.Hold(r.preload.Node(), preloadSlot)
}

func (*realm) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaField, Name: "preload"}
}

func (r *realm) Identify() lifetime.Identity {
	name := "modules"
	if r.mod.Name != "" {
		name += " of " + r.mod.Name
	}
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: name, Mod: r.mod.Name}
}
