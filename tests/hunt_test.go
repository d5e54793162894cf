package tests

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/lifetime/report"
)

// modWith writes a project with one mod, whose setting "fixed" is false.
func modWith(t *testing.T, script string) string {
	t.Helper()
	config := "report.grace = 1.0\n"
	if class := regexp.MustCompile(`-- set: hunt.destroy=(\w+)`).FindStringSubmatch(script); class != nil {
		config += "hunt.destroy = ['" + class[1] + "']\n"
	}
	return writeFiles(t, map[string]string{
		"config.toml":          config,
		"mods/game/mod.toml":   "[settings]\nfixed = false\n",
		"mods/game/words.toml": "greeting = 'hello'\n",
		"mods/game/init.lua":   script,
	})
}

func planted(t *testing.T, name string) string {
	t.Helper()
	return modWith(t, readText(t, "testdata/hunt/"+name+".lua"))
}

var progressLine = regexp.MustCompile(`(?m)^hunting for \w+: \d+ runs, \d+ lines reached, \d+ found\n`)

func huntJSON(t *testing.T, folder string, args ...string) ([]report.Finding, outcome) {
	t.Helper()
	got := sandbox(t, folder, append([]string{"hunt", "--format", "json"}, args...)...)
	var r report.Report
	if err := json.Unmarshal([]byte(got.stdout), &r); err != nil || progressLine.ReplaceAllString(got.stderr, "") != "" {
		t.Fatalf("no report, or more than one: %v\n%s", err, got)
	}
	return slices.Concat(r.Findings, r.Warnings), got
}

func eachScript(t *testing.T, folder string, test func(t *testing.T, script string)) {
	t.Helper()
	names, _ := filepath.Glob("testdata/" + folder + "/*.lua")
	if len(names) == 0 {
		t.Fatalf("testdata/%s has no scripts", folder)
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			test(t, readText(t, name))
		})
	}
}

// Each script has one bug, marked "-- finds: KIND input" or "-- finds: KIND fault" on its line.
func TestHuntFindsPlantedBugs(t *testing.T) {
	eachScript(t, "hunt", func(t *testing.T, script string) {
		mark := regexp.MustCompile(`(?s)^(.*)-- finds: (\S+) (input|fault)`).FindStringSubmatch(script)
		line, kind, needsFault := 1+strings.Count(mark[1], "\n"), report.Kind(mark[2]), mark[3] == "fault"
		folder, runs := modWith(t, script), "200"
		if own := regexp.MustCompile(`-- runs: (\d+)`).FindStringSubmatch(script); own != nil {
			runs = own[1]
		}
		if got := sandbox(t, folder, "check", "--strict"); got.status != 0 {
			t.Fatalf("check sees it by itself\n%s", got)
		}
		found, got := huntJSON(t, folder, "--runs", runs, "--strict")
		if got.status != 1 || len(found) != 1 {
			t.Fatalf("want one finding\n%s", got)
		}
		f := found[0]
		if f.Kind != kind || f.Site.Line != line || f.Replay.NeedsFault != needsFault || len(f.Replay.Steps) > 5 {
			t.Errorf("want %s at line %d, with at most five steps and needs_fault %t\n%s", kind, line, needsFault, got)
		}
		r, got := checkJSON(t, folder, "--replay", f.Replay.File, "--strict")
		f.Replay = nil
		if diff := cmp.Diff([]report.Finding{f}, slices.Concat(r.Findings, r.Warnings)); diff != "" || got.status != 1 || got.stderr != "" {
			t.Errorf("the replay gives something else:\n%s\n%s", diff, got.stderr)
		}
		if found, got := huntJSON(t, folder, "--runs", "100", "--set", "mod.game.fixed=true"); len(found) > 0 || got.status != 0 {
			t.Errorf("the corrected twin is reported\n%s", got)
		}
	})
}

func TestHuntLeavesCorrectGamesAlone(t *testing.T) {
	eachScript(t, "innocent", func(t *testing.T, script string) {
		folder := modWith(t, script)
		flags := append([]string{"--runs", "200"}, strings.Fields(regexp.MustCompile(`--soak \w+`).FindString(script))...)
		if found, got := huntJSON(t, folder, flags...); len(found) > 0 || got.status != 0 {
			t.Error(got)
		}
		if _, err := os.Stat(filepath.Join(folder, "replays")); err == nil {
			t.Error("a hunt that found nothing made a folder")
		}
	})
}

func TestHuntOfTheShippedGame(t *testing.T) {
	t.Parallel()
	if found, got := huntJSON(t, root, "--runs", "4", "--out", t.TempDir()); len(found) > 0 {
		t.Error(got)
	}
}

func TestHuntTellsEachFormatHowToRepeatABug(t *testing.T) {
	t.Parallel()
	folder := planted(t, "dialog")
	for _, format := range []string{"text", "junit", "sarif", "html"} {
		got := sandbox(t, folder, "hunt", "--runs", "100", "--format", format, "--out", "my bugs")
		for _, want := range []string{
			"needs an injected fault: hold lshift and press e at frame 1, then travel to Town at frame", "my bugs/world-leak-",
		} {
			if !strings.Contains(got.stdout, want) || got.status != 1 {
				t.Errorf("%s lacks %q\n%s", format, want, got)
			}
		}
	}
}

