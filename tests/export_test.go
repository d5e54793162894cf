package tests

import (
	"archive/zip"
	"bytes"
	"image"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	engine "sandbox"
)

// probeMod tells a test what goes on in the platformer, and ends a game with a score when E is pressed.
const probeMod = `
local best = require("sandbox.save").read("best") or { name = "nobody", score = 0 }
print(("best %s %d, luck %d"):format(best.name, best.score, math.random(1e9)))
local Hero, Run, screens = require("hop.hero"), require("hop.run"), require("hop.screens")
local Probe, said, start = Subsystem:extend("Probe"), {}, nil
local function say(text) if not said[text] then said[text] = true; print(text) end end
function Probe:tick()
  local hero = game.world and game.world:actors(Hero)[1]
  if hero then
    start = start or hero.x
    say(hero.x > start + 8 and "hero has run" or "hero stands")
  end
  if game.frame > 5 then say("title shows") end
  if input.pressed("f5") then say("F5 reached the game") end
  if input.pressed("e") then
    game:subsystem(Run).score = 7
    game:open(screens.Ending, { fields = { heading = "The end" } })
    self:after(0.1, function() say("name is asked") end)
  end
  if said["name is asked"] and require("sandbox.save").read("best") then say("best is saved") end
  if input.pressed("f9") then error("the probe broke") end
  if input.pressed("f10") then game:quit() end
end
game:subsystem(Probe)
`

func probedPlatformer(t *testing.T) string {
	t.Helper()
	folder := writeFiles(t, map[string]string{"mods/probe/init.lua": probeMod, "mods/probe/mod.toml": `depends = ["hop"]`})
	runIn(t, folder, binary, "new", ".", "--example", "platformer")
	return folder
}

// export exports a game from a folder in no clone, and returns the folder that is written.
func export(t *testing.T, game string, args ...string) string {
	t.Helper()
	out := t.TempDir()
	runIn(t, out, binary, append([]string{"export", game, "--out", "."}, args...)...)
	zips, _ := filepath.Glob(filepath.Join(out, "*.zip"))
	if len(zips) != 1 {
		t.Fatalf("want one zip, got %v", zips)
	}
	return strings.TrimSuffix(zips[0], ".zip")
}

func unzipped(t *testing.T, name string) map[string]string {
	t.Helper()
	whole := []byte(readText(t, name))
	archive, err := zip.NewReader(bytes.NewReader(whole), int64(len(whole)))
	must(t, err)
	files := map[string]string{}
	for _, file := range archive.File {
		data, err := fs.ReadFile(archive, file.Name)
		must(t, err)
		files[file.Name] = string(data)
	}
	return files
}

// startExported runs an exported game from another folder, for a player whose data is in home.
func (d *display) startExported(program, home string) *playtest {
	d.t.Helper()
	return d.startProgram(d.t.TempDir(), []string{"XDG_DATA_HOME=" + home}, program)
}

// winThePlatformer goes from the title to a saved best score, with real keys.
func (s *playtest) winThePlatformer() {
	s.t.Helper()
	s.xdotool("key", "Return")
	s.awaitOutput("hero stands")
	s.xdotool("keydown", "Right")
	s.awaitOutput("hero has run")
	s.xdotool("keyup", "Right", "key", "F5")
	s.awaitOutput("F5 reached the game")
	s.xdotool("key", "e")
	s.awaitOutput("name is asked")
	s.xdotool("key", "Return")
	s.awaitOutput("best is saved")
}

const errorRed = 0xff6b7a

