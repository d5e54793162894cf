package object

import (
	"maps"
	"path"
	"slices"
	"strings"

	"sandbox/scripting/internal/options"
	"sandbox/scripting/internal/outline"
)

// Outline returns the outline of a script as it was loaded. That of any other name is empty.
func (rt *Runtime) Outline(file string) *outline.File {
	if !rt.Sources.Has(file) || path.Ext(file) == ".toml" {
		return &outline.File{Name: file}
	}
	return rt.Compiler.Cache.Outline(file, rt.Sources.Bytes(file))
}

// LoadedOutlines returns the outline of each script that has been loaded, in the order of their names.
func (rt *Runtime) LoadedOutlines() (files []*outline.File) {
	for _, name := range slices.Sorted(maps.Keys(rt.Sources)) {
		files = append(files, rt.Outline(name))
	}
	return files
}

// ShareGlobals reports whether two files are of the same mod, or both of none.
func (rt *Runtime) ShareGlobals(a, b string) bool {
	modOf := func(file string) int {
		return slices.IndexFunc(rt.Options.Mods, func(mod options.Mod) bool { return strings.HasPrefix(file, mod.Dir+"/") })
	}
	return modOf(a) == modOf(b)
}
