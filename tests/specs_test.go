package tests

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/lifetime/report"
)

type specResult struct {
	Name, Status, Output string
	Site                 report.Location
	Failures             []report.Failure
	Findings, Warnings   []report.Finding
}

// testJSON runs `sandbox test` in a folder and decodes its specs.
func testJSON(t testing.TB, folder string, args ...string) ([]specResult, outcome) {
	t.Helper()
	got := sandbox(t, folder, append([]string{"test", "--format", "json"}, args...)...)
	var suite struct{ Specs []specResult }
	if err := json.Unmarshal([]byte(got.stdout), &suite); err != nil {
		t.Fatalf("no report: %v\n%s", err, got)
	}
	return suite.Specs, got
}

func specNames(specs []specResult) (names []string) {
	for _, spec := range specs {
		names = append(names, spec.Name)
	}
	return names
}

// specProject has two mods, one of which leaks when it is told to.
func TestSpecIsToldToNameTheMod(t *testing.T) {
	t.Parallel()
	folder := specProject(t, map[string]string{"spec/lens_spec.lua": `require("lens")`})
	if got := sandbox(t, folder, "test"); got.status != 2 || !strings.Contains(got.stderr, `as in require("cam.lens")`) {
		t.Error(got)
	}
}

func specProject(t testing.TB, files map[string]string) string {
	files["config.toml"] = "[limits]\ndriver_instructions = 1000000\n"
	files["mods/cam/mod.toml"] = "[settings]\nleaky = false\nzoom = 1.5\nnames = []\n"
	files["mods/cam/lens.lua"] = "return { mod = mod.name }"
	files["mods/cam/init.lua"] = `local Cam = Subsystem:extend("Cam")
local leaky = mod.settings.leaky
function Cam:watch(actor) self.target = leaky and actor or ref.weak(actor) end
return { Cam = Cam, settings = mod.settings, lens = require("lens") }`
	files["mods/stage/init.lua"] = `game:open(Level:extend("Stage"))`
	return writeFiles(t, files)
}

// In testdata/specs each name ends in the outcome that the spec must have: "passes", "waits",
// or "fails: " and a part of the message or the kind of finding.
func TestSpecOutcomes(t *testing.T) {
	t.Parallel()
	files := map[string]string{}
	sources, _ := filepath.Glob("testdata/specs/*.lua")
	for _, source := range sources {
		files["spec/"+strings.TrimSuffix(filepath.Base(source), ".lua")+"_spec.lua"] = readText(t, source)
	}
	specs, got := testJSON(t, specProject(t, files))
	if got.status != 1 || len(specs) < 40 {
		t.Fatalf("%d specs ran\n%s", len(specs), got.stderr)
	}
	for _, spec := range specs {
		var problems []string
		for _, failure := range spec.Failures {
			problems = append(problems, failure.Message)
		}
		for _, finding := range spec.Findings {
			problems = append(problems, string(finding.Kind))
		}
		want := "passed"
		_, problem, fails := strings.Cut(spec.Name, "fails: ")
		if fails {
			want = "failed"
		} else if strings.HasSuffix(spec.Name, "waits") {
			want = "pending"
		}
		if spec.Status != want || !strings.Contains(strings.Join(problems, "\n"), problem) {
			t.Errorf("%s:%d: %q is %s: %q", spec.Site.File, spec.Site.Line, spec.Name, spec.Status, problems)
		}
	}
}

func TestSpecHooksRunInBustedsOrder(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"order_spec.lua": `
local function say(word) return function() io.write(word, " ") end end
describe("outer", function()
  teardown(say "teardown") lazy_teardown(say "lazy_teardown") after_each(say "after")
  context("inner", function()
    say "inner-body" ()
    it("x", function() finally(say "finally") say "it" () error("stop") end)
    after_each(say "inner-after") before_each(say "inner-before") strict_setup(say "inner-setup")
  end)
  before_each(say "before") lazy_setup(say "lazy_setup") setup(say "setup")
  say "body" ()
end)`})
	specs, _ := testJSON(t, folder)
	const want = "body setup inner-body inner-setup lazy_setup before inner-before it finally inner-after after lazy_teardown teardown "
	if specs[0].Output != want {
		t.Errorf("got  %s\nwant %s", specs[0].Output, want)
	}
}

