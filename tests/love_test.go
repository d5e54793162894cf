package tests

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// lovePrograms has small LÖVE games of our own. Each file is one game's main.lua, and each folder a whole
// game. All of them get the files in the folder "common" too.
const lovePrograms = "testdata/love"

// loveGame copies one of those programs into a folder of its own.
func loveGame(t *testing.T, name string) string {
	t.Helper()
	folder, program := filepath.Join(t.TempDir(), "game"), filepath.Join(lovePrograms, name)
	must(t, os.CopyFS(folder, os.DirFS(filepath.Join(lovePrograms, "common"))))
	if filepath.Ext(name) == ".lua" {
		must(t, os.WriteFile(filepath.Join(folder, "main.lua"), []byte(readText(t, program)), 0o644))
	} else {
		must(t, os.CopyFS(folder, os.DirFS(program)))
	}
	return folder
}

// runLove runs a game in the real LÖVE until it quits. It returns what the game printed, and the folder
// of its saves.
func (d *display) runLove(t *testing.T, folder string) (printed, saves string) {
	t.Helper()
	home := t.TempDir()
	command := exec.CommandContext(t.Context(), "timeout", "60", program(t, "love"), folder)
	command.Dir = folder // where Lua's own io looks
	command.Env = append(append([]string(nil), d.env...), "HOME="+home, "XDG_DATA_HOME="+home, "ALSOFT_DRIVERS=null")
	output, err := command.Output()
	if err != nil {
		t.Fatalf("love: %v\n%s", err, output)
	}
	return string(output), filepath.Join(home, "love", filepath.Base(folder))
}

// sameValues compares two printed lines. LÖVE keeps many numbers in single precision, so numbers with
// a fraction may differ in their fifth digit.
func sameValues(a, b string) bool {
	as, bs := strings.Fields(a), strings.Fields(b)
	if len(as) != len(bs) {
		return false
	}
	for i := range as {
		x, xErr := strconv.ParseFloat(as[i], 64)
		y, yErr := strconv.ParseFloat(bs[i], 64)
		comparable := xErr == nil && yErr == nil && (x != math.Trunc(x) || y != math.Trunc(y) || x == y)
		if as[i] != bs[i] && !(comparable && math.Abs(x-y) <= 2e-5*max(1, math.Abs(x))) {
			return false
		}
	}
	return true
}

func TestLovePrograms(t *testing.T) {
	program(t, "love")
	d := newDisplay(t, 1920, 1080)
	entries, err := os.ReadDir(lovePrograms)
	must(t, err)
	for _, entry := range entries {
		if entry.Name() == "common" || strings.HasPrefix(entry.Name(), "picture") {
			continue
		}
		t.Run(entry.Name(), func(t *testing.T) {
			folder := loveGame(t, entry.Name())
			printed, _ := d.runLove(t, folder)
			r, got := checkJSON(t, folder)
			for _, finding := range r.Findings {
				if finding.Kind == "script-error" {
					t.Errorf("%s:%d: %s", finding.Site.File, finding.Site.Line, finding.Message)
				}
			}
			ours, theirs := strings.Split(got.stderr, "\n"), strings.Split(printed, "\n")
			if len(theirs) < 2 || len(ours) != len(theirs) {
				t.Errorf("%d lines were printed, and %d in LÖVE", len(ours), len(theirs))
			}
			for i := range min(len(ours), len(theirs)) {
				if !sameValues(ours[i], theirs[i]) {
					t.Errorf("line %d\n here: %s\n LÖVE: %s", i+1, ours[i], theirs[i])
				}
			}
		})
	}
}
