package project

import (
	"os"
	"path/filepath"
)

// A Place is what encloses a file. Each field is a folder, or empty when there is none.
type Place struct {
	// Project has a config.toml, or is a LÖVE game.
	Project string
	// Mod has a mod.toml, or is in Project's mods folder.
	Mod string
	// Library is the nearest folder with an init.lua, when there is no project and no mod.
	Library string
}

// Locate finds what encloses a file or folder. The search goes up no further than the top of a
// Git repository. The folders are relative if path is.
func Locate(path string) (Place, error) {
	info, err := os.Stat(path)
	if err != nil {
		return Place{}, fileError(path, err)
	}
	dir := filepath.Clean(path)
	if !info.IsDir() {
		dir = filepath.Dir(dir)
	}
	var library string
	for ; ; dir = filepath.Join(dir, "..") {
		if root := projectOfMod(dir); root != "" {
			return Place{Project: root, Mod: dir}, nil
		}
		configured := exists(dir, configFile)
		switch {
		case configured && exists(dir, modsFolder):
			return Place{Project: dir}, nil
		case exists(dir, manifestFile), configured && exists(dir, initFile):
			return Place{Mod: dir}, nil
		case configured, namesLove(dir):
			return Place{Project: dir}, nil
		case library == "" && exists(dir, initFile):
			library = dir
		}
		if abs, err := filepath.Abs(dir); err != nil || abs == filepath.Dir(abs) || exists(dir, ".git") {
			return Place{Library: library}, nil
		}
	}
}

// IsInMods reports whether a file, which need not exist, is inside one of a project's mods.
func IsInMods(file string) bool {
	place, _ := Locate(filepath.Dir(file)) // a folder that does not exist is in none
	return place.Project != "" && place.Mod != ""
}

// projectOfMod returns the project in whose mods folder dir is, or "".
func projectOfMod(dir string) string {
	root := filepath.Join(dir, "..", "..")
	if folderName(filepath.Join(dir, "..")) == modsFolder && exists(root, configFile) {
		return root
	}
	return ""
}

// folderName is the last part of dir, even when that is written "." or "..".
func folderName(dir string) string {
	if abs, err := filepath.Abs(dir); err == nil {
		dir = abs
	}
	return filepath.Base(dir)
}

func exists(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}