func TestSpecsThatCannotRun(t *testing.T) {
	t.Parallel()
	const good = `it("is fine", function() end)`
	for name, test := range map[string]struct {
		files map[string]string
		args  []string
		want  string
	}{
		"no files":       {map[string]string{"lib.lua": ""}, nil, "no specs found"},
		"no it":          {map[string]string{"a_spec.lua": `describe("a", function() end)`}, nil, "no specs found"},
		"no match":       {map[string]string{"a_spec.lua": good}, []string{"--filter", "zebra"}, "no specs found"},
		"no such path":   {map[string]string{"a_spec.lua": good}, []string{".", "gone"}, "gone: "},
		"syntax":         {map[string]string{"a_spec.lua": "\nit(", "b_spec.lua": good}, nil, "a_spec.lua:2: "},
		"describe":       {map[string]string{"a_spec.lua": "describe('a', function()\nerror('oops') end)"}, nil, "a_spec.lua:2: oops"},
		"endless file":   {map[string]string{"a_spec.lua": "while true do end"}, []string{"--set", "limits.driver_instructions=9999"}, "a_spec.lua:1: "},
		"endless blocks": {map[string]string{"a_spec.lua": "local function f() describe('a', f) end f()"}, nil, "a_spec.lua:1: more than 100 blocks"},
		"mod":            {map[string]string{"a_spec.lua": good, "mod.toml": "", "init.lua": "error('bad mod')"}, nil, "init.lua:1: bad mod"},
		"unknown mod":    {map[string]string{"a_spec.lua": "configure_mod('x', {})"}, nil, "no mod 'x' is loaded"},
		"unknown setting": {map[string]string{
			"config.toml": "", "mods/m/init.lua": "", "mods/m/mod.toml": "[settings]\nleaky = false",
			"a_spec.lua": "configure_mod('m', { leeky = true })",
		}, nil, `did you mean "leaky"`},
	} {
		t.Run(name, func(t *testing.T) {
			got := sandbox(t, writeFiles(t, test.files), append([]string{"test"}, test.args...)...)
			if got.status != 2 || !strings.Contains(got.stderr, test.want) {
				t.Errorf("want status 2 and %q, got %s", test.want, got)
			}
			if test.files["b_spec.lua"] != "" && !strings.Contains(got.stdout, "1 passed, 1 failed") {
				t.Errorf("the other file did not run: %s", got)
			}
		})
	}
}

func TestSpecSelectionAndOrder(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{
		"spec/a_spec.lua": `describe("a #slow", function() it("one-up", function() end) it("two #fast", function() end) end)`,
		"spec/b_spec.lua": `for i = 1, 3 do it("b" .. i .. " #slower", function() end) end`,
	})
	all := []string{"a #slow one-up", "a #slow two #fast", "b1 #slower", "b2 #slower", "b3 #slower"}
	for args, want := range map[string][]string{
		".":                            all,
		"spec/b_spec.lua spec":         slices.Concat(all[2:], all[:2]),
		"--filter one-up":              all[:1],
		"--filter ^b[12] --filter two": all[1:4],
		"--filter-out b%d":             all[:2],
		"--tags slow":                  all[:2],
		"--exclude-tags fast,slower":   all[:1],
	} {
		specs, _ := testJSON(t, folder, strings.Fields(args)...)
		if diff := cmp.Diff(want, specNames(specs)); diff != "" {
			t.Errorf("%s: %s", args, diff)
		}
	}
	order := func(seed string) []string {
		specs, _ := testJSON(t, folder, "--shuffle", "--seed", seed)
		return specNames(specs)
	}
	first := order("5")
	if !slices.Equal(first, order("5")) || slices.Equal(first, order("6")) || !slices.Equal(slices.Sorted(slices.Values(first)), all) {
		t.Errorf("the seed does not decide the order: %q, %q", first, order("6"))
	}
}

