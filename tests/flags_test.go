package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoFlagOverwritesTheUsersWork(t *testing.T) {
	t.Parallel()
	const replay = "version = 1\nseed = 1\nframes = 1\nsteps = []\n"
	files := map[string]string{
		"a.lua": "", "bug.replay": replay, "by hand": replay, "recorded": "# A Sandbox replay.\n" + replay,
		"ship.PNG": "art", "hum.ogg": "sound", "hit.wav": "sound", "town.tmx": "map", "loot.csv": "a,b", "glow.glsl": "shader", ".luarc.json": "{}",
		"config.toml": "", "mods/m/init.lua": "", "mods/m/data/waves.json": `{"version": 1}`,
	}
	folder := writeFiles(t, files)
	refused := [][]string{{"--replay", "by hand", "--output", "./by hand"}, {"--output", "new", "--profile", "new"}}
	for _, flag := range []string{"--output", "--profile", "--snapshot"} {
		refused = append(refused, []string{flag, "bug.replay"}, []string{flag, "ship.PNG"})
	}
	for _, name := range []string{"recorded", "hum.ogg", "hit.wav", "town.tmx", "loot.csv", "glow.glsl", ".luarc.json", "mods/m/data/waves.json"} {
		refused = append(refused, []string{"--output", name})
	}
	if os.Symlink("a.lua", filepath.Join(folder, "link")) == nil {
		refused = append(refused, []string{"--output", "link"})
	}
	for _, flags := range refused {
		if got := sandbox(t, folder, append([]string{"check", "a.lua"}, flags...)...); got.status != 2 || !strings.Contains(got.stderr, "may be overwritten") {
			t.Errorf("%v: %s", flags, got)
		}
	}
	for name, text := range files {
		if readText(t, filepath.Join(folder, name)) != text {
			t.Errorf("%s was overwritten", name)
		}
	}
	for _, format := range []string{"json", "sarif", "json"} {
		if got := sandbox(t, folder, "check", "a.lua", "--format", format, "--output", "mods/m/report.json"); got.status != 0 {
			t.Error(got)
		}
	}
	for range 2 {
		if got := sandbox(t, folder, "check", "a.lua", "--output", "report.txt", "--profile", os.DevNull, "--snapshot", os.DevNull); got.status != 0 {
			t.Error(got)
		}
	}
}

func TestFindingsDoNotHideAFileThatWasNotWritten(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"a.lua": leakThenSay})
	for _, flag := range []string{"--profile", "--snapshot", "--output"} {
		got := sandbox(t, folder, "check", "a.lua", flag, "a.lua/below")
		if got.status != 2 || !strings.Contains(got.stdout, "zombie") || !strings.Contains(got.stderr, "below") {
			t.Errorf("%s: %s", flag, got)
		}
	}
}

func TestNumbersWithLeadingZerosAreDecimal(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"a.lua": "print(math.random(1e9))", "a_spec.lua": "it('', function() end)"})
	ten := sandbox(t, folder, "check", "a.lua", "--seed", "10", "--frames", "9")
	for _, flags := range [][]string{{"--seed", "010", "--frames", "09"}, {"--seed", "0xA", "--frames", "009"}, {"--set", "game.seed=010", "--frames", "9"}} {
		if got := sandbox(t, folder, append([]string{"check", "a.lua"}, flags...)...); got != ten {
			t.Errorf("%v: %s\nwant %s", flags, got, ten)
		}
	}
	for want, args := range map[string][]string{
		"10 runs with seed 10,": {"hunt", "a.lua", "--runs", "010", "--seed", "010", "--jobs", "08", "--duration", "1h"},
		"seed -10)":             {"test", "--seed=-010"},
		"not a whole number":    {"check", "a.lua", "--frames", "1.5"},
	} {
		if got := sandbox(t, folder, args...); !strings.Contains(got.stdout+got.stderr, want) {
			t.Errorf("%v: want %q, got %s", args, want, got)
		}
	}
}

func TestPatternsThatTheShellLeftAreExpanded(t *testing.T) {
	t.Parallel()
	const spec = "it('', function() end)"
	folder := writeFiles(t, map[string]string{"[x]/a_spec.lua": spec, "[x]/b_spec.lua": spec, "[x]/._a_spec.lua": "\x00", "c_spec.lua": spec, "one.lua": "print(1)"})
	for want, args := range map[string][]string{
		"2 passed": {"test", "[x]/*_spec.lua"}, "1\nclean": {"check", "o?e.lua"},
		"stands for 2 paths": {"check", "*.lua"}, "*.txt": {"test", "*.txt"},
	} {
		if got := sandbox(t, folder, args...); !strings.Contains(got.stdout+got.stderr, want) {
			t.Errorf("%v: want %q, got %s", args, want, got)
		}
	}
}

func TestABustedFileChoosesTheSpecs(t *testing.T) {
	t.Parallel()
	const specs = `it("a #unit", function() end) it("b #unit #slow", function() end) it("c #net", function() end) it("d", function() end)`
	folder := writeFiles(t, map[string]string{
		".busted": `return {
  _all = { ROOT = "elsewhere", pattern = "^test_", ["exclude-tags"] = "slow" },
  default = { ROOT = { "t", "extra.lua" }, ["exclude-pattern"] = { "old" }, tags = "unit,net" },
}`,
		"t/test_a.lua": specs, "t/deep/test_b.lua": specs, "extra.lua": specs, "other/test_c.lua": specs,
		"t/test_old.lua": "?", "t/a_spec.lua": "?", "t/test_notes.txt": "?",
	})
	for want, args := range map[string][]string{
		"6 passed": nil, "4 passed": {"t"}, "2 passed": {"other"}, "3 passed": {"--tags", "slow"}, "9 passed": {"--exclude-tags", "none"},
	} {
		if got := sandbox(t, folder, append([]string{"test"}, args...)...); got.status != 0 || !strings.Contains(got.stdout, "\n"+want) {
			t.Errorf("%v: want %q, got %s", args, want, got)
		}
	}
}
