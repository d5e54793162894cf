package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/lifetime/report"
)

// twoMods is a project in which mod "radar" holds an enemy of mod "base" across travel.
func twoMods() map[string]string {
	return map[string]string{
		"config.toml": "",
		"mods/base/init.lua": `local Field = Level:extend("Field")
function Field:begin_play()
  self:spawn(require("units.enemy"), { name = "grunt" .. math.random(1000) })
  self:after(2, function() game:open(Level:extend("Menu")) end)
end
game:open(Field)
secret = "base's own"
return { version = 3 }
`,
		"mods/base/units/enemy.lua": `return Actor:extend("Enemy")`,
		"mods/radar/mod.toml":       "depends = [\"base\"]\n[settings]\nleaky = true\n",
		"mods/radar/init.lua": `assert(secret == nil and require("base").version == 3 and game.world == nil)
game:on("actor_spawned", function(actor)
  assert(actor:is_a(require("base.units.enemy")))
  blip = mod.settings.leaky and actor or ref.weak(actor)
end)
`,
	}
}

func TestALeakAcrossModsNamesBoth(t *testing.T) {
	r, got := checkJSON(t, writeFiles(t, twoMods()))
	if got.status != 1 || len(r.Findings) != 1 {
		t.Fatal(got)
	}
	f := r.Findings[0]
	want := report.Finding{
		Kind: report.WorldLeak, Class: "Enemy", Count: 1, Frame: 120, Blocks: []string{"Field"}, HeldBy: "radar", MadeBy: "base",
		Site:    report.Location{File: "mods/radar/init.lua", Line: 4, Source: "  blip = mod.settings.leaky and actor or ref.weak(actor)"},
		Created: &report.Event{File: "mods/base/init.lua", Line: 3, Reason: "spawned"},
		Died:    &report.Event{File: "mods/base/init.lua", Line: 4, Frame: 120, Reason: "travel"},
		Path: []report.Step{{
			Holder: "globals of radar", Via: "global", Name: "blip", Target: `Enemy "` + f.Object + `"`,
			File: "mods/radar/init.lua", Line: 4, Cut: true,
		}},
		Retained: report.Retained{Objects: 3, Bytes: f.Retained.Bytes},
		Object:   f.Object, Fingerprint: f.Fingerprint, Message: f.Message, Help: f.Help, Onward: f.Onward,
		LongFingerprint: f.LongFingerprint, History: f.History, Callers: f.Callers,
	}
	if diff := cmp.Diff(want, f); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if r.Frames != 600 || r.Worlds[0].Status != report.Leaked || r.Worlds[1].Status != report.TornDown {
		t.Errorf("%d frames, worlds %v", r.Frames, r.Worlds)
	}
}

func TestExitStatuses(t *testing.T) {
	folder := writeFiles(t, twoMods())
	r, _ := checkJSON(t, folder)
	for _, c := range []struct {
		status int
		says   string
		args   []string
	}{
		{0, "clean teardown", []string{"check", "--set", "mod.radar.leaky=false"}},
		{0, "clean teardown", []string{"check", "mods/base"}},
		{1, `world "Field" failed to tear down`, []string{"check"}},
		{0, "allowed", []string{"check", "--set", `report.allow=["` + r.Findings[0].Fingerprint + `"]`}},
		{0, "held-at-quit", []string{"check", "--frames", "10"}},
		{1, "held-at-quit", []string{"check", "--frames", "10", "--strict"}},
		{2, `did you mean "leaky"`, []string{"check", "--set", "mod.radar.leeky=false"}},
		{2, "--frames", []string{"check", "--frames=-1"}},
		{2, "--format", []string{"check", "--format", "yaml"}},
		{2, "absent", []string{"check", "absent"}},
		{2, "absent/report.txt cannot be written: no such", []string{"check", "--output", "absent/report.txt"}},
		{2, "held-at-quit", []string{"check", "--frames", "10", "--output", "absent/report.txt"}},
		{0, `"version": 1`, []string{"check", "--frames", "10", "--format", "json", "--output", "-"}},
		{2, "may be overwritten", []string{"check", "--output", "config.toml"}},
		{2, "may be overwritten", []string{"check", "--snapshot", "mods/radar/init.lua"}},
		{2, "check", []string{"chekc"}},
		{0, "Usage: sandbox", []string{"--help"}},
		{0, "--frames", []string{"check", "--help"}},
		{0, "sandbox 0.", []string{"--version"}},
	} {
		if got := sandbox(t, folder, c.args...); got.status != c.status || !strings.Contains(got.stdout+got.stderr, c.says) {
			t.Errorf("%v: want status %d and %q, got %s", c.args, c.status, c.says, got)
		}
	}
}

func TestAnErrorWhileLoadingNamesFileLineAndCause(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"mods/base/init.lua", "local x = 1\nif x then\n", "mods/base/init.lua:3: 'end' expected (to close 'if' at line 2)"},
		{"mods/base/init.lua", "\nActor:extnd('A')", "mods/base/init.lua:2: attempt to call method 'extnd'"},
		{"mods/base/init.lua", "require('radar')", `mods/base/init.lua:1: module 'radar' not found: add "radar" to depends in mods/base/mod.toml`},
		{"mods/base/init.lua", "require('base')", "mods/base/init.lua:1: modules require each other: init -> init"},
		{"mods/base/init.lua", "game:open(Level):spawn(Actor)", "mods/base/init.lua:1: this world is not in play yet"},
		{"mods/base/init.lua", "game:step()", "mods/base/init.lua:1: only a driver may call game:step"},
		{"mods/base/init.lua", "error({})", "mods/base/init.lua:1: "},
		{"mods/base/init.lua", "error('\\27[2J')", "mods/base/init.lua:1: "},
		{"mods/base/mod.toml", `depends = ["radar"]`, "mod.toml:1: "},
	} {
		files := twoMods()
		files[c.file] = c.text
		got := sandbox(t, writeFiles(t, files), "check", "--format", "json")
		if got.status != 2 || got.stdout != "" || !strings.Contains(got.stderr, c.want) || strings.Contains(got.stderr, "\x1b") {
			t.Errorf("%q: want %q, got %s", c.text, c.want, got)
		}
	}
}

