package tests

import (
	"path/filepath"
	"strings"
	"testing"
)

const countingRuns = `
local save = require("sandbox.save")
local runs, problem = save.read("runs")
print("runs", runs, problem)
save.write("runs", (runs or 0) + 1)`

func TestSavesLastOnlyInTheFolderThatIsGiven(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{
		"a.lua": countingRuns,
		"spec/a_spec.lua": `for i = 1, 2 do it("starts from the folder", function()
local save = require("sandbox.save") assert.equal(2, save.read("runs")) save.write("runs", 9) end) end`,
		"r.toml": "version = 1\nseed = 1\nframes = 0\nsteps = []\n" + `saves = [{ name = "runs.json", text = '{"version": 1, "value": 40}' }]`,
	})
	for _, step := range []struct{ args, want string }{
		{"check a.lua", "runs\tnil"},
		{"check a.lua", "runs\tnil"},
		{"check a.lua --saves mes/parties", "runs\tnil"},
		{"check a.lua --saves mes/parties", "runs\t1"},
		{"test --saves mes/parties", "2 passed"},
		{"check a.lua --saves mes/parties --replay r.toml", "runs\t40"},
		{"check a.lua --saves mes/parties", "runs\t2"},
	} {
		if got := sandbox(t, folder, strings.Fields(step.args)...); got.status != 0 || !strings.Contains(got.stdout, step.want) {
			t.Errorf("%s: want %q, got %s", step.args, step.want, got)
		}
	}
	if got := sandbox(t, folder, "check", "a.lua", "--saves", "a.lua"); got.status != 2 || !strings.Contains(got.stderr, "the saves in a.lua cannot be read") {
		t.Error(got)
	}
}

func TestARandomSeedIsOneWithoutAWindow(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"a.lua": `print(math.random(1e9), os.time())`})
	if usual, random := sandbox(t, folder, "check", "a.lua"), sandbox(t, folder, "check", "a.lua", "--set", "game.seed=random"); random.stdout != usual.stdout {
		t.Errorf("got %s, want %s", random, usual)
	}
	if got := sandbox(t, folder, "check", "a.lua", "--set", "game.date=1800000000"); !strings.Contains(got.stdout, "\t1800000000\n") {
		t.Error(got)
	}
}

func TestAReplayCarriesTheSeedTheDateAndTheSaves(t *testing.T) {
	t.Parallel()
	d, data := newDisplay(t, 320, 200), t.TempDir()
	d.env = append(d.env, "XDG_DATA_HOME="+data)
	folder := writeFiles(t, map[string]string{
		"jam/config.toml": "[game]\nseed = \"random\"",
		"jam/init.lua":    countingRuns + "\nprint(math.random(1e9), os.time() > 1.7e9, os.time())",
	})
	first := d.start(folder, "run", "jam", "--frames", "1").wait()
	second := d.start(folder, "run", "jam", "--frames", "1", "--record", "r.replay").wait()
	if !strings.Contains(second.stdout, "runs\t1") || !strings.Contains(second.stdout, "true") || !strings.Contains(second.stderr, "repeat it with --seed") {
		t.Fatalf("first: %s\nsecond: %s", first, second)
	}
	if strings.Split(first.stdout, "\n")[1] == strings.Split(second.stdout, "\n")[1] {
		t.Errorf("both runs drew the same: %s", first)
	}
	if replayed := sandbox(t, folder, "check", "jam", "--replay", "r.replay"); replayed.stdout != second.stdout {
		t.Errorf("got %s, want %s", replayed, second)
	}
	if got := readText(t, filepath.Join(data, "sandbox", "jam", "runs.json")); got != `{"version": 1, "value": 2}`+"\n" {
		t.Errorf("the player's save is %q", got)
	}
}
