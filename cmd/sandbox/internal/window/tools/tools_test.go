package tools

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/actors"
)

const yard = `
local Enemy = Actor:extend("Enemy", { radius = 10 })
local Room = Level:extend("Room")
function Room:begin_play() self:spawn(Enemy, { name = "guard", x = 700, y = 100 }) end
local Yard = Level:extend("Yard")
function Yard:begin_play()
  self:spawn(Enemy, { name = "grunt", x = 100, y = 400, hp = 3 })
  self:spawn(Enemy, { name = "boss", x = 500, y = 300 })
  self.world:load_level(Room):spawn(Actor, { name = "marker", x = 104, y = 396 })
end
game:open(Yard)
`

// haunted has grunt die in frame 6, while a holder, defined by the caller, keeps it.
func haunted(holder string) string {
	return yard + `game:after(0.1, function()
  local grunt = game.world:find("grunt")
  ` + holder + `.kept = grunt
  grunt:destroy()
end)`
}

func TestLookingChangesNoReport(t *testing.T) {
	script := haunted(`game.world:find("boss")`) + `
game:every(0.05, function() game.world:spawn(Enemy, { x = math.random(960), y = 9 }):after(0.3, Enemy.destroy) end)
gc.on_delete(function(name) print(game.frame, name) end)`
	for _, slice := range []string{"gc.slice=0", "gc.slice=40"} {
		watched, unwatched := play(t, script, slice), play(t, script, slice)
		watched.press("f3", "f4")
		for i := 0; watched.run.Steps < 420; i++ {
			rows := watched.inspector.tree.rows
			watched.inspect(selection{object: rows[i%len(rows)].object})
			if slice == "gc.slice=0" { // the console's own globals take a slice some time to trace
				watched.Type("game.world:actors()")
			}
			watched.press("return")
		}
		for range 420 {
			unwatched.playtest.Step()
		}
		want := unwatched.end()
		if diff := cmp.Diff(want, watched.end()) + cmp.Diff(unwatched.output.String(), watched.output.String()); diff != "" || len(want.Findings) != 1 {
			t.Errorf("%s: %d findings\n%s", slice, len(want.Findings), diff)
		}
	}
}

func TestWhatIsInspectedAndPrintedIsStillCollected(t *testing.T) {
	p := play(t, yard)
	p.press("f4")
	p.enter(`e = game.world:find("grunt") print(e) return e`)
	p.press("escape", "f3")
	p.clickAt(p.GameView().Apply(point{X: 104, Y: 396}))
	p.expect(`Enemy "grunt"`, "hp", "Retaining path", `Yard "Yard"`, "Held by")
	p.click("Destroy")
	p.expect("died (destroyed)", "No root reaches it")
	p.click("Collect")
	p.expect("has been collected", "Collected 1 object")
	if r := p.end(); len(r.Findings)+len(r.Warnings) > 0 {
		t.Errorf("got %+v", r)
	}
}

func TestUnloadingPausingAndStepping(t *testing.T) {
	p := play(t, yard)
	p.press("f3")
	p.click("boss")
	p.expectNo("Unload level") // a first level cannot be
	p.click("Pause")
	frame := p.run.Game().Stage.Frame
	p.click("guard")
	p.click("Unload level")
	p.expect("died (unloaded)")
	p.click("Step")
	p.ticks(5)
	if got := p.run.Game().Stage.Frame; got != frame+1 || len(p.run.Game().World().Levels()) != 1 {
		t.Errorf("frame %d after a step from %d, with levels %v", got, frame, p.run.Game().World().Levels())
	}
}

func TestAGhostLeadsToItsHolder(t *testing.T) {
	const board = `local Board = Widget:extend("Board")
function Board:draw() gfx.rectangle("fill", 20, 30, 100, 50) end
local board = Board:new({ name = "board", row = Object:new() })
board:add_to_viewport()
`
	for holder, want := range map[string]struct {
		name string
		area rect
	}{
		`game.world:find("boss")`:                          {"boss", rect{X: 490, Y: 290, W: 20, H: 20}},
		`game.world:find("boss"):add_component(Component)`: {"boss", rect{X: 490, Y: 290, W: 20, H: 20}},
		`board.row`: {"board", rect{X: 20, Y: 30, W: 100, H: 50}},
		`game:subsystem(Subsystem:extend("Killcam"))`: {name: "Killcam"},
		`_G`: {name: "globals of"},
	} {
		p := play(t, board+haunted(holder), "report.grace=2")
		p.ticks(70)
		ghosts := p.ghostFinder.ghosts
		if len(ghosts) != 1 || !strings.HasPrefix(ghosts[0].heldBy, want.name) {
			t.Fatalf("%s: got %+v", holder, ghosts)
		}
		entity, _ := ghosts[0].holder.Get()
		grunt, _ := ghosts[0].actor.GetEvenIfDead()
		if area, _ := p.areaOf(entity); area != want.area || p.ghostAt(grunt, 0, p.GameArea()) != (point{X: 100, Y: 400}) {
			t.Errorf("%s: the holder is at %v, and the ghost at %v", holder, area, p.ghostAt(grunt, 0, p.GameArea()))
		}
		for range 120 {
			if isRed, found := p.toneOfGhost(grunt) == red, len(p.report.Findings) > 0; isRed != found {
				t.Fatalf("%s: in frame %d red is %v, and found is %v", holder, p.run.Steps, isRed, found)
			}
			p.ticks(1)
		}
		p.expect("zombie", "init.lua:18", holder[:2], "1 finding")
		p.click("zombie")
		p.expect("cut this", "Help")
		p.end()
	}
}

