package tests

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// findingsOfLove checks a game that is one main.lua, and returns each finding and warning as "kind class line".
func findingsOfLove(t *testing.T, main string, args ...string) (found []string, got outcome) {
	t.Helper()
	r, got := checkJSON(t, writeFiles(t, map[string]string{"main.lua": main}), args...)
	for _, f := range append(r.Findings, r.Warnings...) {
		found = append(found, fmt.Sprintf("%s %s %d", f.Kind, f.Class, f.Site.Line))
		if strings.Contains(f.Help, "property") || strings.Contains(f.Help, "ref.weak") {
			t.Errorf("the help is not for LÖVE: %s", f.Help)
		}
	}
	return found, got
}

func TestLifetimesOfLoveObjects(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		main string
		want []string
	}{
		"a released object that is held": {
			"local t = love.math.newTransform()\nkept = { t }\nt:release()", []string{"zombie Transform 2"},
		},
		"one that is let go in time": {
			"kept = love.math.newTransform()\nkept:release()\nlocal n = 0\nfunction love.update() n = n + 1 if n == 60 then kept = nil end end", nil,
		},
		"one that LÖVE still uses": {
			"local d = love.data.newByteData('abc')\nview = love.data.newDataView(d, 0, 2)\nd:release()\nassert(view:getString() == 'ab')", nil,
		},
		"one that is held when the game quits": {"kept = love.math.newTransform()\nkept:release()\nlove.event.quit()", nil},
		"a use after release": {
			"local t = love.math.newTransform()\nt:release()\npcall(t.rotate, t, 1)", []string{"use-after-destroy Transform 3"},
		},
		"an error, which stops the game": {
			"function love.update()\n  error('one')\nend\nfunction love.draw() error('two') end", []string{"script-error Game 2"},
		},
		"an error while loading":           {"\nrequire('ffi')", []string{"script-error Game 2"}},
		"a yield outside any task":         {"function love.update() coroutine.yield() end", []string{"script-error Game 0"}},
		"a list that gains in every frame": {"local log = {}\nfunction love.update()\n  log[#log + 1] = {}\nend", []string{"pile-up table 3"}},
		"a font made in every frame":       {"function love.draw()\n  love.graphics.setFont(love.graphics.newFont(12))\nend", []string{"churn Font 2"}},
		"objects made in every frame and let go": {
			"function love.draw() love.graphics.newQuad(0, 0, 1, 1, 2, 2) love.math.newTransform() end", nil,
		},
		"a destroyed body that is held": {
			"world = love.physics.newWorld()\nbodies = { love.physics.newBody(world) }\nbodies[1]:destroy()", []string{"zombie Body 2"},
		},
		"a table expected to go": {
			"local ok, gc = pcall(require, 'sandbox')\nlevel = {}\ngc.expect_collected(level, 'Level')", []string{"zombie Level 2"},
		},
	} {
		found, got := findingsOfLove(t, c.main)
		if diff := cmp.Diff(c.want, found); diff != "" {
			t.Errorf("%s:\n%s%s", name, diff, got)
		}
	}
}

func TestAPileThatLoveHoldsSaysHowToEndIt(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ line, want, help string }{
		{"local w = love.physics.newWorld() w:setCallbacks(function() return w end)", "pile-up World 3", "Call destroy() on each world"},
		{"love.physics.newBody(world)", "pile-up Body 3", "A world keeps its bodies"},
		{"local b = love.physics.newBody(world)\nb:setUserData({ body = b })", "pile-up Body 3", "A world keeps its bodies"},
		{
			"local b = love.physics.newBody(world)\nlocal f = love.physics.newFixture(b, love.physics.newCircleShape(1))\nf:setUserData(mine)",
			"pile-up Body 3", "A world keeps its bodies",
		},
		{"one = one or love.physics.newBody(world) love.physics.newFixture(one, love.physics.newCircleShape(1))", "pile-up Fixture 3", "keeps its fixtures"},
		{"local w = love.physics.newWorld() love.physics.newBody(w):setUserData({ w })", "pile-up table 3", "LÖVE keeps user data"},
		{"table.insert(mine.bodies, {})", "pile-up table 3", "Entries are added faster"},
	} {
		found, got := findingsOfLove(t, "world, mine = love.physics.newWorld(), { bodies = {} }\n"+
			"function love.update() if love.math.random(30) > 1 then return end\n"+c.line+"\nend")
		if !cmp.Equal(found, []string{c.want}) || !strings.Contains(got.stdout, c.help) {
			t.Errorf("want %s, with %q; got %s", c.want, c.help, got)
		}
	}
}

