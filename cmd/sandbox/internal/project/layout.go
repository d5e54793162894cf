package project

import (
	"os"
	"path/filepath"
	"strings"
)

// A layout says where the parts of a run are. Its names are relative to root.
type layout struct {
	root       folder
	script     string // the single file to run, if any
	configured bool   // root has a config.toml
	modsDir    string // the folder that holds the mods, if any
	only       string // the one mod to run, if any
	love       bool   // root is a LÖVE game
}

// layoutAt says what a path on the disk is, given what is around it.
func layoutAt(path string, info os.FileInfo) (layout, error) {
	if !info.IsDir() {
		if !strings.EqualFold(filepath.Ext(path), ".lua") {
			return layout{}, &Error{File: path, Message: "not a Lua file; give a project's folder, a mod's folder, a LÖVE game or a .lua file"}
		}
		return layout{root: onDisk(filepath.Dir(path)), script: filepath.Base(path)}, nil
	}
	if root := projectOfMod(path); root != "" {
		return layout{root: onDisk(root), configured: true, modsDir: modsFolder, only: modsFolder + "/" + folderName(path)}, nil
	}
	return layoutOf(onDisk(path))
}

// layoutOf says what a folder is, by what is in it.
func layoutOf(root folder) (layout, error) {
	configured := root.has(configFile)
	switch {
	case configured && root.has(modsFolder):
		return layout{root: root, configured: true, modsDir: modsFolder}, nil
	case root.has(initFile) || root.has(manifestFile):
		return layout{root: root, configured: configured, modsDir: "..", only: "."}, nil
	case root.has(loveMainFile) && !root.has(modsFolder):
		return layout{root: root, configured: configured, love: true}, nil
	case configured:
		return layout{root: root, configured: true}, nil
	}
	return layout{}, &Error{File: root.path, Message: "this folder is neither a project (it has no config.toml) nor a mod (it has no init.lua) nor a LÖVE game (it has no main.lua)"}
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
	p := &Project{Root: l.root.path, Script: l.script, Config: choices.config}
	_, p.OnDisk = l.root.FS.(disk)
	if p.Files, err = l.root.confine("."); err != nil {
		return nil, fileError(p.Root, err)
	}
	p.Config.Game.Mods = []string{}
	if l.love {
		return p, p.addLoveGame(l.root)
	}
	for _, m := range ordered {
		mod, err := m.open(l.root)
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
	if l.love {
		c.config.Limits.Instructions = loveInstructions
	}
	if l.configured {
		src, err := readSource(l.root, configFile)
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