func TestSpecsFindTheirCode(t *testing.T) {
	t.Parallel()
	const library = `return { name = ..., plain = type(assert) == "function" and describe == nil }`
	const spec = `local lib = require("lib")
it("has it", function()
  assert.same({ name = "lib", plain = true }, lib)
  require("spec.helper")(1)
  package.loaded.lib = nil
  assert.not_equal(lib, require("lib"))
end)`
	for _, file := range []string{"lib.lua", "lib/init.lua", "src/lib.lua", "lua/lib/init.lua", "init.lua"} {
		parent := writeFiles(t, map[string]string{
			"lib/" + file: library, "lib/spec/unit/lib_spec.lua": "\ufeff" + strings.ReplaceAll(spec, "\n", "\r\n"),
			"lib/spec/helper.lua": "return function(v) assert.is_number(v) end",
		})
		for _, from := range [][2]string{{"lib", "."}, {".", "lib"}, {"lib/spec", "unit"}, {"lib/spec/unit", "lib_spec.lua"}} {
			if got := sandbox(t, filepath.Join(parent, from[0]), "test", from[1]); got.status != 0 {
				t.Errorf("%s, from %s: %s", file, from, got)
			}
		}
	}
}

func TestSpecsObeyTheBustedFile(t *testing.T) {
	t.Parallel()
	got := sandbox(t, writeFiles(t, map[string]string{
		".busted":        `return { _all = { lpath = "code/?.lua" }, default = { helper = "spec/setup.lua" } }`,
		"code/lib.lua":   "return {}",
		"spec/setup.lua": "_G.READY = assert.is_table(require('lib'))",
		"spec/a_spec.lua": `it("loads", function()
  assert.equal(require("lib"), READY)
  assert.not_equal(READY, assert.is_table(dofile("./code/lib.lua")))
  assert.is_nil((loadfile("gone.lua")))
  assert.has_error(function() loadfile("../outside.lua") end)
  assert.has_error(function() loadfile(".busted") end)
end)`,
	}), "test")
	if got.status != 0 {
		t.Error(got)
	}
}

func TestSpecsInsideMods(t *testing.T) {
	t.Parallel()
	const spec = `it("shares the mod's modules", function()
  assert.equal(require("cam").lens, require("lens"))
  assert.equal(require("cam.lens"), require("lens"))
  assert.equal("cam", require("lens").mod)
end)`
	folder := specProject(t, map[string]string{"mods/cam/spec/cam_spec.lua": spec})
	bare := writeFiles(t, map[string]string{
		"cam/init.lua": `return { lens = require("lens"), frame = game.frame }`, "cam/lens.lua": "return { mod = mod.name }", "cam/spec/cam_spec.lua": spec,
	})
	for _, args := range [][]string{{folder}, {folder + "/mods/cam"}, {folder, "--set", "game.mods=[stage]"}, {bare + "/cam"}} {
		if got := sandbox(t, ".", append([]string{"test"}, args...)...); got.status != 0 {
			t.Errorf("%s: %s", args, got)
		}
	}
	specs, _ := testJSON(t, bare, "cam", folder)
	if len(specs) != 2 || specs[0].Site.File != "cam/spec/cam_spec.lua" || specs[1].Site.File != filepath.ToSlash(folder)+"/mods/cam/spec/cam_spec.lua" {
		t.Errorf("the files of two projects are not told apart: %+v", specs)
	}
}

func TestSpecWarningsAndAllowedFindings(t *testing.T) {
	t.Parallel()
	folder := specProject(t, map[string]string{"a_spec.lua": `
it("holds at quit", function() game:subsystem(require("cam").Cam):watch(game.world:spawn(Actor)) end)`})
	const leaky = "--set=mod.cam.leaky=true"
	specs, lenient := testJSON(t, folder, leaky)
	_, strict := testJSON(t, folder, leaky, "--strict")
	_, allowed := testJSON(t, folder, leaky, "--strict", `--set=report.allow=["`+specs[0].Warnings[0].Fingerprint+`"]`)
	if lenient.status != 0 || strict.status != 1 || allowed.status != 0 {
		t.Errorf("the statuses are %d, %d strict and %d allowed", lenient.status, strict.status, allowed.status)
	}
}

func TestSpecsInTheManual(t *testing.T) {
	t.Parallel()
	for _, page := range []string{"docs/specs.md", "docs/api/specs.md"} {
		_, rest, found := strings.Cut(manual(t)[page], "```lua spec\n")
		example, _, _ := strings.Cut(rest, "```")
		if got := sandbox(t, writeFiles(t, map[string]string{"example_spec.lua": example}), "test"); !found || got.status != 0 {
			t.Errorf("%s: %s", page, got)
		}
	}
}
