// Package specs finds spec files and runs each spec in a game of its own, on all cores.
package specs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/internal/saves"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

// Options say which specs to run, and how.
type Options struct {
	Paths []string
	// Settings override config.toml, each as "key=value".
	Settings []string
	Selection
	Shuffle, Strict bool
	// Snapshots is the folder for gc.snapshot.
	Snapshots string
	// Saves, if not empty, has the saves that each spec starts from.
	Saves saves.Folder
	// Project, if not empty, is the whole path of a project. The specs of other projects inside it are left out.
	Project string
	// Through, if not nil, gives the project to run in place of each one that is on disk.
	Through func(*project.Project) *project.Project
}

// ErrNone is what the error is when there is no spec to run.
var ErrNone = errors.New("no specs found")

// A Result is what came of running specs.
type Result struct {
	Suite report.Suite
	// Root is the folder that the suite's file names are relative to.
	Root string
	// Broken is the first error that kept a file or a describe from being read. Each is also a
	// failed spec of the suite.
	Broken error
}

// A job is a spec to run, a block to list, or a block that could not be listed.
type job struct {
	home   *home
	file   *scripting.SpecFile
	spec   scripting.Spec
	broken error
	// selection is that of its file.
	selection *Selection
}

// Run runs the specs. It fails only if none could run. If the context ends, the result has the specs
// that have run, and those that were running as pending.
func Run(ctx context.Context, options Options) (result *Result, err error) {
	start := time.Now()
	// Little outlives a spec, so Go would collect every few specs. These bytes space that out, and
	// take no real memory, since they are never touched.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	homes := &homes{settings: options.Settings, byFolder: map[string]*home{}}
	defer func() { err = errors.Join(err, homes.close()) }()
	jobs, err := options.files(homes)
	if err != nil {
		return nil, err
	}
	if jobs = list(ctx, jobs); ctx.Err() != nil {
		return &Result{Suite: report.Suite{Interrupted: true, Seconds: time.Since(start).Seconds()}}, nil
	}
	if jobs, err = choose(jobs); err != nil {
		return nil, err
	}
	first := jobs[0].home
	result = &Result{Root: first.Root, Suite: report.Suite{Seed: first.Config.Game.Seed, Shuffled: options.Shuffle}}
	if i := slices.IndexFunc(jobs, func(j job) bool { return j.broken != nil }); i >= 0 {
		result.Broken = jobs[i].broken
	}
	if options.Shuffle {
		jobs = shuffled(jobs, result.Suite.Seed)
	}
	result.Suite.Specs = inParallel(ctx, jobs, job.run, job.unfinished)
	result.Suite.Interrupted = ctx.Err() != nil
	if slices.ContainsFunc(jobs, func(j job) bool { return j.home.root != first.root }) {
		result.Root = "."
		for i, j := range jobs[:len(result.Suite.Specs)] {
			result.Suite.Specs[i].Rebase(filepath.ToSlash(j.home.Root))
		}
	}
	result.Suite.Seconds = time.Since(start).Seconds()
	return result, nil
}

// files returns a job for each spec file.
func (o Options) files(homes *homes) ([]job, error) {
	files, err := find(orHere(o.Paths))
	if err != nil {
		return nil, err
	}
	files = slices.DeleteFunc(files, func(f found) bool {
		if o.Project == "" {
			return false
		}
		place, err := project.Locate(f.file)
		return err == nil && place.Project != "" && place.Project != o.Project
	})
	cache := &scripting.Cache{}
	jobs := make([]job, len(files))
	for i, f := range files {
		home, err := homes.of(f)
		if err != nil {
			return nil, err
		}
		if o.Saves != "" && home.Saved == nil {
			if err := launch.ReadSaves(home.Project, o.Saves); err != nil {
				return nil, err
			}
		}
		name, _ := within(home.root, f.file)
		p := home.Project
		if o.Through != nil {
			p = o.Through(p)
		}
		file := &scripting.SpecFile{
			Options: launch.Options(p, nil), Strict: o.Strict, Configure: home.configure,
			Files: p.Files, Folder: filepath.Base(home.root), Name: filepath.ToSlash(name),
		}
		file.Options.Cache, file.Options.Snapshots = cache, o.Snapshots
		jobs[i] = job{home: home, file: file, selection: new(f.task.under(o.Selection))}
	}
	return jobs, nil
}

// list replaces each block with what it declares, a level at a time, until none is left.
func list(ctx context.Context, jobs []job) []job {
	for ctx.Err() == nil && slices.ContainsFunc(jobs, job.isUnlisted) {
		jobs = slices.Concat(inParallel(ctx, jobs, job.list, func(job) []job { return nil })...)
	}
	return jobs
}

func (j job) isUnlisted() bool { return j.spec.IsBlock() && j.broken == nil }

func (j job) list() []job {
	if !j.isUnlisted() {
		return []job{j}
	}
	specs, err := j.file.List(j.spec)
	if j.broken = err; err != nil {
		return []job{j}
	}
	jobs := make([]job, len(specs))
	for i, spec := range specs {
		jobs[i] = job{home: j.home, file: j.file, spec: spec, selection: j.selection}
	}
	return jobs
}

// choose keeps a broken block whatever the selection, since it may hold specs that are wanted.
func choose(jobs []job) ([]job, error) {
	if len(jobs) == 0 {
		return nil, fmt.Errorf("%w: the spec files have no it", ErrNone)
	}
	jobs = slices.DeleteFunc(jobs, func(j job) bool { return j.broken == nil && !j.selection.chooses(j.spec) })
	if len(jobs) == 0 {
		return nil, fmt.Errorf("%w: the filters and tags leave none", ErrNone)
	}
	return jobs, nil
}

func (j job) run() report.Spec {
	if j.broken == nil {
		return j.file.Run(j.spec)
	}
	failure := report.Failure{Message: j.broken.Error()}
	if script, ok := errors.AsType[*scripting.Error](j.broken); ok {
		failure = script.AsFailure()
	}
	return report.Spec{
		Name: cmp.Or(j.spec.Name, j.file.Name), Status: report.Failed, Failures: []report.Failure{failure},
		Site: report.Location{File: cmp.Or(j.spec.Site.File, j.file.Name), Line: j.spec.Site.Line},
	}
}

func (j job) unfinished() report.Spec {
	return report.Spec{Name: j.spec.Name, Site: j.spec.Site, Status: report.Pending, Output: "interrupted while this spec was running\n"}
}
