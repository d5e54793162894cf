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

// inFolder names the file of a script's error as a report would, for the project in the folder root.
func inFolder(root string, err error) error {
	if script := (*scripting.Error)(nil); errors.As(err, &script) && script.Site.File != "" {
		script.Site.File = path.Join(filepath.ToSlash(shownRoot(root)), script.Site.File)
	}
	return err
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