func TestTheDeadThatNothingHoldsAreNoGhosts(t *testing.T) {
	p := play(t, yard+`game:every(0.02, function() game.world:spawn(Enemy):destroy() end)`, "gc.slice=30", "gc.interval=0.1")
	for range 200 {
		if p.ticks(1); len(p.ghostFinder.ghosts) > 0 {
			t.Fatalf("got %+v", p.ghostFinder.ghosts)
		}
	}
	p.end()
}

func TestReloadingAndRestarting(t *testing.T) {
	const script = yard + `local lib = require("lib") function Enemy:tick() self.seen = lib.word() end`
	p := play(t, yard)
	p.ticks(1)
	grunt := p.run.Game().World().Scene().Actors()[0]
	p.save("init.lua", yard+"\nx = = 1", "Not reloaded")
	p.expect("init.lua:13", "x = = 1")
	p.save("init.lua", script, "lib")
	p.save("lib.lua", `return { word = function() return "new" end }`, "Reloaded init.lua")
	p.expectNo("Not reloaded")
	p.expectNo("Reloaded lib.lua")
	p.ticks(1)
	if fields := p.run.Engine.Fields(grunt); !grunt.IsLive() || fields[len(fields)-1].Value != `"new"` {
		t.Errorf("got %+v", fields)
	}

	p.save("lib.lua", `return { word = function() error("oh no") end }`, "oh no")
	p.click("Error in a callback")
	p.expectNo("oh no")
	p.write("lib.lua", "return {")
	p.press("f5")
	if p.expect("Not restarted"); !grunt.IsLive() || p.restarted != nil {
		t.Fatal("the old game has ended")
	}
	p.write("lib.lua", "return { word = os.time }")
	p.press("f5")
	p.expectNo("Not restarted")
	if p.expect("Restarted"); p.run.Steps != 1 || len(p.restarted) != 1 || !p.restarted[0].Failed(false) || p.end().Failed(true) {
		t.Errorf("%d steps, after %+v", p.run.Steps, p.restarted)
	}
}

func TestOnlyFilesInUseReloadOrAskForARestart(t *testing.T) {
	p := play(t, yard)
	p.write("unused.toml", "")
	p.write("used.toml", "")
	p.playtest.Eval(`mods.yard.held = assets.soft("yard:used.toml"):load()`)
	p.save("used.toml", "hp = 1", "Reloaded used.toml")
	p.expectNo("unused.toml")
	p.save("config.toml", "", "config.toml changed")
	p.end()
}

func TestTheConsoleEditsAndRecalls(t *testing.T) {
	p := play(t, yard)
	if p.Type("lost"); p.Press("w", false) || !p.Press("`", false) || !p.Press("w", false) {
		t.Fatal("the console must take keys while it is open, and only then")
	}
	p.enter("`1 + 1")
	p.enter("error('é')")
	p.Type("draft")
	var lines []string
	for _, key := range []string{"up", "up", "up", "down", "down", "down", "left", "backspace", "home", "delete"} {
		p.press(key)
		lines = append(lines, string(p.console.line))
	}
	want := []string{"error('é')", "1 + 1", "1 + 1", "error('é')", "draft", "draft", "draft", "drat", "drat", "rat"}
	if !slices.Equal(lines, want) || !slices.Contains(p.texts(), "2") || !slices.Contains(p.texts(), "é") || p.end().Failed(true) {
		t.Errorf("got %q, showing %q", lines, p.texts())
	}
}

func TestEveryViewCopesWithAnySizeAndAnyName(t *testing.T) {
	p := play(t, haunted("game"), "report.grace=0")
	p.run.Game().World().Scene().Actors()[0].SetName("\xff\x1b\n" + strings.Repeat("é", 5000))
	p.ticks(70)
	p.press("f1", "f4")
	for _, p.size = range []point{{}, {X: 1, Y: 1}, {X: 90, Y: 700}, {X: 4000, Y: 30}, {X: 960, Y: 540}} {
		p.press("f3")
		for _, r := range slices.Clone(p.inspector.tree.rows) {
			p.inspect(selection{object: r.object})
			p.ticks(1)
		}
		p.inspect(selection{finding: keyOf(p.report.Findings[0])})
		p.ticks(1)
		if text := strings.Join(p.texts(), ""); strings.ContainsAny(text, "\x1b\n") {
			t.Errorf("got %q", text)
		}
	}
	p.end()
}

func TestADestroyedSelectionsButtonsDoNothing(t *testing.T) {
	p := play(t, yard)
	p.press("f3")
	p.click("guard")
	guard, _ := p.inspector.selected.object.Get()
	actors.Destroy(guard) // between the drawing of the button and the click
	p.click("Unload level")
	if levels := p.run.Game().World().Levels(); len(levels) != 2 || p.end().Failed(true) {
		t.Errorf("got %v", levels)
	}
}
