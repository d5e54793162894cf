package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// echo prints what it is given.
const echo = `for _, event in ipairs({ "key_pressed", "key_released" }) do
  game:on(event, function(key) print(game.frame, event, key, input.mouse()) end)
end
request = assets.request({ assets.soft("words.toml") }, function() print(game.frame, "loaded") end)
print(math.random(1e6), game.tick_rate, mod.settings.fixed)`

const replayHead = "version = 1\nseed = 7\nframes = 20\n"

func checkReplay(t *testing.T, folder, text string, args ...string) outcome {
	t.Helper()
	if err := os.WriteFile(filepath.Join(folder, "a.replay"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return sandbox(t, folder, append([]string{"check", "--replay", "a.replay"}, args...)...)
}

func TestReplayRepeatsSeedSettingsInputAndLoads(t *testing.T) {
	t.Parallel()
	folder := modWith(t, echo)
	text := replayHead + `settings = ["game.tick_rate=30", "mod.game.fixed=true"]
loads = [{ frame = 9, mod = "game", file = "words.toml" }]
steps = [
  { frame = 2, mouse = [3, 4.5], press = ["lshift", "e"], for = 2 },
  { frame = 5, down = "w" },
  { frame = 6, up = "w" },
  { frame = 10, press = ["b"], times = 2, every = 3 },
]`
	random, _, _ := strings.Cut(sandbox(t, folder, "check", "--seed", "7").stdout, "\t")
	want := random + ` 30 true
2 key_pressed lshift 3 4.5
2 key_pressed e 3 4.5
4 key_released e 3 4.5
4 key_released lshift 3 4.5
5 key_pressed w 3 4.5
6 key_released w 3 4.5
9 loaded
10 key_pressed b 3 4.5
11 key_released b 3 4.5
13 key_pressed b 3 4.5
14 key_released b 3 4.5
clean teardown: 0 worlds torn down, 0 zombies (20 frames,`
	for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
		if got := checkReplay(t, folder, saved); !strings.HasPrefix(strings.ReplaceAll(got.stdout, "\t", " "), want) {
			t.Errorf("want\n%s\n%s", want, got)
		}
	}
	if got := checkReplay(t, folder, text, "--set", "mod.game.fixed=false"); !strings.Contains(got.stdout, "\t30\tfalse\n") {
		t.Errorf("--set does not win\n%s", got)
	}
}

func TestAReplayWithNoSettingsTakesTheProjects(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"init.lua": `print(gfx.size())`, "config.toml": "[window]\nwidth = 320"})
	for head, want := range map[string]string{"version = 2": "320\t", "version = 2\nsettings = []": "960\t", "version = 1": "960\t"} {
		if got := checkReplay(t, folder, head+"\nseed = 1\nframes = 1\nsteps = []"); !strings.HasPrefix(got.stdout, want) {
			t.Errorf("with %q, want %q\n%s", head, want, got)
		}
	}
}

func TestReplayWarnsOfChangedMods(t *testing.T) {
	t.Parallel()
	folder := planted(t, "missile")
	found, got := huntJSON(t, folder, "--runs", "100")
	if len(found) != 1 {
		t.Fatal(got)
	}
	script := readText(t, "testdata/hunt/missile.lua")
	for _, c := range []struct{ script, want string }{
		{"\ufeff" + strings.ReplaceAll(script, "\n", "\r\n"), ""},
		{script + "-- more", "warning: these mods have changed since the replay was recorded, so it may go differently: game\n"},
		{strings.ReplaceAll(script, `"Target"`, `"Drone"`), "the replay cannot destroy the first Target at frame 2"},
	} {
		if err := os.WriteFile(filepath.Join(folder, "mods", "game", "init.lua"), []byte(c.script), 0o644); err != nil {
			t.Fatal(err)
		}
		got := sandbox(t, folder, "check", "--replay", found[0].Replay.File)
		if !strings.Contains(got.stderr, c.want) || c.want == "" && got.stderr != "" || got.status == 2 {
			t.Errorf("want %q\n%s", c.want, got)
		}
	}
}

