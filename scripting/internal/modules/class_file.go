package modules

import (
	"errors"
	"fmt"
	"slices"

	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/scripting/internal/source"
	"sandbox/world"
)

// A ClassFile is a module that is being loaded as an asset. The class and its asset hold each other,
// and only require puts the class in package.loaded. So one that was never required can be collected,
// with all that it needs, and its file then runs again on the next load.
type ClassFile struct {
	Module
	hasRun bool
	// A worker uses these, and nothing of the engine's.
	compiler source.Compiler
	shown    string
	text     []byte
	chunk    *compile.Chunk
}

// ClassFile starts to load the module as an asset.
func (m Module) ClassFile() *ClassFile {
	m = m.AsSpelt()
	return &ClassFile{
		Module: m, hasRun: vm.Truthy(m.Realm.loaded.GetString(m.Name())), shown: m.shownAs(),
		compiler: m.Realm.loader.Compiler,
	}
}

// NeedsFile reports whether the file has yet to be read and run.
func (f *ClassFile) NeedsFile() bool { return !f.hasRun }

// Compile is safe to call on a worker.
func (f *ClassFile) Compile(text []byte) (err error) {
	f.text = text
	f.chunk, err = f.compiler.Compile(f.shown, text)
	return err
}

// Class returns what the module returns, running it unless require has.
func (f *ClassFile) Class() (*object.Class, error) {
	result := f.Realm.loaded.GetString(f.Name())
	if !vm.Truthy(result) {
		var err error
		if result, err = f.run(); err != nil {
			return nil, err
		}
	}
	if class := object.ClassOf(result); class != nil {
		return class, nil
	}
	return nil, fmt.Errorf("%s must return a class, but returns %s", f.shown, object.Describe(result))
}

func (f *ClassFile) run() (vm.Value, error) {
	r, l, name := f.Realm, f.Realm.loader, f.Name()
	switch {
	case slices.Contains(r.loading, name):
		return vm.Nil, errors.New("its file is still running, and cannot load itself")
	case f.chunk == nil:
		return vm.Nil, errors.New("it was taken out of package.loaded while it was loading")
	}
	l.Sources.Add(f.shown, f.text)
	main := l.M.Load(f.chunk, vm.Source{File: f.shown, Mod: r.Mod.Name, Library: l.IsLibrary(f.File, f.chunk)}, r.Globals)
	l.Depth++
	result, failure := l.run(&topLevel{module: f.Module, name: name}, main)
	l.Depth--
	if failure != nil {
		return vm.Nil, l.ErrorFrom(failure)
	}
	if result == vm.Nil {
		return r.loaded.GetString(name), nil
	}
	return result, nil
}

// loadedAsAsset returns the module's class if that is loaded as an asset, or else nil.
func (m Module) loadedAsAsset() *object.Class {
	return object.ClassIn(m.Realm.loader.Game.Assets.Opened(world.AssetPath{Mod: m.Realm.Mod.Name, File: m.File}))
}
