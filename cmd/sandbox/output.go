package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2/maybe"
	"golang.org/x/term"

	"sandbox/lifetime/report"
)

// reportFlags say how and where a report is written.
type reportFlags struct {
	Format report.Format `enum:"text,json,junit,sarif,html" default:"text" placeholder:"F" help:"Write the report as text, json, junit, sarif or html."`
	Output outputFile    `placeholder:"FILE" help:"Write the report to a file, and as text to standard output."`
	Strict bool          `help:"Fail on warnings too."`
}

// An outputFile is a flag's file to write.
type outputFile string

// Validate refuses the user's own work, which a flag takes when its file was forgotten.
func (f outputFile) Validate() error {
	if kind := strings.ToLower(filepath.Ext(string(f))); kind == ".lua" || kind == ".toml" {
		return fmt.Errorf("%s is the name of a script or of settings; give a file that may be overwritten", f)
	}
	return nil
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
	var unsaved error
	if f.Output != "" && f.Output != "-" {
		unsaved = writeWhole(string(f.Output), func(w io.Writer) error { return doc.Write(w, format, options) })
		format = report.Text
	}
	options.Color = isTerminal(c.out) && os.Getenv("NO_COLOR") == ""
	return errors.Join(unsaved, doc.Write(c.out, format, options))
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
		if cause, ok := errors.AsType[*fs.PathError](err); ok {
			err = cause.Err // it names the temporary file
		}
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
