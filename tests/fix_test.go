package tests

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func fixSample(t *testing.T, name string) string {
	t.Helper()
	return strings.ReplaceAll(readText(t, filepath.Join("testdata", "fix", name)), "\r\n", "\n")
}

func wantOutcome(t *testing.T, got outcome, status int, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got.stdout, part) {
			t.Errorf("no %q in %s", part, got)
		}
	}
	if got.status != status {
		t.Errorf("want status %d, got %s", status, got)
	}
}

// Each script in testdata/fix has the patch that mends it beside it. One named love_* is a LÖVE game's main.lua.
func TestFixWritesThePatchThatAReviewerWouldMerge(t *testing.T) {
	scripts, err := filepath.Glob(filepath.Join("testdata", "fix", "*.lua"))
	if err != nil || scripts == nil {
		t.Fatal("no scripts", err)
	}
	for _, script := range scripts {
		name := filepath.Base(script)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file, path := name, name
			if strings.HasPrefix(name, "love_") {
				file, path = "main.lua", "."
			}
			folder := writeFiles(t, map[string]string{file: fixSample(t, name), "lib/signal.lua": fixSample(t, "lib/signal.lua")})
			_, before := checkJSON(t, folder, path, "--soak", "0")
			got := sandbox(t, folder, "fix", path, "--strict", "--write", "--soak", "90s")
			if diff := cmp.Diff(fixSample(t, strings.TrimSuffix(name, ".lua")+".patch"), got.stdout); diff != "" || got.status != 0 {
				t.Fatalf("status %d (-want +got):\n%s", got.status, diff)
			}
			if r, after := checkJSON(t, folder, path, "--soak", "90s"); len(r.Findings)+len(r.Warnings) > 0 || after.stderr != before.stderr {
				t.Errorf("before: %s\nafter: %s", before, after)
			}
			wantOutcome(t, sandbox(t, folder, "fix", path, "--strict", "--soak", "0"), 0, "nothing to mend")
		})
	}
}

func TestFixKeepsAFileAsItWasSavedAndGitAppliesThePatch(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("git"); err != nil && os.Getenv("CI") == "" {
		t.Skip("git is not installed")
	}
	const name = "my gäme/main.lua"
	asSaved := func(text string) string {
		return "\ufeff" + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\r\n")
	}
	plain := writeFiles(t, map[string]string{name: fixSample(t, "bus.lua")})
	sandbox(t, plain, "fix", name, "--write")
	folder := writeFiles(t, map[string]string{name: asSaved(fixSample(t, "bus.lua"))})
	apply := exec.Command("git", "-c", "core.autocrlf=false", "apply", "--whitespace=nowarn")
	apply.Dir, apply.Stdin = folder, strings.NewReader(sandbox(t, folder, "fix", name).stdout)
	if output, err := apply.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	if diff := cmp.Diff(asSaved(readText(t, filepath.Join(plain, name))), readText(t, filepath.Join(folder, name))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestFixRejectsAnEditThatChangesPlay(t *testing.T) {
	t.Parallel()
	const script = `local Bell = Actor:extend("Bell")
function Bell:begin_play()
  game:every(30, function() print(self, "tolls") end)
end
game:open(Level):spawn(Bell):destroy()
`
	folder := writeFiles(t, map[string]string{"main.lua": script})
	wantOutcome(t, sandbox(t, folder, "fix", "main.lua", "--write"), 1, "left: zombie Bell", `tolls" in frame 1,800`, "no longer prints")
	if readText(t, filepath.Join(folder, "main.lua")) != script {
		t.Error("the script was changed")
	}
}

const radarMod = `local Radar = Subsystem:extend("Radar")
function Radar:begin_play() self:after(1, self.lock) end
function Radar:lock()
  self.target = game.world:spawn(Actor)
  self.target:destroy()
end
game:open(Level)
return game:subsystem(Radar)
`

func TestFixRejectsAnEditThatFailsASpec(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{
		"init.lua": radarMod,
		"mod.toml": `name = "radar"`,
		"spec/radar_spec.lua": `it("remembers its target", function()
  game:step(61)
  assert.equal("Actor_1", require("radar").target.name)
  require("radar").target = nil
end)
`,
	})
	wantOutcome(t, sandbox(t, folder, "fix"), 1, `the spec "remembers its target" fails`)
}

func TestFixEditsAClassThatIsLoadedAsAnAsset(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{
		"init.lua":  `game:open("cave.toml")`,
		"cave.toml": "[[actor]]\nclass = 'radar.lua'",
		"radar.lua": `local Radar = Actor:extend("Radar")
function Radar:begin_play()
  self.target = self.world:spawn(Actor)
  self.target:destroy()
end
return Radar
`,
	})
	wantOutcome(t, sandbox(t, folder, "fix"), 0, "+  self.target = nil")
}

