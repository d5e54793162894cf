package tests

import (
	"path/filepath"
	"regexp"
	"testing"
)

func TestPprofNamesTheFunctionThatHung(t *testing.T) {
	folder := writeFiles(t, map[string]string{"hang.lua": `
		local function wander()
		  while true do end
		end
		wander()`})
	got := sandbox(t, folder, "check", "hang.lua", "--profile", "hang.pprof", "--set", "limits.driver_instructions=100000")
	if got.status != 2 {
		t.Fatal(got)
	}
	top := runIn(t, ".", "go", "tool", "pprof", "-top", "-lines", "-sample_index=instructions", filepath.Join(folder, "hang.pprof"))
	if !regexp.MustCompile(`(?m)100%.* wander hang\.lua:3$`).MatchString(top) {
		t.Errorf("pprof shows:\n%s", top)
	}
}