func TestHuntDependsOnlyOnItsSeedAndRuns(t *testing.T) {
	t.Parallel()
	folder := planted(t, "key_table")
	hunt := func(seed, jobs string) string {
		return sandbox(t, folder, "hunt", "--runs", "120", "--format", "json", "--seed", seed, "--jobs", jobs).stdout
	}
	alone := hunt("5", "1")
	if diff := cmp.Diff(alone, hunt("5", "7")); diff != "" || !strings.Contains(alone, "zombie") {
		t.Errorf("one worker and seven differ, or find nothing:\n%s", diff)
	}
	if strings.Replace(hunt("6", "1"), `"seed": 6`, `"seed": 5`, 1) == alone {
		t.Error("another seed makes the same runs")
	}
}

func TestHuntFlagsAndSettings(t *testing.T) {
	t.Parallel()
	folder := planted(t, "missile")
	found, _ := huntJSON(t, folder, "--runs", "40")
	if len(found) != 1 {
		t.Fatalf("found %v", found)
	}
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"--no-faults"}, 0, "the hunt found nothing (40 runs with seed 1,"},
		{[]string{"--set", "hunt.skip_keys=space"}, 0, "the hunt found nothing"},
		{[]string{"--set", "hunt.skip_keys=spcae"}, 2, `hunt.skip_keys: unknown key "spcae"`},
		{[]string{"--set", "report.allow=" + found[0].Fingerprint}, 0, "1 finding allowed"},
		{[]string{"--set", "hunt.destroy=[]"}, 0, "the hunt found nothing"},
		{[]string{"--set", "hunt.destroy=Actor"}, 1, "destroy the first Target"},
		{[]string{"--set", "hunt.destroy=Actor", "--set", "hunt.spare=Target"}, 0, "the hunt found nothing"},
		{[]string{"--set", "hunt.spare=Tagret"}, 1, `names "Tagret", but the hunt met no actor`},
		{[]string{"--runs", "0"}, 2, "--runs must be from 1"},
		{[]string{"--out", "config.toml"}, 2, "--out must be a folder"},
		{[]string{"--out", "config.toml/below"}, 2, "press space at frame 1"},
	} {
		got := sandbox(t, folder, append([]string{"hunt", "--runs", "40"}, c.args...)...)
		if got.status != c.status || !strings.Contains(got.stdout+got.stderr, c.want) {
			t.Errorf("%v: want status %d and %q\n%s", c.args, c.status, c.want, got)
		}
	}
	if got := sandbox(t, modWith(t, "local = 1"), "hunt"); got.status != 2 || !strings.Contains(got.stderr, "init.lua:1") {
		t.Errorf("a mod that does not load\n%s", got)
	}
}

func TestHuntTellsTiesApart(t *testing.T) {
	t.Parallel()
	folder := modWith(t, `local Ghost = Object:extend("Ghost")
local function dead() local ghost = Ghost:new(); ghost:destroy(); return ghost end
game:on("key_pressed", function(key)
  if key == "a" then held = dead() end
  if key == "b" then held = dead() end
end)`)
	found, got := huntJSON(t, folder, "--runs", "60")
	if len(found) != 2 || found[0].Fingerprint == found[1].Fingerprint {
		t.Fatal(got)
	}
	for _, f := range found {
		r, got := checkJSON(t, folder, "--replay", f.Replay.File)
		if len(r.Findings) != 1 || r.Findings[0].Fingerprint != f.Fingerprint {
			t.Errorf("want %s alone\n%s", f.Fingerprint, got)
		}
	}
}

func TestHuntReportsASeedWithWhichModsDoNotLoad(t *testing.T) {
	t.Parallel()
	folder := modWith(t, "\nassert(math.random(20) ~= 7, 'unlucky')")
	found, got := huntJSON(t, folder, "--runs", "200")
	if len(found) != 1 || found[0].Site.Line != 2 {
		t.Fatal(got)
	}
	if got := sandbox(t, folder, "check", "--replay", found[0].Replay.File); got.status != 2 || !strings.Contains(got.stderr, "unlucky") {
		t.Error(got)
	}
}

func TestHuntOfASingleScript(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"día uno.lua": strings.ReplaceAll(readText(t, "testdata/hunt/dialog.lua"), "mod.settings.fixed", "false") + "game:step(700)"})
	found, got := huntJSON(t, folder, "día uno.lua", "--runs", "100")
	if len(found) != 1 || !strings.HasPrefix(found[0].Replay.Command, "sandbox check 'día uno.lua' --replay replays/") {
		t.Fatal(got)
	}
	if got := sandbox(t, folder, "check", "día uno.lua", "--replay", found[0].Replay.File); got.status != 1 || got.stderr != "" {
		t.Error(got)
	}
}

// The progress bar is the only sign that a hunt has found something, so this needs a terminal.
func TestCtrlCKeepsWhatWasFound(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("it needs util-linux's script")
	}
	folder := planted(t, "missile")
	command := exec.CommandContext(t.Context(), program(t, "script"), "-qec", "exec '"+binary+"' hunt --runs 1000000", "/dev/null")
	command.Dir = folder
	keyboard, _ := command.StdinPipe()
	screen, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	var shown []byte
	for buffer, pressed := make([]byte, 4096), false; ; {
		n, err := screen.Read(buffer)
		if shown = append(shown, buffer[:n]...); err != nil {
			break
		}
		if !pressed && bytes.Contains(shown, []byte("runs, 1 found")) {
			_, err = keyboard.Write([]byte{3})
			pressed = err == nil
		}
	}
	_ = command.Wait() // the status is checked below
	replays, _ := filepath.Glob(filepath.Join(folder, "replays", "use-after-destroy-*.replay"))
	if command.ProcessState.ExitCode() != 1 || len(replays) != 1 || !bytes.Contains(shown, []byte("interrupted after")) {
		t.Errorf("status %d, replays %v\n%s", command.ProcessState.ExitCode(), replays, shown)
	}
}
