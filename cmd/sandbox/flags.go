package main

import (
	"strconv"

	"sandbox/cmd/sandbox/internal/project"
)

// settingFlags change a project's configuration for one run.
type settingFlags struct {
	Seed *int64   `placeholder:"N" help:"Seed math.random, in place of game.seed."`
	Set  []string `placeholder:"KEY=VALUE" sep:"none" help:"Override a setting of config.toml, such as mod.killcam.leaky=true. Repeatable."`
}

func (f settingFlags) settings() []string {
	if f.Seed == nil {
		return f.Set
	}
	return append(f.Set[:len(f.Set):len(f.Set)], "game.seed="+strconv.FormatInt(*f.Seed, 10))
}

// projectFlags say what to run.
type projectFlags struct {
	Path string `arg:"" optional:"" default:"." help:"A project's folder, a mod's folder or one Lua file."`
	settingFlags
}

func (f projectFlags) target() string { return f.Path }

func (f projectFlags) load() (*project.Project, error) { return project.Load(f.Path, f.settings()) }
