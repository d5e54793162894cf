package main

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/lifetime/report"
)

// The exit statuses.
const (
	exitClean       = 0
	exitFindings    = 1
	exitCouldNotRun = 2
)

// A verdict is what a command returns when its report has said all there is to say: the exit status.
// It is never joined with another error.
type verdict int

func (verdict) Error() string { return "see the report" }

// verdictOf gives an interrupted run the status of one that could not run, since it proves nothing.
func verdictOf(failed, interrupted bool) error {
	switch {
	case failed:
		return verdict(exitFindings)
	case interrupted:
		return verdict(exitCouldNotRun)
	}
	return nil
}

// conclude writes a run's report, and returns the command's result. A file that could not be
// written, which unsaved tells of, comes before any finding.
func (f *reportFlags) conclude(c console, r *report.Report, unsaved error) error {
	if err := errors.Join(f.write(c, r), unsaved); err != nil {
		return err
	}
	return verdictOf(r.Failed(f.Strict), r.Interrupted)
}

// A reporter is a command that writes a report.
type reporter interface {
	// saveFailure replaces the report of an earlier run, which would be taken for this one's.
	saveFailure(cause error, target string) error
	// target is the file or folder that the command was given.
	target() string
	shownRoot() string
}

func (f *reportFlags) saveFailure(cause error, target string) error {
	r := f.beforeFailure
	if r == nil {
		r = &report.Report{Interrupted: true}
	}
	r.Findings = append(r.Findings, f.findingOf(cause, target))
	return f.saveOnce(r)
}

func (f *reportFlags) findingOf(cause error, target string) report.Finding {
	finding := launch.FindingOf(cause)
	_, isWholePath := errors.AsType[*project.Error](cause)
	switch {
	case finding.Site.File == "" && f.files == nil:
		// No project has loaded, but SARIF needs one of its files to stand in for the site.
		f.root = folderAround(target)
		f.files = os.DirFS(f.root)
	case finding.Site.File != "" && isWholePath:
		f.root, f.files = "", nil
	}
	return finding
}

// folderAround returns the project or mod that a path is in, or else the nearest folder.
func folderAround(path string) string {
	place, err := project.Locate(path)
	if err != nil {
		return "."
	}
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		path = filepath.Dir(path)
	}
	return cmp.Or(place.Project, place.Mod, path)
}
