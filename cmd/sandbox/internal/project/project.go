// Package project reads a project's configuration and finds its mods.
package project

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// The names that make a folder a project or a mod.
const (
	configFile   = "config.toml"
	manifestFile = "mod.toml"
	initFile     = "init.lua"
	modsFolder   = "mods"
)

// A Project is everything that one run needs from the disk.
type Project struct {
	// Root is the folder that file names are relative to. It is relative if Load's path was.
	Root string
	// Script is the file's name within Root when a single file runs, and otherwise empty.
	Script string
	Config Config
	// Mods are in load order.
	Mods []Mod
}

// Load reads a project folder, one mod's folder or one Lua file, and applies sets, each a
// "key=value". Every error is an *Error.
func Load(path string, sets []string) (*Project, error) {
	plan, err := planFor(filepath.Clean(path))
	if err != nil {
		return nil, err
	}
	return plan.load(sets)
}

// Defaults is a project in the folder root that has no configuration file and no mods.
func Defaults(root string, sets []string) (*Project, error) {
	return layout{root: filepath.Clean(root)}.load(sets)
}

// Close releases the mods' folders. Their Files stop working.
func (p *Project) Close() error {
	var errs []error
	for _, mod := range p.Mods {
		errs = append(errs, mod.folder.Close())
	}
	return errors.Join(errs...)
}

// A layout says where the parts of a run are. Folders are relative to root.
type layout struct {
	root, script string
	configured   bool   // root has a config.toml
	shelf        string // the folder that holds the mods, if any
	only         string // the one mod to run, if any
}

func planFor(path string) (layout, error) {
	info, err := os.Stat(path)
	if err != nil {
		return layout{}, fileError(path, err)
	}
	if !info.IsDir() {
		if !strings.EqualFold(filepath.Ext(path), ".lua") {
			return layout{}, &Error{File: path, Message: "not a Lua file; give a project's folder, a mod's folder or a .lua file"}
		}
		return layout{root: filepath.Dir(path), script: filepath.Base(path)}, nil
	}
	if root := projectOfMod(path); root != "" {
		return layout{root: root, configured: true, shelf: modsFolder, only: modsFolder + "/" + folderName(path)}, nil
	}
	configured := exists(path, configFile)
	switch {
	case configured && exists(path, modsFolder):
		return layout{root: path, configured: true, shelf: modsFolder}, nil
	case exists(path, initFile) || exists(path, manifestFile):
		return layout{root: path, configured: configured, shelf: "..", only: "."}, nil
	case configured:
		return layout{root: path, configured: true}, nil
	}
	return layout{}, &Error{File: path, Message: "this folder is neither a project (it has no config.toml) nor a mod (it has no init.lua)"}
}

func (l layout) load(sets []string) (*Project, error) {
	choices, err := l.readChoices(sets)
	if err != nil {
		return nil, err
	}
	mods, err := readCatalog(l)
	if err != nil {
		return nil, err
	}
	ordered, err := mods.loadOrder(choices)
	if err != nil {
		return nil, err
	}
	if err := mods.configure(choices.modTables); err != nil {
		return nil, err
	}
	p := &Project{Root: l.root, Script: l.script, Config: choices.config}
	p.Config.Game.Mods = []string{}
	for _, m := range ordered {
		mod, err := m.open()
		if err != nil {
			_ = p.Close() // err is the one that matters
			return nil, err
		}
		p.Mods = append(p.Mods, mod)
		p.Config.Game.Mods = append(p.Config.Game.Mods, mod.Name)
	}
	return p, nil
}

func (l layout) readChoices(sets []string) (*choices, error) {
	c := &choices{config: DefaultConfig()}
	if l.configured {
		src, err := readSource(filepath.Join(l.root, configFile))
		if err != nil {
			return nil, err
		}
		if err := c.apply(src); err != nil {
			return nil, err
		}
		if l.only != "" {
			c.modList = nil // the folder that was named takes the place of the file's list
		}
	}
	for _, set := range sets {
		src, err := parseSet(set)
		if err != nil {
			return nil, err
		}
		if err := c.apply(src); err != nil {
			return nil, err
		}
	}
	return c, nil
}