func TestExportedPlatformerPlays(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("it plays under Xvfb")
	}
	game, home, elsewhere := probedPlatformer(t), t.TempDir(), filepath.Join(t.TempDir(), "my games", "hop é")
	folder := export(t, game, "--set", "window.pixel_scale=2")
	must(t, os.RemoveAll(game))
	must(t, os.MkdirAll(filepath.Dir(elsewhere), 0o755))
	must(t, os.Rename(filepath.Join(folder, "fox-hop"), elsewhere))

	d, screen := newDisplay(t, 640, 360), image.Rect(0, 0, 640, 360)
	first := d.startExported(elsewhere, home)
	first.awaitOutput("title shows")
	d.focus("Fox Hop")
	first.winThePlatformer()

	first.awaitColor("no error yet", screen, errorRed, false)
	d.xdotool("key", "F9")
	first.awaitColor("the error", screen, errorRed, true)
	if log := readText(t, filepath.Join(home, "sandbox", "fox-hop.log")); !strings.Contains(log, "mods/probe/init.lua:21: the probe broke") {
		t.Errorf("the log lacks the error:\n%s", log)
	}
	first.await("the game to go on", func() bool {
		d.xdotool("key", "Return")
		return countColor(d.picture(), screen, errorRed) == 0
	})
	d.xdotool("key", "F10")
	ended := first.wait()
	if ended.status != 0 {
		t.Error(ended)
	}

	second := d.startExported(elsewhere, home)
	second.awaitOutput("best Fox 7")
	luck := func(o outcome) string { return strings.Fields(o.stdout)[4] }
	if luck(ended) == luck(second.soFar()) {
		t.Errorf("two runs had the same seed:\n%s\n%s", ended, second.soFar())
	}
}

func TestExportedLoveGameShowsItsError(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("it plays under Xvfb")
	}
	folder, home := export(t, writeFiles(t, map[string]string{
		"conf.lua": `function love.conf(t) t.identity, t.window.title, t.window.width, t.window.height = "caves", "Deep Caves", 400, 300 end`,
		"main.lua": `function love.update() love.filesystem.write("depth", "9"); error("the roof fell") end`,
	})), t.TempDir()
	d := newDisplay(t, 400, 300)
	s := d.startExported(filepath.Join(folder, "deep-caves"), home)
	d.focus("Deep Caves")
	s.awaitColor("the error", image.Rect(0, 0, 400, 300), errorRed, true)
	if got := readText(t, filepath.Join(home, "sandbox", "caves", "depth")); got != "9" {
		t.Errorf("the save is %q", got)
	}
}

func TestPlaytestersReplayFitsTheProject(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("it plays under Xvfb")
	}
	game, home := writeFiles(t, map[string]string{
		"dice/init.lua":        `print("luck " .. math.random(1e9)); game:after(0.05, function() game:quit() end)`,
		"dice/spec/a_spec.lua": "", "dice/spec/helper.lua": "",
	}), t.TempDir()
	played := newDisplay(t, 320, 200).startExported(filepath.Join(export(t, filepath.Join(game, "dice"), "--debug"), "dice"), home).wait()
	again := sandbox(t, game, "check", "dice", "--replay", filepath.Join(home, "sandbox", "dice.replay"))
	if !strings.HasPrefix(played.stdout, "luck ") || !strings.HasPrefix(again.stdout, played.stdout) || again.stderr != "" || again.status != 0 {
		t.Errorf("played: %s\nreplayed: %s", played, again)
	}
}

// fakeWebRuntime stands in for the release's archive where a test only looks at what is written.
func fakeWebRuntime(t *testing.T) string {
	top := "sandbox-" + engine.Version + "-web/"
	return writeFiles(t, map[string]string{top + "player.wasm": "program", top + "player-lean.wasm": "lean program", top + "wasm_exec.js": "support"})
}

