package scripting

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"sandbox/scripting/internal/lua/vm"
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

// require finds the modules that only a spec can: busted's own, and those on package.path.
func (r *specRun) require(c *vm.Call, name string) (vm.Value, bool) {
	m := r.engine.m
	switch name {
	case "busted":
		return r.env.Value(), true
	case "busted.runner":
		return m.NewFunction("runner", func(*vm.Call) int { return 0 }).Value(), true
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
	value, failure := found.loadAs(as)
	if failure != nil {
		c.Rethrow(failure)
	}
	return value, true
}

// suggestMod raises an error if a module is to be found only under the name of its mod.
func (r *specRun) suggestMod(c *vm.Call, name string) {
	if _, err := r.realm.resolve(name); err == nil || name == "bit" {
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
func (r *specRun) find(name string) (found module, as string, exists bool) {
	stem := strings.ReplaceAll(name, ".", "/")
	first, rest, _ := strings.Cut(stem, "/")
	if !fs.ValidPath(stem) || first == "" {
		return module{}, "", false
	}
	if mod := r.engine.realmNamed(first); mod != nil {
		for _, m := range mod.filesFor(rest) {
			if m.exists() {
				return r.place(path.Join(mod.mod.Dir, m.file), m, name)
			}
		}
	}
	for _, file := range r.searchPath(stem) {
		if m := (module{r.realm, file}); m.exists() {
			return r.place(file, m, name)
		}
	}
	// A library that is a folder with an init.lua goes by the folder's name.
	for _, m := range r.realm.filesFor(rest) {
		if (first == r.file.Folder || first+".lua" == r.file.Folder || "lua-"+first == r.file.Folder) && m.exists() {
			return r.place(m.file, m, name)
		}
	}
	return module{}, "", false
}

// place decides whose module a file of the project is, given that it was found as m.
func (r *specRun) place(file string, m module, name string) (module, string, bool) {
	for _, owner := range r.engine.realms[:len(r.engine.options.Mods)] {
		inner, inside := strings.CutPrefix(file, owner.mod.Dir+"/")
		if owner.mod.Dir == "." {
			inside = fs.ValidPath(file)
		}
		if inside && !isSpecCode(inner) {
			m = module{owner, inner}
			return m, m.name(), true
		}
	}
	if m.realm != r.realm && !fs.ValidPath(file) {
		return m, m.name(), true
	}
	return module{r.realm, file}, name, true
}

// searchPath lists the files that package.path names for a module: from the project's folder, and
// then from each folder on the way down to the spec.
func (r *specRun) searchPath(stem string) []string {
	templates, _ := r.realm.pkg.GetString("path").(vm.String)
	r.engine.m.Spend(len(templates) * len(stem))
	var files []string
	folder := "."
	for next := range strings.SplitSeq(r.file.Name, "/") {
		for template := range strings.SplitSeq(string(templates), ";") {
			file := path.Join(folder, strings.ReplaceAll(template, "?", stem))
			if folder != "mods" && strings.Contains(template, "?") && fs.ValidPath(file) && !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
		folder = path.Join(folder, next)
	}
	return files
}
