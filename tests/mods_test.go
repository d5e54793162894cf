package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/lifetime/report"
)

func TestShippedGameIsClean(t *testing.T) {
	for _, flags := range []string{
		"--set gc.every_frame=true",
		"--set gc.slice=7 --set gc.verify=true",
		"--set gc.eliminate_garbage=false",
		"--set game.mods=arena",
		"--frames 0",
		"--frames 1",
		"--frames 120",  // between a death and the respawn, with a replay running
		"--frames 1300", // in the vault
	} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			if got := sandbox(t, root, append([]string{"check", "--strict"}, strings.Fields(flags)...)...); got.status != 0 {
				t.Error(got)
			}
		})
	}
}

func TestShippedGamePlaysItself(t *testing.T) {
	for seed := range 4 {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			r, got := checkJSON(t, root, "--strict", "--frames", "550", "--seed", strconv.Itoa(seed))
			var fates []string
			for _, w := range r.Worlds {
				fates = append(fates, w.Name+" "+w.Reason)
			}
			if diff := cmp.Diff([]string{"Arena travel", "Replay teardown", "Pit quit"}, fates); diff != "" || got.status != 0 {
				t.Errorf("worlds (-want +got):\n%s\n%s", diff, got)
			}
		})
	}
}

func TestLeakyObserversAreFound(t *testing.T) {
	mistakes := map[string]string{
		"killcam":    "world-leak Enemy " + classicMistake(t, "mods/killcam/init.lua"),
		"scoreboard": "zombie Score " + classicMistake(t, "mods/scoreboard/scoreboard.lua"),
	}
	for i, leaky := range [][]string{{"killcam"}, {"scoreboard"}, {"killcam", "scoreboard"}} {
		t.Run(strings.Join(leaky, "+"), func(t *testing.T) {
			t.Parallel()
			flags := []string{"--seed", strconv.Itoa(i + 1)}
			var want, found []string
			for _, mod := range leaky {
				flags = append(flags, "--set", "mod."+mod+".leaky=true")
				want = append(want, mistakes[mod])
			}
			r, got := checkJSON(t, root, flags...)
			for _, f := range slices.Concat(r.Findings, r.Warnings) {
				found = append(found, fmt.Sprintf("%s %s %s:%d", f.Kind, f.Class, f.Site.File, f.Site.Line))
			}
			slices.Sort(found)
			if diff := cmp.Diff(want, found); diff != "" || got.status != 1 || r.Worlds[0].Status != report.Leaked {
				t.Errorf("findings (-want +got):\n%s\n%s", diff, got)
			}
		})
	}
}

// classicMistake returns the place of the line that a leaky observer's comment points out.
func classicMistake(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, file))
	if err != nil {
		t.Fatal(err)
	}
	before, _, found := strings.Cut(string(text), "-- the classic mistake")
	if !found {
		t.Fatalf("%s does not mark its mistake", file)
	}
	return fmt.Sprintf("%s:%d", file, strings.Count(before, "\n")+1)
}

func TestShippedSpecsPass(t *testing.T) {
	t.Parallel()
	if got := sandbox(t, root, "test", "--strict", "mods/arena", "mods/killcam", "mods/scoreboard"); got.status != 0 {
		t.Error(got)
	}
}
