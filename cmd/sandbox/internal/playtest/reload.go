package playtest

import (
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/watch"
	"sandbox/world"
)

// watch goes on without hot reload if the system has no watches to spare.
func (r *Run) watch() {
	watcher, err := watch.New()
	if err == nil {
		r.watcher = watcher
		p := r.Project
		if p.Script != "" {
			err = watcher.AddTree(p.Root, ".")
		} else {
			err = watcher.Add(p.Root, ".") // for config.toml
		}
		for _, mod := range p.Mods {
			err = errors.Join(err, watcher.AddTree(filepath.Join(p.Root, filepath.FromSlash(mod.Dir)), mod.Dir))
		}
	}
	r.noteUnwatched(err)
}

func (r *Run) noteUnwatched(err error) {
	if err != nil {
		r.addProblem(Problem{Title: "Some files will not reload when saved", Err: err, Passing: true})
	}
}

// ReloadSaved reloads the scripts that have been saved. Call it between frames.
func (s *Playtest) ReloadSaved(now time.Time) {
	if s.watcher == nil {
		return
	}
	files, err := s.watcher.Saved(now)
	s.noteUnwatched(err)
	// A file that failed may have lacked only what has just been saved, such as a module.
	var failed []string
	for _, p := range s.Problems {
		if p.file != "" && p.file != restartKey && !slices.Contains(files, p.file) {
			failed = append(failed, p.file)
		}
	}
	savedScript := false
	for _, file := range files {
		if strings.EqualFold(path.Ext(file), ".lua") {
			savedScript = true
			s.reload(file)
		} else if s.uses(file) {
			s.notify(file + " changed; F5 restarts with it")
		}
	}
	if savedScript {
		for _, file := range failed {
			s.reload(file)
		}
	}
}

// uses reports whether a file is configuration or a loaded asset, which only a restart reads again.
func (r *Run) uses(file string) bool {
	isLoaded := func(mod, name string) bool { return r.Game().Assets.Find(world.AssetPath{Mod: mod, File: name}) != nil }
	if r.Project.Script != "" {
		return isLoaded("", file)
	}
	return file == "config.toml" || slices.ContainsFunc(r.Project.Mods, func(mod project.Mod) bool {
		name, inside := strings.CutPrefix(file, mod.Dir+"/")
		return (inside || mod.Dir == ".") && (name == "mod.toml" || isLoaded(mod.Name, name))
	})
}

func (s *Playtest) reload(file string) {
	if !s.Engine.Loaded(file) {
		return
	}
	s.Tape.Spoil("a reload")
	if err := s.Engine.Reload(file); err != nil {
		s.fail(file, "Not reloaded; the old code goes on", err)
		return
	}
	s.Problems = slices.DeleteFunc(s.Problems, func(p Problem) bool { return p.Passing || p.file == file || p.file == restartKey })
	s.notify("Reloaded " + file)
	s.Log.Add(Printed, "Reloaded "+file)
}
