package project

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
)

const loveMainFile = "main.lua"

// loveInstructions is the default of limits.instructions for a LÖVE game. Its whole frame is one callback,
// and it was written for a compiler that is much faster than an interpreter.
const loveInstructions = 500_000_000

// LoveMod is the name of the one mod that a LÖVE game is.
const LoveMod = "game"

// IsLove reports whether the project is a game written for LÖVE.
func (p *Project) IsLove() bool { return len(p.Mods) == 1 && p.Mods[0].Love }

func (p *Project) addLoveGame(root folder) error {
	files, err := root.confine(".")
	if err != nil {
		return fileError(p.Root, err)
	}
	p.Mods = []Mod{{Name: LoveMod, Dir: ".", Files: files, Love: true}}
	return nil
}

// namesLove reports whether a folder above a spec is a LÖVE game. A plain Lua program may have a main.lua
// too, and its specs must not boot it.
func namesLove(dir string) bool {
	if exists(dir, initFile) || exists(dir, modsFolder) || !exists(dir, loveMainFile) {
		return false
	}
	return slices.ContainsFunc([]string{loveMainFile, "conf.lua"}, func(name string) bool {
		text, _ := os.ReadFile(filepath.Join(dir, name)) // a file that cannot be read names nothing
		return bytes.Contains(text, []byte("love."))
	})
}