func TestTheReportDependsOnlyOnTheFilesAndTheSeed(t *testing.T) {
	plain := writeFiles(t, twoMods())
	saved := map[string]string{}
	for name, text := range twoMods() {
		saved["my gâme/"+name] = "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
	}
	elsewhere := filepath.Join(writeFiles(t, saved), "my gâme")
	for _, format := range []string{"text", "json", "junit", "sarif", "html"} {
		want := sandbox(t, plain, "check", "--format", format, "--seed", "7")
		if got := sandbox(t, elsewhere, "check", "--format", format, "--seed", "7"); got != want {
			t.Errorf("%s (-clean +saved on Windows):\n%s", format, cmp.Diff(want.String(), got.String()))
		}
		if other := sandbox(t, plain, "check", "--format", format, "--seed", "8"); other == want {
			t.Errorf("%s: the seed changes nothing", format)
		}
	}
}

func TestRequireStaysInsideItsMod(t *testing.T) {
	files := twoMods()
	files["outside.lua"], files["mods/base/init.lua"] = `print("escaped")`, `require("link")`
	folder := writeFiles(t, files)
	if err := os.Symlink("../../outside.lua", filepath.Join(folder, "mods/base/link.lua")); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	if got := sandbox(t, folder, "check"); got.status != 2 || got.stdout != "" || !strings.Contains(got.stderr, "escapes") {
		t.Error(got)
	}
}

func TestAChainOfAMillionReferences(t *testing.T) {
	t.Parallel()
	r, got := checkJSON(t, writeFiles(t, map[string]string{"chain.lua": `
local link = { victim = game:open(Level:extend("Arena")):spawn(Actor) }
for _ = 1, 1e6 do link = { next = link } end
chain = link
game:open(Level:extend("Menu"))`}), "chain.lua", "--set", "report.grace=0")
	if len(r.Findings) != 1 || r.Findings[0].Site.Line != 2 {
		t.Fatal(got)
	}
	references := 0
	for _, step := range r.Findings[0].Path {
		references += max(step.Omitted, 1)
	}
	if len(r.Findings[0].Path) > 20 || references != 1_000_002 {
		t.Errorf("%d steps stand for %d references", len(r.Findings[0].Path), references)
	}
}

func TestUsualSlipsGetAHint(t *testing.T) {
	for script, want := range map[string]string{
		`gfx.setColor(1, 1, 1)`:                 "Did you mean `gfx.set_color`?",
		`Object:new():destory()`:                "Did you mean `destroy`?",
		`Acter:extend("A")`:                     "Did you mean `Actor`?",
		`love.graphics.print("a")`:              "There is no `love` here",
		`input:is_down("a")`:                    "Call it with a dot, as in `input.is_down(...)`",
		`local function f() self.x = 1 end f()`: "defined with a colon",
		`dofile("b.lua")`:                       "Use require",
		`game:open(require("b"))`:               "End its file with `return TheClass`",
		`require("b.lua")`:                      `did you mean "b"?`,
	} {
		folder := writeFiles(t, map[string]string{"g/a.lua": script, "g/b.lua": "", "g/later.lua": "game:after(0, function() " + script + " end)"})
		if got := sandbox(t, folder, "check", "g/a.lua"); !strings.HasPrefix(got.stderr, "error: g/a.lua:1: ") || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: want %q, got %s", script, want, got)
		}
		if got := sandbox(t, folder, "check", "g/later.lua", "--frames", "1"); !strings.Contains(got.stdout, want) {
			t.Errorf("%s in a callback: want %q, got %s", script, want, got)
		}
	}
	if got := sandbox(t, writeFiles(t, map[string]string{"a.lua": `local t = {} t.frobnicate()`}), "check", "a.lua"); strings.Contains(got.stderr, "help") {
		t.Errorf("a hint for a name that is near nothing: %s", got)
	}
}

func TestALibraryUnderLibFindsItsOwnFiles(t *testing.T) {
	got := sandbox(t, writeFiles(t, map[string]string{
		"a.lua":             `print(require("lib.kit.list") == require("kit.list"), require("kit.list").helper)`,
		"lib/kit/list.lua":  `return { helper = require("kit.utils") }`,
		"lib/kit/utils.lua": `return "found"`,
	}), "check", "a.lua")
	if !strings.HasPrefix(got.stdout, "true\tfound\n") {
		t.Error(got)
	}
}

func TestSeedingFromTheTimeFollowsTheSeed(t *testing.T) {
	folder := writeFiles(t, map[string]string{"a.lua": `math.randomseed(os.time()) print(math.random(1e9))`})
	first, again, other := sandbox(t, folder, "check", "a.lua"), sandbox(t, folder, "check", "a.lua"), sandbox(t, folder, "check", "a.lua", "--seed", "2")
	if first != again || first == other {
		t.Errorf("%s\n%s\n%s", first, again, other)
	}
}
