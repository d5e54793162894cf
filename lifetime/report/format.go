package report

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"sandbox/internal/lean"
)

// A Format is a way to write a report.
type Format string

// The formats.
const (
	Text  Format = "text"
	JSON  Format = "json"
	JUnit Format = "junit"
	SARIF Format = "sarif"
	HTML  Format = "html"
)

// Options adjust how a report is written.
type Options struct {
	// Color adds terminal colours to Text.
	Color bool
	// Strict presents warnings as failures.
	Strict bool
	// Root is the project's folder, put before file names in Text, JUnit and SARIF. It may be empty.
	Root        string
	ToolVersion string
	// Project, if not nil, has the project's files. SARIF then names no file that is not among them.
	Project fs.FS
}

// Write writes the report in a format.
func (r *Report) Write(w io.Writer, f Format, o Options) error { return write(r, w, f, o) }

// Write writes the suite's results in a format.
func (s *Suite) Write(w io.Writer, f Format, o Options) error { return write(s, w, f, o) }

// A document is a Report or a Suite.
type document interface {
	text(p *printer)
	writeJSON(w io.Writer) error
	junit(o Options) []junitSuite
	sarif(run *sarifBuilder)
	page(o Options) page
	// interruption says how far the run got, or is empty if it was not stopped early.
	interruption() string
}

func write(d document, w io.Writer, f Format, o Options) error {
	if lean.Build {
		return errors.ErrUnsupported
	}
	out := bufio.NewWriter(w)
	var err error
	switch f {
	case Text:
		_, err = out.WriteString(printed(o, d.text))
	case JSON:
		err = d.writeJSON(out)
	case JUnit:
		err = writeJUnit(out, append(d.junit(o), junitInterruption(d)...))
	case SARIF:
		err = writeSARIF(out, d, o)
	case HTML:
		err = writePage(out, d.page(o))
	default:
		err = fmt.Errorf("unknown format %q; the formats are text, json, junit, sarif and html", f)
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

// file returns a script's path as seen from where the command ran.
func (o Options) file(name string) string {
	if o.Root == "" || !isProjectFile(name) {
		return name
	}
	return path.Join(filepath.ToSlash(o.Root), name)
}

// isProjectFile is false for the name of a chunk that was made from a string.
func isProjectFile(name string) bool {
	return name != "" && !path.IsAbs(name) && !strings.HasPrefix(name, `[string "`)
}

// place is "file:line", or as much of it as is known.
func (o Options) place(file string, line int) string {
	shown := Printable(clip(o.file(file), longestFile))
	if file == "" || line <= 0 {
		return shown
	}
	return shown + ":" + strconv.Itoa(line)
}

// A severity is what a finding means for the run.
type severity string

const (
	severityError   severity = "error"
	severityWarning severity = "warning"
	severityAllowed severity = "allowed"
)

func (o Options) severity(f *Finding) severity {
	switch {
	case f.Allowed:
		return severityAllowed
	case f.Kind.IsWarning() && !o.Strict:
		return severityWarning
	}
	return severityError
}

// all returns the findings, then the warnings.
func (r *Report) all() []Finding { return slices.Concat(r.Findings, r.Warnings) }
