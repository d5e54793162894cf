package scripting

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"sandbox/scripting/internal/lua/vm"
)

// A module is a Lua file of a realm's mod.
type module struct {
	realm *realm
	// file is relative to the mod.
	file string
}

// name is the module's key in package.loaded, however it was asked for.
func (m module) name() string {
	name := strings.TrimSuffix(strings.TrimSuffix(m.file, ".lua"), "/init")
	return strings.ReplaceAll(name, "/", ".")
}

func (r *realm) luaRequire(c *vm.Call) int {
	e, name := r.engine, c.String(1)
	if loaded := r.loaded.GetString(name); vm.Truthy(loaded) {
		return c.Return(loaded)
	}
	if loader := r.preload.GetString(name); loader != vm.Nil {
		return c.Return(r.remember(name, e.m.Call1(loader, c.Arg(1))))
	}
	const costOfSearch = 2000
	e.m.Spend(costOfSearch)
	if r.specs != nil {
		if value, found := r.specs.require(c, name); found {
			return c.Return(value)
		}
	}
	found, err := r.resolve(name)
	if err != nil && name == "bit" {
		return c.Return(r.remember(name, e.stdlib.Bit().Value()))
	}
	e.check(err)
	value, failure := found.load()
	if failure != nil {
		c.Rethrow(failure)
	}
	return c.Return(value)
}

func (m module) exists() bool {
	info, err := fs.Stat(m.realm.mod.Files, m.file)
	return err == nil && info.Mode().IsRegular()
}

// resolve looks for a module in the mod, beside the running file, in the mods depended on, and then
// in the mod's folders for libraries.
func (r *realm) resolve(name string) (module, error) {
	parts := strings.FieldsFunc(name, func(c rune) bool { return c == '.' || c == '/' || c == '\\' })
	if len(parts) == 0 || strings.Contains(name, "..") || strings.HasPrefix(name, "/") {
		return module{}, fmt.Errorf("module '%s' not found: a module's name stays inside its mod, as in \"lib.bump\"", name)
	}
	stem := path.Join(parts...)
	candidates := append(r.filesFor(stem), r.filesFor(path.Join(r.runningFolder(), stem))...)
	other := r.engine.realmNamed(parts[0])
	if other != nil && (other == r || slices.Contains(r.mod.Depends, parts[0])) {
		candidates = append(candidates, other.filesFor(path.Join(parts[1:]...))...)
		other = nil
	}
	// A library of several files asks for its own by the names that they have inside its folder.
	for _, folder := range libraryFolders() {
		for _, candidate := range r.filesFor(path.Join(folder, stem)) {
			if candidate.exists() {
				candidates = append(candidates, candidate)
			}
		}
	}
	var tried []string
	if r.specs != nil {
		const mostShown = 6 // those from the project's folder
		tried = r.specs.searchPath(stem)
		tried = tried[:min(len(tried), mostShown)]
	}
	for _, candidate := range candidates {
		shown := candidate.shownAs()
		info, err := fs.Stat(candidate.realm.mod.Files, candidate.file)
		switch {
		case err == nil && info.Mode().IsRegular():
			return candidate, nil
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			shown += " (" + causeOf(err).Error() + ")"
		}
		if !slices.Contains(tried, shown) {
			tried = append(tried, shown)
		}
	}
	if other != nil {
		return module{}, fmt.Errorf("module '%s' not found: add %q to depends in %s",
			name, parts[0], path.Join(r.mod.Dir, "mod.toml"))
	}
	return module{}, fmt.Errorf("module '%s' not found: no file %s%s", name, strings.Join(tried, ", "), r.moduleHint(name, stem))
}

func (r *realm) moduleHint(name, stem string) string {
	if bare, ok := strings.CutSuffix(name, ".lua"); ok {
		return fmt.Sprintf("; did you mean %q?", bare)
	}
	for _, mod := range r.mod.Depends {
		if other := r.engine.realmNamed(mod); other != nil && slices.ContainsFunc(other.filesFor(stem), module.exists) {
			return fmt.Sprintf("; did you mean %q?", mod+"."+name)
		}
	}
	return ""
}

func (r *realm) filesFor(stem string) []module {
	if stem == "" {
		return []module{{r, "init.lua"}}
	}
	return []module{{r, stem + ".lua"}, {r, stem + "/init.lua"}}
}

// runningFolder returns the folder, within the mod, of the file that is running.
func (r *realm) runningFolder() string {
	if _, source := r.engine.m.CallerGlobals(); source.Mod == r.mod.Name {
		if folder := path.Dir(strings.TrimPrefix(source.File, r.mod.Dir+"/")); fs.ValidPath(folder) {
			return folder
		}
	}
	return "."
}

func (m module) shownAs() string { return path.Join(m.realm.mod.Dir, m.file) }

// load runs the module, in its own mod's globals and on a budget of its own, unless it has run.
func (m module) load() (vm.Value, *vm.Error) { return m.loadAs(m.name()) }

func (m module) loadAs(name string) (vm.Value, *vm.Error) {
	r, e := m.realm, m.realm.engine
	if loaded := r.loaded.GetString(name); vm.Truthy(loaded) {
		return loaded, nil
	}
	if class := m.loadedAsAsset(); class != nil {
		return r.remember(name, class.table.Value()), nil
	}
	if i := slices.Index(r.loading, name); i >= 0 {
		e.m.Errorf("modules require each other: %s", strings.Join(append(slices.Clone(r.loading[i:]), name), " -> "))
	}
	main, failure := m.function(m.file != "init.lua" && (r.specs == nil || !isSpecCode(m.file)))
	if failure != nil {
		return nil, failure
	}
	if r.specs != nil && isSpecCode(m.file) {
		if failure := r.specs.adopt(main); failure != nil {
			return nil, failure
		}
	}
	// A module's main chunk is not the driver, even when the driver requires it.
	driving := e.calls.driving
	e.calls.driving, r.loading = false, append(r.loading, name)
	leave := e.enterModule(m)
	results, failure := e.m.Run(vm.CallbackBudget, main.Value(), vm.String(name))
	leave()
	e.calls.driving, r.loading = driving, r.loading[:len(r.loading)-1]
	if failure != nil {
		return nil, failure
	}
	return r.remember(name, append(results, vm.Nil)[0]), nil
}

// remember stores what a module returned, as Lua 5.1's require does.
func (r *realm) remember(name string, result vm.Value) vm.Value {
	if result == vm.Nil {
		if result = r.loaded.GetString(name); result == vm.Nil {
			result = vm.True
		}
	}
	r.engine.m.SetString(r.loaded, name, result)
	return result
}
