package fix

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/lifetime/report"
)

// edited returns the versions of a script on disk after each of some edits.
func edited(t *testing.T, text string, edits ...report.Edit) (file string, versions []*version) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "main.lua")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	p, err := project.Load(file, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Close() })
	v := newVersion(p)
	if _, err := fs.ReadFile(v.of(p).Files, "main.lua"); err != nil {
		t.Fatal(err)
	}
	for _, edit := range edits {
		edit.File = "main.lua"
		if v, err = v.with(report.Fix{Edits: []report.Edit{edit}}); err != nil {
			t.Fatal(err)
		}
		versions = append(versions, v)
	}
	return file, versions
}

func TestAFileThatChangedMeanwhileIsLeftAlone(t *testing.T) {
	file, versions := edited(t, "a = 1\n", report.Edit{Start: 4, End: 5, Text: "2"})
	if err := os.WriteFile(file, []byte("a = 3\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := (&Result{mended: versions[0]}).Write()
	if text, _ := os.ReadFile(file); err == nil || string(text) != "a = 3\n" {
		t.Errorf("got %v and %q", err, text)
	}
}

func TestLaterEditsAreToldInTheLinesOnDisk(t *testing.T) {
	_, versions := edited(t, "a = 1\r\nb = 2\r\n", report.Edit{Text: "new()\r\n"}, report.Edit{Start: 18, End: 19, Text: "3"})
	last := versions[1]
	if c := last.causeOf(&report.Finding{Site: report.Location{File: "main.lua", Line: 3}}); c.line != 2 {
		t.Errorf("line 3 was line %d", c.line)
	}
	want := report.Edit{File: "main.lua", Start: 7, End: 14, Line: 2, Old: "b = 2\r\n", Text: "b = 3\r\n"}
	if got := last.asFix().Edits; len(got) != 1 || got[0] != want {
		t.Errorf("got %+v", got)
	}
}
