package scripting

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// A classFile is a module that is being loaded as an asset. The class and its asset hold each other,
// and only require puts the class in package.loaded. So one that was never required can be collected,
// with all that it needs, and its file then runs again on the next load.
type classFile struct {
	module
	hasRun bool
	// A worker uses these, and nothing of the engine's.
	cache  *Cache
	limits compile.Limits
	shown  string
	text   []byte
	chunk  *compile.Chunk
}

func newClassFile(m module) *classFile {
	options := &m.realm.engine.options
	return &classFile{
		module: m, hasRun: vm.Truthy(m.realm.loaded.GetString(m.name())), cache: options.Cache, shown: m.shownAs(),
		limits: compile.Limits{SourceSize: options.Limits.SourceSize, Nesting: options.Limits.SourceNesting},
	}
}

func (f *classFile) compile(text []byte) (err error) {
	f.text = text
	f.chunk, err = f.cache.compile(f.shown, text, f.limits)
	return err
}

// class returns what the module returns, running it unless require has.
func (f *classFile) class() (*class, error) {
	result := f.realm.loaded.GetString(f.name())
	if !vm.Truthy(result) {
		var err error
		if result, err = f.run(); err != nil {
			return nil, err
		}
	}
	if class := classOf(result); class != nil {
		return class, nil
	}
	return nil, fmt.Errorf("%s must return a class, but returns %s", f.shown, describe(result))
}

func (f *classFile) run() (vm.Value, error) {
	r, e, name := f.realm, f.realm.engine, f.name()
	switch {
	case slices.Contains(r.loading, name):
		return nil, errors.New("its file is still running, and cannot load itself")
	case f.chunk == nil:
		return nil, errors.New("it was taken out of package.loaded while it was loading")
	}
	text := f.text
	e.sources[f.shown] = sync.OnceValue(func() []string { return linesOf(text) })
	main := e.m.Load(f.chunk, vm.Source{File: f.shown, Mod: r.mod.Name, Library: e.isLibrary(f.file, f.chunk)}, r.globals)
	e.calls.depth++
	r.loading = append(r.loading, name)
	leave := e.enterModule(f.module)
	results, failure := e.m.Run(vm.CallbackBudget, main.Value(), vm.String(name))
	leave()
	r.loading = r.loading[:len(r.loading)-1]
	e.calls.depth--
	if failure != nil {
		return nil, e.errorFrom(failure)
	}
	if len(results) == 0 || results[0] == vm.Nil {
		return r.loaded.GetString(name), nil
	}
	return results[0], nil
}

// loadedAsAsset returns the module's class if that is loaded as an asset, or else nil.
func (m module) loadedAsAsset() *class {
	return classIn(m.realm.engine.game.Assets.Opened(world.AssetPath{Mod: m.realm.mod.Name, File: m.file}))
}

// classIn returns the class of a class asset, or nil for any other asset or none.
func classIn(asset *world.Asset) *class {
	if asset == nil || asset.Defined() == nil {
		return nil
	}
	return asset.Defined().Script.(*class)
}

// passedToClass lets a class asset take a call of its class, since a hard reference reads as the asset.
func (e *Engine) passedToClass(name string) function {
	return function{name, func(c *vm.Call) int {
		class := classIn(assetOf(c.Arg(1)))
		if class == nil {
			expected(c, 1, "class asset")
		}
		args := c.Args(1)
		args[0] = class.table.Value()
		return c.Return(e.m.Call(class.lookUp(vm.String(name)), args...)...)
	}}
}

// hold makes a class keep the asset that it came from.
func (c *class) hold(asset *world.Asset) {
	c.parts.assets = append(c.parts.assets, asset)
	c.engine.heap.Barrier(asset)
}
