package tests

import (
	stdcmp "cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/lifetime/report"
)

// A case is a Lua file under cases/ that says what it must give:
//
//	--! KIND CLASS [xCOUNT]   at the end of a line: exactly that finding or warning, with its site there.
//	                          The class * is any. The count x? is any, as is that of what grows or repeats.
//	--^                       at the end of a line: some finding has that line among its callers or in its history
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
			if name != "default" && strings.Contains(path, "pile_up") {
				continue // a second run, which is most of their cost, plays on under one schedule anyway
			}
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
	findingMark = regexp.MustCompile(`--! (\S+) (\S+)(?: x(\d+|\?))?$`)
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
	var named []int
	marks := map[int][]string{}
	var printed strings.Builder
	for i, line := range strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n") {
		if mark := findingMark.FindStringSubmatch(line); mark != nil {
			switch report.Kind(mark[1]) {
			case report.PileUp, report.Growth, report.DataGrowth, report.SlowRelease, report.Churn:
				mark[3] = stdcmp.Or(mark[3], "?")
			default:
				mark[3] = stdcmp.Or(mark[3], "1")
			}
			marks[i+1] = mark
			want = append(want, fmt.Sprintf("%s:%d: %s %s x%s", filepath.Base(path), i+1, mark[1], mark[2], mark[3]))
		}
		if strings.HasSuffix(line, "--^") {
			named = append(named, i+1)
		}
		if mark := printMark.FindStringSubmatch(line); mark != nil {
			printed.WriteString(mark[1] + "\n")
		} else if strings.Contains(line, "-->") {
			t.Errorf("line %d has an arrow that is not checked; put a space on each side of it", i+1)
		}
	}

	r, outcome := checkJSON(t, ".", append([]string{path}, flags...)...)
	for _, f := range slices.Concat(r.Findings, r.Warnings) {
		class, count := f.Class, strconv.Itoa(f.Count)
		if mark := marks[f.Site.Line]; mark != nil && mark[2] == "*" {
			class = "*"
		}
		if mark := marks[f.Site.Line]; mark != nil && mark[3] == "?" {
			count = "?"
		}
		got = append(got, fmt.Sprintf("%s:%d: %s %s x%s", f.Site.File, f.Site.Line, f.Kind, class, count))
		named = slices.DeleteFunc(named, func(line int) bool {
			return slices.ContainsFunc(f.Callers, func(at report.Location) bool { return at.Line == line }) ||
				slices.ContainsFunc(f.History, func(at report.Moment) bool { return at.Line == line })
		})
	}
	if len(named) > 0 {
		t.Errorf("lines %v are in no finding's callers or history", named)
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
