package spec

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
)

// specPath is package.path in a spec: busted's folders, and the lua folder of editors' plugins.
const specPath = "./?.lua;./?/init.lua;./src/?.lua;./src/?/init.lua;./lua/?.lua;./lua/?/init.lua"

// IsSpecFolder reports whether a folder of this name holds specs and their helpers.
func IsSpecFolder(name string) bool {
	return name == "spec" || name == "specs" || name == "test" || name == "tests"
}

func isSpecCode(file string) bool {
	return strings.HasSuffix(file, "_spec.lua") || slices.ContainsFunc(strings.Split(path.Dir(file), "/"), IsSpecFolder)
}

// Require finds the modules that only a spec can: busted's own, and those on package.path.
func (r *runner) Require(c *vm.Call, name string) (vm.Value, bool) {
	m := r.engine.M
	switch name {
	case "busted":
		return r.env.Value(), true
	case "busted.runner":
		return m.NewFunction("runner", func(*vm.Call) int { return 0 }).Value(), true
	}
	if r.engine.Love != nil {
		if value, loaded := r.requireOfLoveGame(name); loaded {
			return value, true
		}
	}
	found, as, exists := r.find(name)
	// A library that is itself under test, such as say, comes before ours.
	if !exists {
		value, ours := r.assertions.Require(name)
		if !ours {
			r.suggestMod(c, name)
		}
		return value, ours
	}
	value, failure := found.LoadAs(as)
	if failure != nil {
		c.Rethrow(failure)
	}
	return value, true
}

// suggestMod raises an error if a module is to be found only under the name of its mod.
func (r *runner) suggestMod(c *vm.Call, name string) {
	if _, err := r.realm.Resolve(name); err == nil || r.engine.IsBuiltIn(name) {
		return
	}
	for _, mod := range r.file.Options.Mods {
		if _, _, exists := r.find(mod.Name + "." + name); exists {
			c.Errorf(`module '%s' not found: a spec puts the mod's name first, as in require("%s.%s")`, name, mod.Name, name)
		}
	}
}

// find returns a module and its name in package.loaded. A mod's file is that mod's module,
// however a spec comes to it, so that it never runs twice.
func (r *runner) find(name string) (found modules.Module, as string, exists bool) {
	stem := strings.ReplaceAll(name, ".", "/")
	first, rest, _ := strings.Cut(stem, "/")
	if !fs.ValidPath(stem) || first == "" {
		return modules.Module{}, "", false
	}
	if mod := r.engine.RealmNamed(first); mod != nil {
		for _, m := range mod.FilesFor(rest) {
			if m.Exists() {
				return r.place(path.Join(mod.Mod.Dir, m.File), m, name)
			}
		}
	}
	for _, file := range r.SearchPath(stem) {
		if m := (modules.Module{Realm: r.realm, File: file}); m.Exists() {
			return r.place(file, m, name)
		}
	}
	// A library that is a folder with an init.lua goes by the folder's name.
	for _, m := range r.realm.FilesFor(rest) {
		if (first == r.file.Folder || first+".lua" == r.file.Folder || "lua-"+first == r.file.Folder) && m.Exists() {
			return r.place(m.File, m, name)
		}
	}
	return modules.Module{}, "", false
}

// place decides whose module a file of the project is, given that it was found as m.
func (r *runner) place(file string, m modules.Module, name string) (modules.Module, string, bool) {
	if spelt := m.AsSpelt(); spelt != m {
		file, m, name = strings.TrimSuffix(file, m.File)+spelt.File, spelt, spelt.Name()
	}
	for _, owner := range r.engine.Realms[:len(r.engine.Options.Mods)] {
		inner, inside := strings.CutPrefix(file, owner.Mod.Dir+"/")
		if owner.Mod.Dir == "." {
			inside = fs.ValidPath(file)
		}
		if inside && !isSpecCode(inner) {
			m = modules.Module{Realm: owner, File: inner}
			return m, m.Name(), true
		}
	}
	if m.Realm != r.realm && !fs.ValidPath(file) {
		return m, m.Name(), true
	}
	return modules.Module{Realm: r.realm, File: file}, name, true
}

// SearchPath lists the files that package.path names for a module: from the project's folder, and
// then from each folder on the way down to the spec.
func (r *runner) SearchPath(stem string) []string {
	templates, _ := vm.AsString(r.realm.Package.GetString("path"))
	r.engine.M.Spend(len(templates) * len(stem))
	var files []string
	folder := "."
	for next := range strings.SplitSeq(r.file.Name, "/") {
		for template := range strings.SplitSeq(templates, ";") {
			file := path.Join(folder, strings.ReplaceAll(template, "?", stem))
			if folder != "mods" && strings.Contains(template, "?") && fs.ValidPath(file) && !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
		folder = path.Join(folder, next)
	}
	return files
}

// Owns reports whether a file is a spec or one of its helpers.
func (*runner) Owns(file string) bool { return isSpecCode(file) }
