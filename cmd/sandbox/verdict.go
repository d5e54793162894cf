package main

import (
	"errors"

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
	saveFailure(cause error) error
	shownRoot() string
}

func (f *reportFlags) saveFailure(cause error) error {
	r := f.beforeFailure
	if r == nil {
		r = &report.Report{Interrupted: true}
	}
	r.Findings = append(r.Findings, f.findingOf(cause))
	return f.saveOnce(r)
}

func (f *reportFlags) findingOf(cause error) report.Finding {
	if _, isWholePath := errors.AsType[*project.Error](cause); isWholePath {
		f.root, f.files = "", nil
	}
	return launch.FindingOf(cause)
}
