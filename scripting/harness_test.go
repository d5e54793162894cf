package scripting_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"sandbox/scripting"
	"sandbox/world"
)

// A rig is an engine with one mod, "demo", whose files a test can change.
type rig struct {
	*scripting.Engine
	t      testing.TB
	files  fstest.MapFS
	output *strings.Builder
}

func defaultOptions() scripting.Options {
	return scripting.Options{
		Game: world.Config{
			TickRate: 60, Grace: 5, MaxObjects: 2_000_000,
			GC: world.GCConfig{Interval: 1, EliminateGarbage: true, Slice: 20000},
		},
		Limits: scripting.Limits{
			Instructions: 50e6, DriverInstructions: 200e6, Memory: 1 << 30, StringSize: 64 << 20, AssetSize: 256 << 20,
			CallDepth: 7000, CoroutineDepth: 200, EventDepth: 200, SourceSize: 4 << 20, SourceNesting: 200, ImageSize: 8192,
		},
	}
}

// newRig loads the files, given as pairs of name and text.
func newRig(t testing.TB, options scripting.Options, files ...string) *rig {
	t.Helper()
	r := &rig{t: t, files: fstest.MapFS{}, output: &strings.Builder{}}
	for i := 0; i < len(files); i += 2 {
		r.files[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	options.Output, options.Mods = r.output, []scripting.Mod{{Name: "demo", Dir: "mods/demo", Files: r.files}}
	var err error
	if r.Engine, err = scripting.New(options); err == nil {
		err = r.LoadMods()
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func (r *rig) step(frames int) {
	for range frames {
		r.Game().Step()
	}
}

// expect checks what a line of the console gives.
func (r *rig) expect(line, want string) {
	r.t.Helper()
	got, err := r.Eval(line)
	if err != nil {
		got = "error: " + err.Error()
	}
	if got != want {
		r.t.Errorf("%s\n got: %s\nwant: %s", line, got, want)
	}
}

// endClean ends the run and checks that it found nothing.
func (r *rig) endClean() {
	r.t.Helper()
	report := r.End()
	for _, f := range append(report.Findings, report.Warnings...) {
		r.t.Errorf("%s:%d: %s: %s", f.Site.File, f.Site.Line, f.Kind, f.Message)
	}
}