func TestABodyThatACallbackDestroysDiesAtThatLine(t *testing.T) {
	t.Parallel()
	r, got := checkJSON(t, writeFiles(t, map[string]string{"main.lua": `world = love.physics.newWorld()
		local function ball() return love.physics.newFixture(love.physics.newBody(world, 0, 0, "dynamic"), love.physics.newCircleShape(9)) end
		first, second = ball(), ball()
		body = first:getBody()
		world:setCallbacks(function()
			body:destroy()
		end, function()
			second:destroy()
		end)
		function love.update(dt) world:update(dt) end`}))
	var died []string
	for _, f := range r.Findings {
		died = append(died, fmt.Sprint(f.Class, " ", f.Died.Line))
	}
	if slices.Sort(died); !slices.Contains(died, "Body 6") || slices.ContainsFunc(died, func(s string) bool { return strings.HasSuffix(s, " 10") }) {
		t.Errorf("died at %v: %s", died, got)
	}
}

func TestALoveGameRestartsAndSaves(t *testing.T) {
	t.Parallel()
	_, got := findingsOfLove(t, `
		local starts = tonumber((love.filesystem.read("starts"))) or 0
		love.filesystem.write("starts", starts + 1)
		print(starts, leftover, love.data.encode("string", "hex", love.data.hash("md5", "abc")):sub(1, 8))
		leftover = true
		if starts == 0 then love.event.quit("restart") end
		function love.quit() print("quit") end`, "--frames", "5")
	if want := "0\tnil\t90015098\nquit\n1\tnil\t90015098\nquit\n"; got.stderr != want {
		t.Errorf("want %q, got %s", want, got)
	}
}

func TestALoveFileIsAGame(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	file, err := os.Create(filepath.Join(folder, "é game.love"))
	must(t, err)
	archive := zip.NewWriter(file)
	must(t, archive.AddFS(os.DirFS(writeFiles(t, map[string]string{"main.lua": "\ufeffprint(require('src/a'))\r\n", "src/a.lua": "return 'packed'"}))))
	must(t, archive.Close())
	must(t, file.Close())
	expectPrinted(t, sandbox(t, folder, "check", "é game.love"), "packed\n")
}

func TestSpecsOfALoveGame(t *testing.T) {
	t.Parallel()
	got := sandbox(t, writeFiles(t, map[string]string{
		"main.lua":      "local score = require('src/score')\ngame = 'mine'\nframes = 0\nfunction love.update() frames = frames + 1; score.points = frames end",
		"src/score.lua": "return { points = 0 }",
		"spec/a_spec.lua": `it("steps the game", function()
			game:step(3)
			assert.same({ 3, 3, "mine", 11 }, { frames, require("src.score").points, require("sandbox.love").game, (love.getVersion()) })
		end)`,
	}), "test")
	if got.status != 0 || !strings.Contains(got.stdout, "1 passed") {
		t.Error(got)
	}
}

func TestMrRescuePlays(t *testing.T) {
	t.Parallel()
	const game = "/usr/share/games/mrrescue/mrrescue.love"
	if _, err := os.Stat(game); err != nil {
		missing(t, "Debian's mrrescue")
	}
	folder := writeFiles(t, map[string]string{"play.replay": `version = 2
		seed = 1
		frames = 3000
		steps = [
			{ frame = 20, press = ["return"], times = 12, every = 35 },
			{ frame = 500, press = ["right"], for = 70, times = 12, every = 200 },
			{ frame = 530, press = ["s", "d"], for = 30, times = 24, every = 100 },
			{ frame = 600, press = ["left"], for = 70, times = 12, every = 200 },
		]`})
	atTitle, _ := checkJSON(t, folder, game, "--soak", "0", "--frames", "10")
	r, got := checkJSON(t, folder, game, "--soak", "0", "--replay", "play.replay")
	// Only a level makes further objects, such as its sprite batches.
	if got.status != 0 || r.Frames != 3000 || r.ObjectsCreated <= atTitle.ObjectsCreated {
		t.Error(got)
	}
}

func TestAPileUpInALibraryNamesEachCaller(t *testing.T) {
	t.Parallel()
	// The guilty line stores nothing until the second round, so the first run cannot suspect it.
	r, got := checkJSON(t, writeFiles(t, map[string]string{
		"lib/bus.lua": "local first = {}\nreturn function(name, fn)\n  local handler = { fn = fn }\n  handler.next = first[name]\n  first[name] = handler\nend",
		"main.lua": `local on, frames = require("lib.bus"), 0
			function love.update()
			  frames = frames + 1
			  if frames % 400 ~= 300 then return end
			  local state = { {}, {}, {} }
			  on("a", function() return state end)
			  on("b", function() return state end)
			end`,
	}), "--replay", filepath.Join(writeFiles(t, map[string]string{
		"a.replay": "version = 2\nseed = 1\nframes = 600\nsteps = [{ frame = 5, press = ['a'] }]",
	}), "a.replay"))
	var lines []int
	for _, warning := range r.Warnings {
		for _, caller := range warning.Callers {
			lines = append(lines, caller.Line)
		}
	}
	if !slices.Contains(lines, 6) || !slices.Contains(lines, 7) {
		t.Error(got)
	}
}
