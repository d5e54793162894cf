// Package project reads a project's configuration and finds its mods.
package project

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"sandbox/internal/saves"
)

// The names that make a folder a project or a mod.
const (
	configFile   = "config.toml"
	manifestFile = "mod.toml"
	initFile     = "init.lua"
	modsFolder   = "mods"
)

// A Project is everything that one run needs to read.
type Project struct {
	// Root is the folder that file names are relative to. It is relative if Load's path was.
	Root string
	// Files has what is under Root. Neither ".." nor a symbolic link leads out of it.
	Files fs.FS
	// OnDisk is set if Root is a folder of the system, whose files may change.
	OnDisk bool
	// Script is the file's name within Root when a single file runs, and otherwise empty.
	Script string
	Config Config
	// Mods are in load order.
	Mods []Mod
	// Saved is what the game has saved when a run starts. Load leaves it empty.
	Saved saves.Snapshot

	archive io.Closer
}

// Load reads a project's folder, one mod's folder, a zip of either or one Lua file, and applies
// sets, each a "key=value". Every error is an *Error.
func Load(path string, sets []string) (*Project, error) {
	path = filepath.Clean(path)
	info, err := os.Stat(path)
	if err != nil {
		return nil, fileError(path, err)
	}
	if !info.IsDir() && isArchive(path) {
		return loadArchive(path, sets)
	}
	l, err := layoutAt(path, info)
	if err != nil {
		return nil, err
	}
	return l.load(sets)
}

// Defaults is a project in the folder root that has no configuration file and no mods.
func Defaults(root string, sets []string) (*Project, error) {
	return layout{root: onDisk(filepath.Clean(root))}.load(sets)
}

// Close releases the project's folders. Its Files and those of its mods stop working.
func (p *Project) Close() error {
	errs := []error{closeFiles(p.Files)}
	for _, mod := range p.Mods {
		errs = append(errs, closeFiles(mod.Files))
	}
	if p.archive != nil {
		errs = append(errs, p.archive.Close())
	}
	return errors.Join(errs...)
}
