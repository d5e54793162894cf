package tests

import (
	"archive/zip"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/lifetime/report"
)

// release is the commit whose users' files must go on working. .ci/apidiff names it too.
const release = "74e6588"

// released returns a new folder with what the release had under a tree, such as "74e6588:mods".
func released(t *testing.T, tree string, paths ...string) string {
	t.Helper()
	git := program(t, "git")
	if exec.CommandContext(t.Context(), git, "cat-file", "-e", release).Run() != nil {
		missing(t, "the history with commit "+release)
	}
	packed := runIn(t, root, git, append([]string{"archive", "--format=zip", tree}, paths...)...)
	files, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	must(t, err)
	folder := t.TempDir()
	must(t, os.CopyFS(folder, files))
	return folder
}

func TestTheReleasedGamesStillPass(t *testing.T) {
	t.Parallel()
	for _, folder := range []string{released(t, release, "config.toml", "mods"), released(t, release+":cmd/sandbox/internal/scaffold/chase")} {
		for _, command := range []string{"check", "test"} {
			if got := sandbox(t, folder, command, "--strict"); got.status != 0 {
				t.Error(got)
			}
		}
	}
}

// lasting is the part of a report that no release may change. Wording and sizes may.
func lasting(r report.Report) report.Report {
	kept := report.Report{Version: r.Version, Frames: r.Frames, Worlds: r.Worlds, ObjectsCreated: r.ObjectsCreated}
	for _, f := range r.Findings {
		kept.Findings = append(kept.Findings, report.Finding{
			Kind: f.Kind, Class: f.Class, Count: f.Count, Fingerprint: f.Fingerprint, Site: f.Site, Frame: f.Frame,
			Object: f.Object, Created: f.Created, Died: f.Died, Blocks: f.Blocks,
		})
	}
	return kept
}

func TestAReleasedReplayPlaysAsItDid(t *testing.T) {
	t.Parallel()
	var want report.Report
	must(t, json.Unmarshal([]byte(readText(t, "testdata/released/arena.json")), &want))
	replay, err := filepath.Abs("testdata/released/arena.replay")
	must(t, err)
	r, got := checkJSON(t, released(t, release, "config.toml", "mods"), "--replay", replay)
	if diff := cmp.Diff(lasting(want), lasting(r)); diff != "" || got.stderr != "" || len(want.Findings) == 0 {
		t.Errorf("(-released +today):\n%s\n%s", diff, got.stderr)
	}
}
