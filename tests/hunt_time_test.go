package tests

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/lifetime/report"
)

func huntReport(t *testing.T, folder string, args ...string) (r report.Report, got outcome) {
	t.Helper()
	got = sandbox(t, folder, append([]string{"hunt", "--format", "json"}, args...)...)
	if err := json.Unmarshal([]byte(got.stdout), &r); err != nil {
		t.Fatalf("no report: %v\n%s", err, got)
	}
	return r, got
}

// None of these hunts could end by itself, so that each ends at all shows that the duration bounds it.
func TestTheDurationBoundsAHunt(t *testing.T) {
	t.Run("before its first run ends", func(t *testing.T) {
		t.Parallel()
		got := sandbox(t, modWith(t, "while true do end"), "hunt", "--duration", "200ms", "--set", noLimits)
		if got.status != 2 || strings.Contains(got.stdout, "found nothing") || !strings.Contains(got.stdout, "before its first run") {
			t.Error(got)
		}
	})
	t.Run("while it confirms", func(t *testing.T) {
		t.Parallel()
		folder := modWith(t, `log = {}
game:every(0.1, function()
  log[#log + 1] = {}
  while game.frame > 700 do end
end)`)
		r, got := huntReport(t, folder, "--duration", "3s", "--set", noLimits, "--jobs", "1")
		if r.Interrupted || got.status != 0 || len(r.Warnings) != 0 || len(r.Suspects) != 1 || r.Suspects[0].Site.Line != 3 {
			t.Errorf("want line 3 as an unconfirmed suspect\n%s", got)
		}
		if !progressLine.MatchString(got.stderr) {
			t.Errorf("no progress was printed\n%s", got)
		}
	})
}

func TestAHuntSaysWhatItNeverReached(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{
		"init.lua": `local function called() end
local function forgotten() require("secret") end
game:on("key_pressed", function(key) if key == "k" then called() end end)`,
		"secret.lua": "", "spec/a_spec.lua": "", "spec/helper.lua": "",
	})
	r, _ := huntReport(t, folder, "--runs", "30")
	want := []report.Call{{File: "init.lua", Line: 2, Function: "forgotten"}, {File: "secret.lua", Line: 1, Function: "the whole file"}}
	if diff := cmp.Diff(want, r.Unreached); diff != "" {
		t.Error(diff)
	}
}

func TestAHuntOfOneScriptKeepsNoFileOpen(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"a.lua": "game:quit()"})
	// Without Go's collector, nothing closes what a run leaves open.
	output := runIn(t, folder, program(t, "sh"), "-c", `ulimit -n 40 && GOGC=off exec "$0" hunt a.lua --runs 100`, binary)
	if !strings.Contains(output, "found nothing (100 runs") {
		t.Error(output)
	}
}

func TestGrowthNamesTheRealHolderAndCaller(t *testing.T) {
	const bus = "local M, list = {}, {}\nfunction M.on(fn)\n  list[#list + 1] = fn\nend\nreturn M"
	for name, c := range map[string]struct {
		visit, holder string
		line, caller  int
	}{
		"a subscription": {`game:on("ping", function() end)`, "ping", 4, 0},
		"a world":        {`self.preview = game:create_world(Level)`, "world", 4, 0},
		"a bus":          {`bus.on(function() end)`, "list", 3, 4},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := writeFiles(t, map[string]string{"lib/bus.lua": bus, "init.lua": `local bus = require("lib.bus")
local Cave = Level:extend("Cave")
function Cave:begin_play()
  ` + c.visit + `
end
game:open(Cave)`})
			r, got := huntReport(t, folder, "--runs", "60")
			if len(r.Findings) != 1 || r.Findings[0].Kind != report.Growth || r.Findings[0].Site.Line != c.line {
				t.Fatal(got)
			}
			f := r.Findings[0]
			path := report.PathText(f.Path)
			if !strings.Contains(path, c.holder) || strings.Contains(path, "metatable") || strings.Contains(path, "preview") {
				t.Errorf("the path is %s", path)
			}
			if c.caller != 0 && (f.Caller == nil || f.Caller.File != "init.lua" || f.Caller.Line != c.caller) {
				t.Errorf("the caller is %v", f.Caller)
			}
		})
	}
}