func TestExportTakesWhatAPlayerNeeds(t *testing.T) {
	t.Parallel()
	const empty = "-- nothing\n"
	for name, c := range map[string]struct {
		files map[string]string
		path  string
		want  []string
	}{
		"a project": {
			files: map[string]string{
				"config.toml": "[game]\nmods = ['a']\n[mod.off]\nx = 1", "mods/off/init.lua": empty, "play.replay": "", ".luarc.json": "",
				"mods/a/init.lua": `require("a.gun_spec")`, "mods/a/gun_spec.lua": empty, "mods/a/a_spec.lua": empty,
				"mods/a/spec/b_spec.lua": empty, "mods/a/spec/helper.lua": empty, "mods/a/test/level.toml": "", "mods/a/.git/HEAD": "",
				"mods/a/init.lua~": "", "mods/a/hero.aseprite": "", "mods/a/run.txt": "# A Sandbox replay.",
			},
			want: []string{"config.toml", "mods/a/gun_spec.lua", "mods/a/init.lua", "mods/a/test/level.toml"},
		},
		"a mod, with what it depends on": {
			files: map[string]string{"a/init.lua": `require("b")`, "a/mod.toml": `depends = ["b"]`, "b/init.lua": empty, "c/init.lua": empty},
			path:  "a", want: []string{"config.toml", "mods/a/init.lua", "mods/a/mod.toml", "mods/b/init.lua"},
		},
		"a LÖVE game": {
			files: map[string]string{"main.lua": empty, "art/é 1.txt": "", "lua_modules/x.lua": empty, "spec/a_spec.lua": empty, "old.love": ""},
			want:  []string{"art/é 1.txt", "lua_modules/x.lua", "main.lua"},
		},
		"files that only look like a maker's": {
			files: map[string]string{
				"main.lua": `function love.keypressed() require("guns.gun_spec") end`, "guns/gun_spec.lua": `return 'art/old gun.ase'`,
				"art/old gun.ase": "", "art/gun.ase": "", "shotgun_spec.lua": empty, "spider-web.zip": "PK", "sandbox.exe": "MZ",
			},
			want: []string{"art/old gun.ase", "guns/gun_spec.lua", "main.lua", "spider-web.zip"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			game := filepath.Join(writeFiles(t, c.files), c.path)
			args := []string{"export", "--target", "web", "--runtime", fakeWebRuntime(t), "--set", "window.title=<b>&Co"}
			runIn(t, game, binary, args...)
			site := filepath.Join(game, "dist", "b-co-web")
			var got []string
			for name := range unzipped(t, filepath.Join(site, "game.data")) {
				if name, ok := strings.CutPrefix(name, "game/"); ok {
					got = append(got, name)
				}
			}
			if slices.Sort(got); !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
			first := unzipped(t, site+".zip")
			if !strings.Contains(first["index.html"], "<title>&lt;b&gt;&amp;Co</title>") || !strings.Contains(first["THIRD-PARTY-NOTICES.txt"], "Apache License") {
				t.Errorf("the page or the licences are wrong among %v", slices.Collect(maps.Keys(first)))
			}

			before := readText(t, site+".zip")
			runIn(t, game, binary, args...) // with the first export in the game's folder
			if readText(t, site+".zip") != before {
				t.Error("a second export has other bytes")
			}
		})
	}
}

func TestExportSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{
		"game/init.lua": "", "broken/init.lua": "\nerror('no')", "one.lua": "", "taken/game-web/mine.txt": "", "cut.zip": "PK",
		"sandbox-" + engine.Version + "-darwin-arm64.tar.gz":       "",
		"sandbox-" + engine.Version + "-windows-arm64/sandbox.exe": "MZ",
	})
	web := "--target web --runtime " + fakeWebRuntime(t)
	for args, want := range map[string]string{
		"game --target web":                   "get sandbox-" + engine.Version + "-web.zip from the release",
		"game --target amiga":                 `--target must be linux, windows, darwin or web, not "amiga"`,
		"game --target web --runtime cut.zip": "cut.zip is not a whole sandbox-",
		"game --target windows/arm64":         "is not Sandbox for windows/arm64",
		"game --target web --runtime sandbox-" + engine.Version + "-darwin-arm64.tar.gz": "is not sandbox-" + engine.Version + "-web.zip",
		"game --icon one.lua":     "one.lua: an icon must be a PNG or JPEG file",
		"game --out taken " + web: "is in the way",
		"one.lua":                 "a single file cannot be exported",
		"broken " + web:           "warning: the game fails as it starts, and its players will see this: init.lua:2: no",
	} {
		got := sandbox(t, folder, append([]string{"export"}, strings.Fields(args)...)...)
		if !strings.Contains(got.stderr, want) || (got.status == 0) != strings.HasPrefix(want, "warning") {
			t.Errorf("export %s: want %q, got %s", args, want, got)
		}
	}
}

func TestExportLeavesOutANameThatIsNotUTF8(t *testing.T) {
	t.Parallel()
	game := writeFiles(t, map[string]string{"init.lua": ""})
	if err := os.WriteFile(filepath.Join(game, "caf\xe9.txt"), nil, 0o644); err != nil || runtime.GOOS != "linux" {
		t.Skip("this system has no such names")
	}
	got := sandbox(t, game, "export", "--target", "web", "--runtime", fakeWebRuntime(t))
	if got.status != 0 || !strings.Contains(got.stderr, `caf\xe9.txt" is left out`) {
		t.Error(got)
	}
}
