package main

import (
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"strings"

	"sandbox/lifetime/report"
	"sandbox/scripting"
)

// finish says why a command could not run, if it could not, and returns its exit status. The command
// is nil if it writes no report.
func (c console) finish(command reporter, err error) int {
	if err == nil {
		return exitClean
	}
	if status, ok := errors.AsType[verdict](err); ok {
		return int(status)
	}
	if command != nil {
		err = errors.Join(err, command.saveFailure(err, command.target()))
		if script, ok := errors.AsType[*scripting.Error](err); ok && script.Site.File != "" {
			script.Site.File = path.Join(filepath.ToSlash(command.shownRoot()), script.Site.File)
		}
	}
	c.printError(err)
	return exitCouldNotRun
}

// printError says why a command could not run. A script's error comes with its line and traceback.
func (c console) printError(err error) {
	lines := strings.Split("error: "+err.Error(), "\n")
	if script := (*scripting.Error)(nil); errors.As(err, &script) {
		if site := script.Site; site.Source != "" {
			const mostShown = 200
			source := strings.ReplaceAll(site.Source[:min(len(site.Source), mostShown)], "\t", "    ")
			lines = append(lines, fmt.Sprintf("%5d | %s", site.Line, source))
		}
		if script.Help != "" {
			lines = append(lines, "  help: "+script.Help)
		}
		if len(script.Traceback) > 1 {
			lines = append(lines, "  traceback:")
			for _, call := range script.Traceback {
				lines = append(lines, "    "+call.String())
			}
		}
	}
	for _, line := range lines {
		_, _ = io.WriteString(c.err, report.Printable(line)+"\n") // there is nowhere left to say that this failed
	}
}
