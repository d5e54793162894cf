package project

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"unicode"
)

// A Mod is one mod of a run.
type Mod struct {
	Name, Description string
	// Dir is relative to the project's Root, with forward slashes. For a mod outside any project
	// it is ".", and "../NAME" for its dependencies.
	Dir string
	// Files cannot leave the mod, through ".." or through symbolic links.
	Files fs.FS
	// Depends names the mods of this run that it depends on, optional ones included.
	Depends []string
	// Settings holds values of the types bool, int64, float64, string, []any and map[string]any.
	Settings map[string]any
	// Love marks a game written for LÖVE, which is its project's only mod.
	Love bool

	defaults table // nil when mod.toml has no [settings]
}

// The keys of mod.toml that messages point at.
const (
	nameKey     = "name"
	dependsKey  = "depends"
	optionalKey = "optional_depends"
	settingsKey = "settings"
)

// A candidate is a folder that could be loaded as a mod.
type candidate struct {
	Mod
	path               string
	manifest           *source
	required, optional []string
	// fault is reported only if the mod is needed.
	fault error
}

func readCandidate(root folder, dir string) *candidate {
	shown := root.shown(dir)
	name := folderName(shown)
	if _, onDisk := root.FS.(disk); !onDisk && dir == "." && isArchive(name) {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	c := &candidate{Mod: Mod{Name: name, Dir: dir, Settings: table{}}, path: shown, manifest: &source{name: shown}}
	if root.has(dir, manifestFile) {
		c.fault = c.readManifest(root)
	}
	return c
}

func (c *candidate) readManifest(root folder) error {
	src, err := readSource(root, path.Join(c.Dir, manifestFile))
	if err != nil {
		return err
	}
	c.manifest = src
	name := bind(nameKey, kindString, `a string that is not empty and has none of . : / \`, &c.Name, asModName)
	fields := []field{
		name,
		stringField("description", &c.Description),
		listField(dependsKey, &c.required),
		listField(optionalKey, &c.optional),
		bind(settingsKey, kindTable, string(kindTable), &c.defaults, as[table]),
	}
	// Whatever else is wrong, it must be reported under the name that others ask for.
	name.set(src.values[nameKey])
	for _, written := range sortedKeys(src.values) {
		key := keyPath{written}
		f, known := findField(fields, key)
		if !known {
			return src.errorf(key, "unknown key %q%s", key, hint(written, append(fieldKeys(fields), versionKey), "keys"))
		}
		if err := f.assign(src, key, src.values[written]); err != nil {
			return err
		}
	}
	c.Settings, err = merge(src, keyPath{settingsKey}, nil, nil, c.defaults)
	return err
}

// asModName refuses the characters that separate a mod's name from a module's or an asset's.
func asModName(v value) (string, bool) {
	name, _ := v.(string)
	return name, name != "" && !strings.ContainsAny(name, `.:/\`) && !strings.ContainsFunc(name, unicode.IsControl)
}

func (c *candidate) open(root folder) (Mod, error) {
	files, err := root.confine(c.Dir)
	if err != nil {
		return Mod{}, fileError(c.path, err)
	}
	entry := filepath.Join(c.path, initFile)
	info, err := fs.Stat(files, initFile)
	switch {
	case errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular():
		err = &Error{File: entry, Message: "this file is missing, and every mod needs one"}
	case err != nil:
		err = fileError(entry, err)
	}
	if err != nil {
		_ = closeFiles(files) // nothing was written
		return Mod{}, err
	}
	mod := c.Mod
	mod.Files = files
	return mod, nil
}
