package fix

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	"github.com/google/renameio/v2/maybe"

	"sandbox/lifetime/report"
)

// Patch returns comments that say what came of each finding, and then the edits as a unified diff.
// Root goes before the names of files. Written says whether the edits have been applied.
func (r *Result) Patch(root string, written bool) string {
	var patch strings.Builder
	say := func(format string, args ...any) {
		patch.WriteString("# " + report.Printable(fmt.Sprintf(format, args...)) + "\n")
	}
	root = filepath.ToSlash(root)
	for _, o := range r.Outcomes {
		f, status := o.Finding, "mended"
		if !o.Mended {
			status = "left"
		}
		say("%s: %s %s at %s:%d", status, f.Kind, f.Class, path.Join(root, f.Site.File), f.Site.Line)
		for i, fix := range o.Kept {
			if i == 0 || fix.Reason != o.Kept[i-1].Reason {
				say("  %s", fix.Reason)
			}
		}
		for _, remark := range o.remarks() {
			say("  %s", remark)
		}
		if !o.Mended && f.Help != "" {
			say("  help: %s", f.Help)
		}
	}
	say("%s", r.summary(written))
	for _, file := range r.editedFiles() {
		name := path.Join(root, file)
		patch.WriteString(udiff.Unified(label("a/"+name), label("b/"+name), r.mended.files.original(file), r.mended.texts[file]))
	}
	return patch.String()
}

// label ends a name that has a space with a tab, as git and patch expect.
func label(name string) string {
	if strings.Contains(name, " ") {
		return name + "\t"
	}
	return name
}

func (r *Result) summary(written bool) string {
	mended := len(r.Outcomes) - r.Left()
	switch counts := fmt.Sprintf("%d mended, %d left", mended, r.Left()); {
	case len(r.Outcomes) == 0:
		return "nothing to mend"
	case mended == 0:
		return counts
	case written:
		return counts + "; the edits are written"
	default:
		return counts + "; --write applies the edits"
	}
}

func (r *Result) editedFiles() []string { return slices.Sorted(maps.Keys(r.mended.texts)) }

// Write saves the edited files, each whole or not at all. The edits were proved together, so if any
// of their files has changed since it was read, none is written.
func (r *Result) Write() error {
	type target struct {
		path string
		mode os.FileMode
	}
	var targets []target
	for _, file := range r.editedFiles() {
		// Renaming over a link would replace the link.
		name, err := filepath.EvalSymlinks(r.mended.files.onDisk(file))
		if err != nil {
			return fmt.Errorf("%s cannot be written: %w", file, err)
		}
		info, statErr := os.Stat(name)
		text, readErr := os.ReadFile(name)
		switch err := errors.Join(statErr, readErr); {
		case err != nil:
			return fmt.Errorf("%s cannot be written: %w", file, err)
		case string(text) != r.mended.files.original(file):
			return fmt.Errorf("%s has changed since it was read, so nothing was written; run sandbox fix again", file)
		case info.Mode().Perm()&0o200 == 0:
			return fmt.Errorf("%s is read-only, so nothing was written", file)
		}
		targets = append(targets, target{name, info.Mode().Perm()})
	}
	for i, file := range r.editedFiles() {
		if err := maybe.WriteFile(targets[i].path, []byte(r.mended.texts[file]), targets[i].mode); err != nil {
			return fmt.Errorf("%s cannot be written: %w", file, err)
		}
	}
	return nil
}
