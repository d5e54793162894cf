// Package spec lists and runs specs, which are written with busted's words.
package spec

import (
	"context"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"sandbox/internal/rerun"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/calls"
	"sandbox/scripting/internal/engine"
	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/pattern"
	"sandbox/scripting/internal/options"
	"sandbox/scripting/internal/source"
)

// A SpecFile is a file of busted specs. Every call on it starts a new engine, so calls may run
// side by side.
type SpecFile struct {
	// Options are for each engine. Their Output is not used: a spec's result has what it printed.
	Options options.Options
	// Files is the project's folder, Folder that folder's own name, and Name the file within it.
	Files        fs.FS
	Folder, Name string
	// Configure checks a call of configure_mod, and returns a mod's settings with the changes made.
	Configure func(mod string, settings, changes map[string]any) (map[string]any, error)
	// Strict makes a warning fail a spec.
	Strict bool
}

// A Spec is an `it`, or a block that holds more specs. The zero Spec is the block of a whole file.
type Spec struct {
	// Name is the descriptions of the enclosing blocks and its own, joined by spaces.
	Name string
	Site report.Location

	kind specKind
	// path leads to it from the top of the file.
	path []declaration
	// settings has those of the mods that configure_mod has changed.
	settings map[string]map[string]any
}

type specKind uint8

const (
	specBlock specKind = iota
	specExample
	specPending
)

// A declaration identifies a call of describe or it from one run of its file to the next.
type declaration struct {
	file string
	line int
	// repeat counts the block's earlier declarations on the same line, as in a loop.
	repeat int
}

// IsBlock reports whether the spec is for [SpecFile.List] and not for [SpecFile.Run].
func (s Spec) IsBlock() bool { return s.kind == specBlock }

// Matches reports whether the spec's name contains filter, as plain text or as a Lua pattern.
func (s Spec) Matches(filter string) bool {
	if strings.Contains(s.Name, filter) {
		return true
	}
	found, err := new(pattern.Matcher).Find(pattern.Compile(filter), s.Name, 0, unmetered{})
	return found && err == nil
}

type unmetered struct{}

func (unmetered) Spend(int) {}

// List runs a block's body and returns what it declares. If a script stops that, the error is an *Error.
func (f *SpecFile) List(block Spec) ([]Spec, error) {
	// The mods must have loaded before the body runs, and only the body tells their settings. So
	// it runs again until it asks for the settings that it ran with.
	const mostAttempts = 20
	for range mostAttempts {
		r, err := f.start(block)
		if err != nil {
			return nil, err
		}
		specs, failure := r.list()
		if reflect.DeepEqual(r.settings, block.settings) {
			if failure != nil {
				return nil, failure
			}
			return specs, nil
		}
		block.settings = r.settings
	}
	return nil, &calls.Error{Message: "configure_mod asks for different settings each time that " + f.Name + " runs", Site: block.Site}
}

// Run runs one spec with its hooks in a new game, and ends that as any run.
func (f *SpecFile) Run(spec Spec) (result report.Spec) {
	result = report.Spec{Name: spec.Name, Site: spec.Site, Status: report.Pending}
	if spec.kind == specPending {
		return result
	}
	start := time.Now()
	defer func() { result.Seconds = time.Since(start).Seconds() }()
	r, err := f.start(spec)
	if err != nil {
		result.Status, result.Failures = report.Failed, []report.Failure{{Message: err.Error()}}
		return result
	}
	recording := rerun.Record(r.engine.Game, rerun.NoSoak())
	r.play()
	r.engine.End()
	run := recording.Settle(context.Background(), f.recipe(spec), nil).Report
	switch {
	case r.pending && r.failures == nil:
		result.Output = r.output.String()
		return result
	case r.failures == nil:
		r.failures = r.meetExpectations(run)
	default:
		r.meetExpectations(run) // a spec that stopped early cannot be expected to have met them
	}
	result.Status, result.Run, result.Output = report.Passed, *run, r.output.String()
	for _, failure := range r.failures {
		// A use after destroy stops the spec with an error, but its finding says it all.
		if !slices.ContainsFunc(run.Findings, func(f report.Finding) bool { return !f.Allowed && f.Message == failure.Message }) {
			result.Failures = append(result.Failures, failure.AsFailure())
		}
	}
	if r.failures != nil || run.Failed(f.Strict) {
		result.Status = report.Failed
	}
	return result
}

// recipe returns the way to run a spec again.
func (f *SpecFile) recipe(spec Spec) rerun.Recipe {
	return func(setup rerun.Setup) error {
		again := *f
		again.Options.Snapshots, again.Options.Trace = "", setup.Trace
		r, err := again.start(spec)
		if err != nil {
			return err
		}
		setup.Attach(r.engine.Game)
		r.play()
		return nil
	}
}

func (f *SpecFile) start(spec Spec) (*runner, error) {
	r := &runner{file: f, spec: spec, settings: maps.Clone(spec.settings)}
	options := f.Options
	options.Output, options.Mods = &r.output, slices.Clone(options.Mods)
	for i, mod := range options.Mods {
		if settings, changed := spec.settings[mod.Name]; changed {
			options.Mods[i].Settings = settings
		}
	}
	var err error
	if r.engine, err = engine.New(options); err != nil {
		return nil, err
	}
	return r, r.open()
}

// UsesEngine reports whether a Lua file names any of the engine's globals, as a mod's init.lua
// does and a plain library's does not.
func UsesEngine(options options.Options, files fs.FS, name string) bool {
	e, err := engine.New(options)
	if err != nil {
		return false
	}
	text, err := source.ReadAtMost(files, name, int64(options.Limits.SourceSize)+1)
	if err != nil {
		return false
	}
	chunk, err := compile.Compile(name, text, e.Compiler.Limits)
	return err == nil && (!e.IsLibrary(name, chunk) || slices.Contains(chunk.Globals, "mod"))
}
