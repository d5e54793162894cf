package launch

import (
	"errors"
	"path/filepath"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

// FindingOf words an error that ended a run, or kept it from starting, as a script-error.
func FindingOf(err error) report.Finding {
	f := report.Finding{Kind: report.ScriptError, Class: "Game", Count: 1, Message: err.Error(), Help: "The run could not go on."}
	if script, ok := errors.AsType[*scripting.Error](err); ok {
		f.Message, f.Site, f.Traceback = script.Message, script.Site, script.Traceback
		if script.Help != "" {
			f.Help = script.Help
		}
	} else if written, ok := errors.AsType[*project.Error](err); ok && written.Line > 0 {
		f.Message, f.Site = written.Message, report.Location{File: filepath.ToSlash(written.File), Line: written.Line}
	}
	auditor := audit.New(lifetime.NewHeap(), audit.Options{})
	auditor.Record(audit.Fault{Kind: f.Kind, Site: &lifetime.Site{File: f.Site.File, Line: f.Site.Line}, Class: f.Class, Name: f.Site.Source})
	f.Fingerprint = auditor.Report().Findings[0].Fingerprint
	return f
}
