package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"
	"golang.org/x/term"

	"sandbox/lifetime/report"
)

// reportFlags say how and where a report is written.
type reportFlags struct {
	Format report.Format `enum:"text,json,junit,sarif,html" default:"text" placeholder:"F" help:"Write the report as text, json, junit, sarif or html."`
	Output string        `placeholder:"FILE" help:"Write the report to a file, and as text to standard output."`
	Strict bool          `help:"Fail on warnings too."`
}

// A document is a run's or a suite's report.
type document interface {
	Write(io.Writer, report.Format, report.Options) error
}

// scriptOutput returns where scripts print: beside a text report, and out of the way of any other.
func (f reportFlags) scriptOutput(c console) io.Writer {
	if f.Format == report.Text {
		return c.out
	}
	return c.err
}

// write writes the report of the project in the folder root.
func (f reportFlags) write(c console, doc document, root string) error {
	options := report.Options{Strict: f.Strict, Root: shownRoot(root), ToolVersion: version}
	format := f.Format
	if f.Output != "" {
		err := writeWhole(f.Output, func(w io.Writer) error { return doc.Write(w, format, options) })
		if err != nil {
			return err
		}
		format = report.Text
	}
	options.Color = isTerminal(c.out) && os.Getenv("NO_COLOR") == ""
	return doc.Write(c.out, format, options)
}

// shownRoot returns what to put before a project's file names so that they open from the current
// folder. A project elsewhere gets nothing, so its report is the same wherever it is.
func shownRoot(root string) string {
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
		return fmt.Errorf("%s cannot be written: %w", name, err)
	}
	return nil
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// failIf turns a verdict into a command's result.
func failIf(failed bool) error {
	if failed {
		return errFailed
	}
	return nil
}
