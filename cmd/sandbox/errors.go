package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"sandbox/lifetime/report"
	"sandbox/scripting"
)

// printError says why a command could not run. A script's error comes with its line and traceback.
func (c console) printError(err error) {
	lines := strings.Split("error: "+err.Error(), "\n")
	if script := (*scripting.Error)(nil); errors.As(err, &script) {
		if site := script.Site; site.Source != "" {
			const mostShown = 200
			source := strings.ReplaceAll(site.Source[:min(len(site.Source), mostShown)], "\t", "    ")
			lines = append(lines, fmt.Sprintf("%5d | %s", site.Line, source))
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
