package tests

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/lifetime/report"
)

// A case is a Lua file under cases/ that says what it must give:
//
//	--! KIND CLASS [xCOUNT]   at the end of a line: exactly that finding or warning, with its site there
//	--> TEXT                  on a line of its own or at the end of one: the next line that it prints
//
// It must give no other finding, however the collector is scheduled. A case that depends on the
// schedule sets its own with gc.configure. Files in a folder named "modules" are for cases to require.
func TestCases(t *testing.T) {
	schedules := map[string][]string{
		"default":     nil,
		"every_frame": {"--set", "gc.every_frame=true"},
		"sliced":      {"--set", "gc.slice=7", "--set", "gc.verify=true", "--set", "gc.interval=0"},
	}
	err := filepath.WalkDir("cases", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "modules" {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(path) != ".lua" {
			return err
		}
		for name, flags := range schedules {
			t.Run(filepath.ToSlash(strings.TrimPrefix(path, "cases"))[1:]+"/"+name, func(t *testing.T) {
				t.Parallel()
				runCase(t, path, flags...)
			})
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

var (
	findingMark = regexp.MustCompile(`--! (\S+) (\S+)(?: x(\d+))?$`)
	printMark   = regexp.MustCompile(`(?:^|\s)-->(?: |$)(.*)`)
)

// runCase checks a file against its marks, and returns its report.
func runCase(t *testing.T, path string, flags ...string) report.Report {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var want, got []string
	var printed strings.Builder
	for i, line := range strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n") {
		if mark := findingMark.FindStringSubmatch(line); mark != nil {
			if mark[3] == "" {
				mark[3] = "1"
			}
			want = append(want, fmt.Sprintf("%s:%d: %s %s x%s", filepath.Base(path), i+1, mark[1], mark[2], mark[3]))
		}
		if mark := printMark.FindStringSubmatch(line); mark != nil {
			printed.WriteString(mark[1] + "\n")
		} else if strings.Contains(line, "-->") {
			t.Errorf("line %d has an arrow that is not checked; put a space on each side of it", i+1)
		}
	}

	r, outcome := checkJSON(t, ".", append([]string{path}, flags...)...)
	for _, f := range slices.Concat(r.Findings, r.Warnings) {
		got = append(got, fmt.Sprintf("%s:%d: %s %s x%d", f.Site.File, f.Site.Line, f.Kind, f.Class, f.Count))
	}
	slices.Sort(want)
	slices.Sort(got)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("findings (-want +got):\n%s\n%s", diff, outcome)
	}
	if (outcome.status != 0) != (len(r.Findings) > 0) {
		t.Errorf("exit status %d with %d findings", outcome.status, len(r.Findings))
	}
	leaked := slices.ContainsFunc(r.Worlds, func(w report.World) bool { return w.Status == report.Leaked })
	blocked := slices.ContainsFunc(r.Findings, func(f report.Finding) bool { return len(f.Blocks) > 0 })
	if leaked != blocked {
		t.Errorf("worlds %v disagree with the findings", r.Worlds)
	}
	if printed.Len() > 0 && printed.String() != outcome.stderr {
		t.Errorf("printed (-want +got):\n%s", cmp.Diff(printed.String(), outcome.stderr))
	}
	return r
}