func TestFixUpdatesASpecThatExpectsTheFinding(t *testing.T) {
	t.Parallel()
	const spec = `it("locks on", function()
  expect_finding{ kind = "zombie", class = "Actor" }
  game:step(61)
end)
`
	files := map[string]string{"init.lua": radarMod, "mod.toml": `name = "radar"`, "radar_spec.lua": spec}
	folder := writeFiles(t, files)
	wantOutcome(t, sandbox(t, folder, "fix", "--write"), 0, "-  expect_finding{", "radar_spec.lua:2 no longer expects")
	wantOutcome(t, sandbox(t, folder, "test"), 0)

	files["radar_spec.lua"] = strings.Replace(spec, "}\n", "} game:step()\n", 1)
	wantOutcome(t, sandbox(t, writeFiles(t, files), "fix"), 1, `the spec "locks on" fails`)
}

func TestFixDoesNotEndWhatIsStillWanted(t *testing.T) {
	for name, c := range map[string]struct{ path, script, why string }{
		"shots that stay in sight": {"main.lua", strings.Replace(fixSample(t, "shots.lua"), "50 * dt", "dt", 1), "the Shot is drawn differently"},
		"a hook that the next one calls": {"main.lua", `hooks = { save = function() end }
local Inn = Level:extend("Inn")
function Inn:begin_play()
  local earlier = hooks.save
  hooks.save = function() earlier() end
end
for _ = 1, 6 do game:open(Inn) game:step(30) end`, "no rule has an edit"},
		// No run sends the event, so none would show that the rocks which are left had gone deaf.
		"handlers of other objects": {".", strings.Replace(fixSample(t, "love_dropped_objects.lua"), "table.remove(rocks, 1)", "rocks = {}", 1), "no rule has an edit"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := writeFiles(t, map[string]string{"main.lua": c.script, "lib/signal.lua": fixSample(t, "lib/signal.lua")})
			wantOutcome(t, sandbox(t, folder, "fix", c.path, "--soak", "90s"), 1, c.why)
		})
	}
}

func TestFixLeavesLibrariesAndNamesAlone(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{
		"lib/grid.lua": "local Grid = { items = {} }\nfunction Grid:add(item, x) self.items[item] = x end\n" +
			"function Grid:remove(item) self.items[item] = nil end\nreturn Grid\n",
		"main.lua": `local Grid, Crate = require("lib.grid"), Actor:extend("Crate")
function Crate:begin_play()
  Grid:add(self, 4)
end
function Crate:update() print("ticks") end
game:open(Level):spawn(Crate):after(0.1, Crate.destroy)
game:step(9)
`,
	})
	got := sandbox(t, folder, "fix", "main.lua")
	if wantOutcome(t, got, 0, "+  Grid:remove(self)"); strings.Contains(got.stdout, "+++ b/lib") || strings.Contains(got.stdout, "Crate:tick") {
		t.Error(got)
	}
	wantOutcome(t, sandbox(t, folder, "fix", "main.lua", "--rename"), 0, "+function Crate:tick()", "this changes play")
}

func TestFixMendsALoveGameInPlainLua(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"main.lua": `local world, crates

function love.load()
  world, crates = love.physics.newWorld(0, 0), {}
  for _ = 1, 3 do table.insert(crates, love.physics.newBody(world, 0, 0)) end
end

function love.update()
  local last = crates[3]
  if last and not last:isDestroyed() then
    last:destroy()
  end
end
`})
	got := sandbox(t, folder, "fix")
	if wantOutcome(t, got, 0, "table.remove(crates, i)"); strings.Contains(got.stdout, "ref.weak") {
		t.Error(got)
	}
}

func TestFixPutsItsEditsInSARIFAndOnThePage(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"main.lua": fixSample(t, "regeneration.lua")})
	var log struct {
		Runs []struct {
			Results []struct {
				Fixes []struct {
					ArtifactChanges []struct {
						Replacements []struct {
							DeletedRegion   struct{ StartLine, EndLine int }
							InsertedContent struct{ Text string }
						}
					}
				}
			}
		}
	}
	if err := json.Unmarshal([]byte(sandbox(t, folder, "fix", "main.lua", "--format", "sarif").stdout), &log); err != nil {
		t.Fatal(err)
	}
	got := log.Runs[0].Results[0].Fixes[0].ArtifactChanges[0].Replacements[0]
	if got.DeletedRegion.StartLine != 4 || got.DeletedRegion.EndLine != 5 || got.InsertedContent.Text != "  self:every(1, function()\n" {
		t.Errorf("%+v", got)
	}
	wantOutcome(t, sandbox(t, folder, "fix", "main.lua", "--format", "html"), 0, "<span>+</span><code>  self:every(1, function()")
}
