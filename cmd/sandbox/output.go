package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/lifetime/report"
)

// reportFlags say how and where a report is written.
type reportFlags struct {
	Format report.Format `enum:"text,json,junit,sarif,html" default:"text" placeholder:"F" help:"Write the report as text, json, junit, sarif or html."`
	Output outputFile    `placeholder:"FILE" help:"Write the report to a file, and as text to standard output."`
	Strict bool          `help:"Fail on warnings too."`

	// root is the folder of the project that is reported on, and files what is in it.
	root  string
	files fs.FS
	// beforeFailure is what a run had found when an error stopped it.
	beforeFailure *report.Report
	saved         bool
}

// A document is a run's or a suite's report.
type document interface {
	Write(io.Writer, report.Format, report.Options) error
}

// scriptOutput returns where scripts print: beside a text report, and out of the way of any other.
func (f *reportFlags) scriptOutput(c console) io.Writer {
	if f.Format == report.Text {
		return c.out
	}
	return c.err
}

// about says which project is reported on. Its files stay open for as long as the process lasts.
func (f *reportFlags) about(p *project.Project) { f.root, f.files = p.Root, p.Files }

// write writes the report to its file, if it has one, and to standard output.
func (f *reportFlags) write(c console, doc document) error {
	unsaved := f.saveOnce(doc)
	format, options := f.Format, f.options()
	if f.hasFile() {
		format = report.Text
	}
	options.Color = wantsColor(c.out)
	return errors.Join(unsaved, doc.Write(c.out, format, options))
}

func (f *reportFlags) hasFile() bool { return f.Output != "" && f.Output != "-" }

// saveOnce writes the report's file, unless this run has tried to already.
func (f *reportFlags) saveOnce(doc document) error {
	if !f.hasFile() || f.saved {
		return nil
	}
	f.saved = true
	return writeWhole(string(f.Output), func(w io.Writer) error { return doc.Write(w, f.Format, f.options()) })
}

func (f *reportFlags) options() report.Options {
	return report.Options{Strict: f.Strict, Root: f.shownRoot(), ToolVersion: version, Project: f.files}
}

// shownRoot returns what to put before a project's file names so that they open from the current
// folder. A project elsewhere gets nothing, so its report is the same wherever it is.
func (f *reportFlags) shownRoot() string {
	root := f.root
	current, err := os.Getwd()
	if err == nil && filepath.IsAbs(root) {
		root, err = filepath.Rel(current, root)
	}
	if err != nil || !filepath.IsLocal(root) || root == "." {
		return ""
	}
	return root
}

// writeWhole writes a file whole or not at all.
func writeWhole(name string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	save := maybe.WriteFile
	if info, err := os.Lstat(name); err == nil && !info.Mode().IsRegular() {
		save = os.WriteFile // renaming would replace a device, pipe or link
	}
	if err := save(name, content.Bytes(), 0o644); err != nil {
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err // it names the temporary file
		}
		return fmt.Errorf("%s cannot be written: %w", name, err)
	}
	return nil
}
