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

// ReloadSaved reloads the scripts and assets that have been saved. Call it between frames.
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
	mayMend := false
	for _, file := range files {
		// An editor's own files, and a report that is written into the folder, mend nothing.
		mayMend = mayMend || world.AssetPath{File: file}.Kind() != "" || s.Engine.Loaded(file)
		if s.isConfiguration(file) {
			s.notify(file + " changed; F5 restarts with it")
		} else {
			s.reload(file)
		}
	}
	if mayMend {
		for _, file := range failed {
			s.reload(file)
		}
	}
}

// isConfiguration reports whether only a restart reads a file again.
func (r *Run) isConfiguration(file string) bool {
	return r.Project.Script == "" && (file == "config.toml" || slices.ContainsFunc(r.Project.Mods, func(mod project.Mod) bool {
		return file == path.Join(mod.Dir, "mod.toml") || mod.Love && file == path.Join(mod.Dir, "conf.lua")
	}))
}

func (s *Playtest) reload(file string) {
	if !s.Engine.Loaded(file) {
		return
	}
	what := "asset"
	if strings.EqualFold(path.Ext(file), ".lua") {
		what = "code"
	}
	s.Tape.Spoil("a reload")
	if err := s.Engine.Reload(file); err != nil {
		s.fail(file, "Not reloaded; the old "+what+" goes on", err)
		return
	}
	s.Problems = slices.DeleteFunc(s.Problems, func(p Problem) bool { return p.Passing || p.file == file || p.file == restartKey })
	s.notify("Reloaded " + file)
	s.Log.Add(Printed, "Reloaded "+file)
}