func TestBadReplaysGetAClearMessage(t *testing.T) {
	t.Parallel()
	folder := modWith(t, echo)
	steps := func(second string) string {
		return replayHead + "steps = [\n  { frame = 5, down = 'w' },\n  " + second + ",\n]\n"
	}
	for _, c := range []struct{ text, want string }{
		{"", "a.replay: the replay is damaged, or this is not one"},
		{"\x89PNG\r\n\x1a\n\x00", "the replay is damaged, or this is not one"},
		{"# new\nversion = 3\nsteps = 'other'", "a.replay:2: the replay has version 3, which is newer than this Sandbox can read"},
		{replayHead, `it has no "steps"; it may have been cut short`},
		{replayHead + "steps = [\n  { frame = 5, do", "a.replay:5: the replay is damaged"},
		{replayHead + "sede = 1\nsteps = []", `a.replay:4: the replay is damaged: unknown key "sede"`},
		{"version = 1\nseed = 1\nframes = -1\nsteps = []", "a.replay:3: the replay is damaged: frames must be"},
		{replayHead + "trips = { level = 'A', from = 21 }\nsteps = []", "a.replay:4: the replay is damaged: trips needs"},
		{replayHead + "settings = ['mod.gone.x=1']\nsteps = []", "a.replay: the replay's settings do not fit this project"},
		{steps("{ frame = 6, press = ['spcae'] }"), `a.replay:6: the replay is damaged: step 2: unknown key "spcae"`},
		{steps("{ frame = 4, up = 'w' }"), "a.replay:6: the replay is damaged: step 2: its frame must be from 5 to 20"},
		{steps("{ frame = 6 }"), "step 2: it must have exactly one of"},
		{steps("{ frame = 6, mouse = [1, nan] }"), "step 2: mouse must be [x, y]"},
		{steps("{ frame = 'six', up = 'w' }"), "the replay is damaged: line 6"},
	} {
		if got := checkReplay(t, folder, c.text); got.status != 2 || !strings.Contains(got.stderr, c.want) {
			t.Errorf("%q: want %q\n%s", c.text, c.want, got)
		}
	}
	if got := sandbox(t, folder, "check", "--replay", "none"); got.status != 2 || !strings.Contains(got.stderr, "none: the replay cannot be read") {
		t.Error(got)
	}
}

func TestARecordedRunRepeatsInTheWindowAndWithout(t *testing.T) {
	t.Parallel() // it plays in real time
	folder := modWith(t, echo+`
game:on("key_released", function(key)
  if key ~= "q" then return end
  kept = Object:new()
  kept:destroy()
  game:quit()
end)`)
	display := newDisplay(t, 960, 540)
	s := display.start(folder, "run", "--record", "a.replay", "--seed", "9", "--set", "window.title=Test")
	s.awaitOutput("loaded")
	s.focus("Test")
	s.click(700, 300)
	s.xdotool("keydown", "d", "sleep", "0.2", "keyup", "d", "key", "q")
	want := s.wait()
	if want.status != 1 || !strings.Contains(want.stdout, "key_pressed\tmouse1\t700\t300") {
		t.Fatal(want)
	}
	if got := sandbox(t, folder, "check", "--replay", "a.replay"); got != want {
		t.Errorf("played: %s\nchecked: %s", want, got)
	}
	if got := display.start(folder, "run", "--replay", "a.replay").wait(); got != want {
		t.Errorf("played: %s\nreplayed: %s", want, got)
	}
}

func TestAnInjectedTravelBringsWhatTheScriptDid(t *testing.T) {
	t.Parallel()
	folder := modWith(t, `local Hero, Camp, Pit = Actor:extend("Hero"), Level:extend("Camp"), Level:extend("Pit")
function Camp:begin_play()
  game:open(Pit, { keep = { self:spawn(Hero) }, fields = { waves = { "bats" } } })
end
function Pit:begin_play() print(game.frame, table.remove(self.waves), #self:actors(Hero)) end
game:open(Camp)`)
	got := checkReplay(t, folder, replayHead+`steps = [
  { frame = 3, travel = "Pit" }, { frame = 5, destroy = "Hero", nth = 9 }, { frame = 7, travel = "Pit" },
]`)
	if !strings.HasPrefix(got.stdout, "0\tbats\t1\n3\tbats\t1\nclean teardown") || !strings.Contains(got.stderr, "cannot travel to Pit at frame 7") {
		t.Error(got)
	}
}
