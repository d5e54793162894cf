package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/lifetime/report"
)

const slowCache = `local cache = {}
game:open(Level)
game:every(0.5, function()
  if #cache < 200 then table.insert(cache, {}) end
  print("frame", game.frame)
end)
game:step(600)
`

const shortCurse = `local Curse, Witch = Actor:extend("Curse"), Actor:extend("Witch")
function Curse:begin_play() self:after(20, self.destroy) end
local function cast(world)
  local witch = world:spawn(Witch)
  world:spawn(Curse, { source = witch })
  witch:destroy()
end
`

func checkScript(t *testing.T, script string, flags ...string) (report.Report, outcome) {
	t.Helper()
	return checkJSON(t, writeFiles(t, map[string]string{"game.lua": script}), append([]string{"game.lua"}, flags...)...)
}

func TestSoakSetsHowLongASuspectIsFollowed(t *testing.T) {
	t.Parallel()
	off, offOutcome := checkScript(t, slowCache, "--soak", "0")
	usual, _ := checkScript(t, slowCache)
	short, shortOutcome := checkScript(t, slowCache, "--soak", "40s")
	if off.SecondRun != nil || len(off.Warnings)+len(usual.Warnings) > 0 || usual.SecondRun == nil {
		t.Errorf("with no soak: %+v\nwith the usual: %+v", off, usual)
	}
	if len(short.Warnings) != 1 || shortOutcome.status != 0 {
		t.Fatal(shortOutcome)
	}
	if diff := cmp.Diff(&report.Pile{Rate: 2, Per: "second", Reached: 100, Seconds: 50}, short.Warnings[0].Pile); diff != "" {
		t.Errorf("the pile (-want +got):\n%s", diff)
	}
	if short.Frames != off.Frames || short.ObjectsCreated != off.ObjectsCreated || shortOutcome.stderr != offOutcome.stderr {
		t.Errorf("the second run changed the first:\n%s\n%s", offOutcome, shortOutcome)
	}
	if _, again := checkScript(t, slowCache, "--soak", "40", "--strict"); again.stdout != shortOutcome.stdout || again.status != 1 {
		t.Errorf("a strict run with the same soak gave\n%s", again)
	}
	if bad := sandbox(t, ".", "check", "--soak", "soon"); bad.status != 2 || !strings.Contains(bad.stderr, "such as 90s") {
		t.Error(bad)
	}
}

func TestASecondRunTouchesNoFile(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"game.lua": `game:after(20, function() gc.snapshot("late") end)` + "\n" + slowCache})
	if r, result := checkJSON(t, folder, "game.lua", "--snapshots", "heaps"); r.SecondRun == nil || r.SecondRun.Frames < 1200 {
		t.Fatal(result)
	}
	if written, _ := os.ReadDir(filepath.Join(folder, "heaps")); len(written) > 0 {
		t.Errorf("it wrote %v", written)
	}
}

func TestARunThatDoesNotRepeatKeepsItsVerdict(t *testing.T) {
	t.Parallel()
	// Three readings in nanoseconds are all but certain to differ between two runs.
	r, result := checkScript(t, shortCurse+`cast(game:open(Level))
log = {}
game:every(0.5, function() log[#log + 1] = {} end)
for _ = 1, 6 do
  for _ = 1, os.clock() * 1e9 % 997 do Object:new() end
  game:step(100)
end`)
	if r.SecondRun == nil || r.SecondRun.Repeated || !strings.Contains(r.SecondRun.Reason, "os.clock") ||
		len(r.Findings) != 1 || r.Findings[0].Kind != report.Zombie || len(r.Warnings) != 0 || len(r.Suspects) != 1 {
		t.Error(result)
	}
}

func TestASlowReleaseKeepsTheZombiesFingerprint(t *testing.T) {
	t.Parallel()
	script := shortCurse + "cast(game:open(Level))"
	patient, first := checkScript(t, script)
	hasty, second := checkScript(t, script, "--set", "report.patience=10")
	if len(patient.Warnings) != 1 || len(hasty.Findings) != 1 || patient.Warnings[0].Fingerprint != hasty.Findings[0].Fingerprint {
		t.Fatal(first, second)
	}
	if diff := cmp.Diff(&report.Release{File: "game.lua", Line: 2, Frame: 1200, Seconds: 20}, patient.Warnings[0].Release); diff != "" {
		t.Errorf("the release (-want +got):\n%s", diff)
	}
}

func TestSpecsSettleHoldsButNotPileUps(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"init.lua": "", "spec/curse_spec.lua": shortCurse + `
it("passes with a hold that ends", function() cast(game:open(Level)) end)
it("may expect that as a zombie", function() expect_finding{ kind = "zombie" } cast(game:open(Level)) end)
it("may fill a log", function()
  local log = {}
  game:every(0, function() log[#log + 1] = {} end)
  game:step(300)
end)
it("checks one action", function()
  expect_finding{ kind = "growth" }
  gc.check_growth(function() game:on("gold", function() end) end)
end)`})
	result := sandbox(t, folder, "test", "--format", "json")
	if result.status != 0 || strings.Contains(result.stdout, "pile-up") || !strings.Contains(result.stdout, `"kind": "slow-release"`) {
		t.Error(result)
	}
}

func TestThePageChartsAPileUp(t *testing.T) {
	t.Parallel()
	page := sandbox(t, writeFiles(t, map[string]string{"game.lua": slowCache}), "check", "game.lua", "--soak", "40s", "--format", "html")
	if !strings.Contains(page.stdout, `<figure class="chart pile">`) || !strings.Contains(page.stdout, "520,10 ") {
		t.Errorf("no chart ends at its top right corner:\n%s", page)
	}
}

