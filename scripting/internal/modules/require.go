package modules

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"sandbox/internal/spelling"
	"sandbox/scripting/internal/lua/stdlib"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/source"
)

func (r *Realm) luaRequire(c *vm.Call) int {
	l, name := r.loader, c.String(1)
	if loaded := r.loaded.GetString(name); vm.Truthy(loaded) {
		return c.Return(loaded)
	}
	if loader := r.preload.GetString(name); loader != vm.Nil {
		return c.Return(r.remember(name, l.M.Call1(loader, c.Arg(1))))
	}
	const costOfSearch, longestName = 2000, 4096
	l.M.Spend(costOfSearch + len(name))
	if len(name) > longestName {
		c.ArgError(1, fmt.Sprintf("a module's name has at most %d bytes", longestName))
	}
	if r.Extension != nil {
		if value, found := r.Extension.Require(c, name); found {
			return c.Return(value)
		}
	}
	found, err := r.Resolve(name)
	if err != nil && l.IsBuiltIn(name) {
		return c.Return(r.remember(name, r.BuiltIn(name)))
	}
	if why := stdlib.ExplainMissingModule(name); err != nil && why != "" {
		c.Errorf("module '%s' not found: %s", name, why)
	}
	l.Check(err)
	value, failure := found.Load()
	if failure != nil {
		c.Rethrow(failure)
	}
	return c.Return(value)
}

// Resolve looks for a module in the mod, beside the running file, in the mods depended on, and then
// in the mod's folders for libraries.
func (r *Realm) Resolve(name string) (Module, error) {
	parts := strings.FieldsFunc(name, func(c rune) bool { return c == '.' || c == '/' || c == '\\' })
	if len(parts) == 0 || strings.Contains(name, "..") || strings.HasPrefix(name, "/") {
		return Module{}, fmt.Errorf("module '%s' not found: a module's name stays inside its mod, as in \"lib.bump\"", name)
	}
	stem := path.Join(parts...)
	candidates := append(r.FilesFor(stem), r.FilesFor(path.Join(r.runningFolder(), stem))...)
	other := r.loader.RealmNamed(parts[0])
	if other != nil && (other == r || slices.Contains(r.Mod.Depends, parts[0])) {
		candidates = append(candidates, other.FilesFor(path.Join(parts[1:]...))...)
		other = nil
	}
	var tried []string
	if r.Extension != nil {
		const mostShown = 6 // those from the project's folder
		tried = r.Extension.SearchPath(stem)
		tried = tried[:min(len(tried), mostShown)]
	}
	for _, candidate := range candidates {
		shown := candidate.shownAs()
		info, err := fs.Stat(candidate.Realm.Mod.Files, candidate.File)
		switch {
		case err == nil && info.Mode().IsRegular():
			return candidate.AsSpelt(), nil
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			shown += " (" + source.CauseOf(err).Error() + ")"
		}
		if !slices.Contains(tried, shown) {
			tried = append(tried, shown)
		}
	}
	// A library of several files asks for its own by the names that they have inside its folder.
	for _, folder := range libraryFolders() {
		for _, candidate := range r.FilesFor(path.Join(folder, stem)) {
			if candidate.Exists() {
				return candidate.AsSpelt(), nil
			}
		}
	}
	if other != nil {
		return Module{}, fmt.Errorf("module '%s' not found: add %q to depends in %s",
			name, parts[0], path.Join(r.Mod.Dir, "mod.toml"))
	}
	return Module{}, fmt.Errorf("module '%s' not found: no file %s%s", name, strings.Join(tried, ", "), r.moduleHint(name, stem))
}

func (r *Realm) moduleHint(name, stem string) string {
	if bare, ok := strings.CutSuffix(name, ".lua"); ok {
		return fmt.Sprintf("; did you mean %q?", bare)
	}
	for _, candidate := range r.FilesFor(stem) {
		if spelt := spelling.OfFile(r.Mod.Files, candidate.File); spelt != "" && spelt != candidate.File {
			return fmt.Sprintf("; did you mean %q? Case matters in the names of files", Module{r, spelt}.Name())
		}
	}
	if meant := spelling.Slip(name, r.loader.ModuleNames); meant != "" || r.loader.IsBuiltIn("sandbox."+name) {
		return fmt.Sprintf("; did you mean %q?", cmp.Or(meant, "sandbox."+name))
	}
	for _, mod := range r.Mod.Depends {
		if other := r.loader.RealmNamed(mod); other != nil && slices.ContainsFunc(other.FilesFor(stem), Module.Exists) {
			return fmt.Sprintf("; did you mean %q?", mod+"."+name)
		}
	}
	return ""
}

// FilesFor returns the files that a module may be in, given its name as a path.
func (r *Realm) FilesFor(stem string) []Module {
	if stem == "" {
		return []Module{{r, "init.lua"}}
	}
	return []Module{{r, stem + ".lua"}, {r, stem + "/init.lua"}}
}

// runningFolder returns the folder, within the mod, of the file that is running.
func (r *Realm) runningFolder() string {
	if _, source := r.loader.M.CallerGlobals(); source.Mod == r.Mod.Name {
		if folder := path.Dir(strings.TrimPrefix(source.File, r.Mod.Dir+"/")); fs.ValidPath(folder) {
			return folder
		}
	}
	return "."
}
