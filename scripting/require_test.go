package scripting_test

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"sandbox/internal/spelling"
	"sandbox/scripting"
)

// caseless is a disk that ignores case, as those of Windows and macOS do.
type caseless struct{ files fstest.MapFS }

func (c caseless) Open(name string) (fs.File, error) {
	return c.files.Open(cmp.Or(spelling.OfFile(c.files, name), name))
}

func TestOneFileIsOneModuleOnADiskThatIgnoresCase(t *testing.T) {
	files := fstest.MapFS{
		"init.lua":      {Data: []byte("a = require('Lib.State')\nb = require('lib.state')\nc = assets.soft_class('LIB/state.lua'):load()")},
		"lib/state.lua": {Data: []byte(`runs = (runs or 0) + 1 return Object:extend("State", { speed = 1 })`)},
	}
	options := defaultOptions()
	options.Reloadable, options.Mods = true, []scripting.Mod{{Name: "demo", Dir: "mods/demo", Files: caseless{files}}}
	engine, err := scripting.New(options)
	if err == nil {
		err = engine.LoadMods()
	}
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{Engine: engine, t: t, files: files}
	r.expect(`local m = mods.demo return m.runs, m.a == m.b, m.b == m.c`, "1  true  true")
	r.mustEdit("lib/state.lua", "speed = 1", "speed = 2")
	r.expect(`mods.demo.a.speed`, "2")
	var got []string
	for _, w := range r.End().Warnings {
		got = append(got, fmt.Sprint(w.Kind, " ", w.Site.Line, " ", w.Message))
	}
	want := "misspelt 1 mods/demo/lib/state.lua is asked for as mods/demo/Lib/State.lua, which Linux will not find"
	if len(got) != 2 || got[0] != want {
		t.Errorf("got %q", got)
	}
}

// failure returns the error, with its help, of a mod that cannot load.
func failure(t *testing.T, files fstest.MapFS) string {
	t.Helper()
	options := defaultOptions()
	options.Mods = []scripting.Mod{{Name: "demo", Dir: ".", Files: files}}
	engine, err := scripting.New(options)
	if err != nil {
		t.Fatal(err)
	}
	failed, ok := errors.AsType[*scripting.Error](engine.LoadMods())
	if !ok {
		t.Fatal("it loaded")
	}
	return failed.Error() + "|" + failed.Help
}

func TestHintsNeverLeadToAnotherMeaning(t *testing.T) {
	for script, want := range map[string]string{
		`gfx.get_line_widht()`:              "|Did you mean `gfx.get_line_width`?",
		`local g = gfx g.setColor(1, 1, 1)`: "|Did you mean `gfx.set_color`?",
		`save.write("a", 1)`:                "`local save = require(\"sandbox.save\")` at the top of the file.",
		`require("sandbox.svae")`:           `did you mean "sandbox.save"?|`,
		`require("State")`:                  `did you mean "state"? Case matters in the names of files|`,
		`input.releases("a")`:               "|",
		`local enemy = {} enemy.prnit()`:    "|",
		`game:open(Level):get_time_scale()`: "|",
		`Object:new():destroyed()`:          "|",
		`actor:destroy()`:                   "|",
	} {
		if got := failure(t, fstest.MapFS{"init.lua": {Data: []byte(script)}, "state.lua": {}}); !strings.HasSuffix(got, want) {
			t.Errorf("%s\n got: %s\nwant: ...%s", script, got, want)
		}
	}
}

func TestUTF16IsNamedAsTheCause(t *testing.T) {
	for _, text := range []string{"\xff\xfex\x00=\x001\x00", "\xfe\xff\x00x\x00=\x001", "x\x00=\x001\x00", "\x00x\x00=\x001"} {
		for _, script := range []string{`require("wide")`, `assets.soft_class("wide.lua"):load()`} {
			got := failure(t, fstest.MapFS{"init.lua": {Data: []byte(script)}, "wide.lua": {Data: []byte(text)}})
			if !strings.Contains(got, "wide.lua:1: the file is saved as UTF-16; save it as UTF-8") {
				t.Errorf("%q: %s", text, got)
			}
		}
	}
}

func TestAClassNamedGameHasStableFingerprints(t *testing.T) {
	fingerprints := map[string]bool{}
	for others := range 3 {
		r := newRig(t, defaultOptions(), "init.lua", fmt.Sprintf(`
local Game, Yard = Actor:extend("Game"), Level:extend("Yard")
function Yard:begin_play()
for _ = 1, %d do self:spawn(Game) end
local holder = self:spawn(Game)
holder.target = self:spawn(Actor)
holder.target:destroy()
end
game:open(Yard)`, others))
		r.step(400)
		for _, f := range r.End().Findings {
			fingerprints[f.Fingerprint] = true
		}
	}
	if len(fingerprints) != 1 {
		t.Errorf("got %v", fingerprints)
	}
}