func TestHeldAtQuitSpeaksOfTravelOnlyForTheMainWorld(t *testing.T) {
	t.Parallel()
	main, _ := checkScript(t, `kept = game:open(Level):spawn(Actor)`)
	second, result := checkScript(t, `game:open(Level) kept = game:create_world(Level):spawn(Actor)`)
	if len(main.Warnings) != 1 || len(second.Warnings) != 1 || !strings.Contains(main.Warnings[0].Message, "travel") ||
		strings.Contains(second.Warnings[0].Message, "travel") {
		t.Errorf("%+v\n%s", main.Warnings, result)
	}
}

func TestEveryLeakedWorldIsReportedWhenTravelsShareCollections(t *testing.T) {
	t.Parallel()
	r, result := checkScript(t, `kept = {}
for i = 1, 300 do kept[i] = game:open(Level):spawn(Actor) end
print(gc.stats().collections < 100)`)
	if len(r.Findings) != 1 || r.Findings[0].Count != 300 || len(r.Findings[0].Blocks) != 300 || result.stderr != "true\n" {
		t.Error(result)
	}
}

func TestALoveGameIsFollowedPastItsOwnQuit(t *testing.T) {
	t.Parallel()
	const main = `local trail = {}
function love.update()
  trail[#trail + 1] = 1
  if #trail % 200 == 0 then love.event.quit() end
  assert(#trail < LONGEST)
end`
	check := func(longest string) (report.Report, outcome) {
		return checkJSON(t, writeFiles(t, map[string]string{"main.lua": strings.Replace(main, "LONGEST", longest, 1)}), "--soak", "30s")
	}
	if r, result := check("1e9"); len(r.Warnings) != 1 || r.Warnings[0].Site.Line != 3 || r.Frames > 210 {
		t.Error(result)
	}
	if r, result := check("500"); len(r.Warnings)+len(r.Findings) != 0 || len(r.Suspects) != 1 {
		t.Errorf("a game that crashes in the second run: %s", result)
	}
}

func TestWhatTheEngineDoesForAPileShortensTheSoak(t *testing.T) {
	t.Parallel()
	for name, init := range map[string]string{
		"bodies":   `self:add_component(require("sandbox.rigid_body"), { radius = 1 })`,
		"contacts": `self:add_component(Collider, { radius = 900 })`,
	} {
		r, result := checkScript(t, `local Ball = Actor:extend("Ball")
function Ball:init() `+init+` end
game:open(Level):every(1.5, function(world) world:spawn(Ball, { x = game.frame / 50 }) end)
game:step(600)`)
		if len(r.Warnings) != 1 || r.Warnings[0].Pile == nil || r.Warnings[0].Pile.Seconds > 450 {
			t.Errorf("%s: %s", name, result)
		}
	}
}

func TestAHoldThatKeepsMovingIsFollowedOnlyForThePatience(t *testing.T) {
	t.Parallel()
	r, result := checkJSON(t, ".", "cases/blame/copied_by_a_filter.lua")
	if len(r.Findings) != 1 || r.SecondRun == nil || r.SecondRun.Frames > 2*60*60 {
		t.Error(result)
	}
}

func TestSmallPoolsThatAreStillFillingAreNoPileUp(t *testing.T) {
	t.Parallel()
	// Play comes to a new sound every two seconds, and each has a pool of voices.
	const game = `local pools, now, text = {}, 0, ("x"):rep(2000000)
		for i = 1, 200 do pools[i] = {} end
		local function play(voices)
		  for _, voice in ipairs(voices) do
		    if voice.ends < now then voice.ends = now + 1 return voice end
		  end
		  table.insert(voices, { ends = now + LENGTH })
		end
		function love.update(dt)
		  now = now + dt
		  if now % 0.5 < dt then play(pools[POOL]) end
		  text:find("y", 1, true) -- This counts as much work, and a costly game gets a short second run.
		end`
	check := func(length, pool string) (report.Report, outcome) {
		return checkJSON(t, writeFiles(t, map[string]string{"main.lua": strings.NewReplacer("LENGTH", length, "POOL", pool).Replace(game)}))
	}
	if r, got := check("1", "1 + math.floor(now / 2) % 200"); len(r.Warnings) > 0 || len(r.Suspects) != 1 {
		t.Errorf("want only an unconfirmed suspect\n%s", got)
	}
	if r, got := check("math.huge", "1"); len(r.Warnings) != 1 {
		t.Errorf("a pool whose entries never come free is not reported\n%s", got)
	}
}

func TestOneLevelOpenedAtTheEndNeedsNoSecondRun(t *testing.T) {
	t.Parallel()
	r, got := checkScript(t, `local Walker = Actor:extend("Walker")
function Walker:tick() end
game:open(Level:extend("First")):spawn(Walker)
game:step(62)
game:open(Level:extend("Second"))`)
	if r.SecondRun != nil || got.status != 0 {
		t.Error(got)
	}
}

func TestAStreamOfShotsBesideACrowdNeedsNoSecondRun(t *testing.T) {
	t.Parallel()
	// A crowd's first count takes some frames, by when the first shot is in flight.
	r, got := checkScript(t, `local Unit, Shot = Actor:extend("Unit"), Actor:extend("Shot")
function Unit:tick(dt) self.x = self.x + dt end
function Shot:begin_play() self:after(0.5, self.destroy) end
local world = game:open(Level)
for _ = 1, 10000 do world:spawn(Unit, { x = 0 }) end
world.level:every(0.1, function(level) level:spawn(Shot) end)
game:step(600)`)
	if r.SecondRun != nil || got.status != 0 {
		t.Error(got)
	}
}
