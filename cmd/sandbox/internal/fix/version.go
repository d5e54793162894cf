package fix

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// A version is the game's source after some edits, with what runs of it have shown.
type version struct {
	files *files
	// texts has the files that differ from those on disk, by their names in reports.
	texts map[string]string
	// parent is the version that fix was applied to. The first has none.
	parent *version
	fix    report.Fix

	report *report.Report
	// play and playErr may be read once played is closed, or else if played is nil.
	play    *playthrough
	playErr error
	played  chan struct{}
	// tried has the findings whose edits have been tried on this version.
	tried map[cause]bool
	// sameAs gives the cause of which another is only the next part. All versions share it.
	sameAs map[cause]cause
}

func newVersion(p *project.Project) *version {
	return &version{files: newFiles(p), texts: map[string]string{}, tried: map[cause]bool{}, sameAs: map[cause]cause{}}
}

func (v *version) text(file string) string {
	if text, edited := v.texts[file]; edited {
		return text
	}
	return v.files.original(file)
}

func (v *version) editsOf(file string) (edits []udiff.Edit) {
	for _, edit := range v.fix.Edits {
		if edit.File == file {
			edits = append(edits, udiff.Edit{Start: edit.Start, End: edit.End, New: edit.Text})
		}
	}
	udiff.SortEdits(edits)
	return edits
}

// with returns the version that has one more fix.
func (v *version) with(fix report.Fix) (*version, error) {
	next := &version{files: v.files, texts: maps.Clone(v.texts), parent: v, fix: fix, sameAs: v.sameAs, tried: map[cause]bool{}}
	for _, edit := range fix.Edits {
		if strings.HasPrefix(edit.File, "../") {
			return nil, errors.New("it would edit " + edit.File + ", which is outside the project")
		}
		text, err := udiff.Apply(v.text(edit.File), next.editsOf(edit.File))
		if err != nil {
			return nil, errors.New("its edits overlap")
		}
		next.texts[edit.File] = text
	}
	return next, nil
}

// before returns where an offset of a file was before this version's fix, and whether the fix left that place alone.
func (v *version) before(file string, offset int) (was int, untouched bool) {
	shift := 0
	for _, edit := range v.editsOf(file) {
		switch start := edit.Start + shift; {
		case offset <= start:
			return offset - shift, true
		case offset < start+len(edit.New):
			return edit.Start, false
		}
		shift += len(edit.New) - (edit.End - edit.Start)
	}
	return offset - shift, true
}

// A cause names a finding in a way that is the same in every version: by its line in the first.
type cause struct {
	kind        report.Kind
	class, file string
	line        int
}

func (v *version) causeOf(f *report.Finding) cause {
	c := cause{f.Kind, f.Class, f.Site.File, f.Site.Line}
	// A hold is the same hold under any of its kinds.
	if slices.Contains([]report.Kind{report.WorldLeak, report.LevelLeak, report.HeldAtQuit, report.SlowRelease}, f.Kind) {
		c.kind = report.Zombie
	}
	if text, edited := v.texts[c.file]; edited {
		offset := startOfCode(text, c.line)
		for ; v.parent != nil; v = v.parent {
			offset, _ = v.before(c.file, offset)
		}
		c.line = lineAt(v.text(c.file), offset)
	}
	return cmp.Or(v.sameAs[c], c)
}

// joinClosures makes one cause of the functions that hold a finding's variable. The first is blamed,
// so mending that moves the finding to the next.
func (v *version) joinClosures(f *report.Finding) {
	if !slices.ContainsFunc(f.Closures, func(at report.Location) bool { return at.File == f.Site.File && at.Line == f.Site.Line }) {
		return
	}
	for _, at := range f.Closures {
		next := *f
		next.Site = at
		if c := v.causeOf(&next); v.find(c) == nil {
			v.sameAs[c] = v.causeOf(f)
		}
	}
}

// isSmaller reports whether an edit has taken away part of a finding.
func isSmaller(after, before *report.Finding) bool {
	return after.Count < before.Count || len(after.Callers) < len(before.Callers) || len(after.Closures) < len(before.Closures) ||
		cutField(after) != cutField(before) && cutField(after) != "" && cutField(before) != ""
}

// cutField names the field that holds a finding's object, if one does. One line may fill several.
func cutField(f *report.Finding) string {
	for _, step := range f.Path {
		if step.Cut && step.Via == string(lifetime.ViaField) {
			return step.Name
		}
	}
	return ""
}

func (v *version) find(c cause) *report.Finding { return v.findIn(v.report, c) }

func (v *version) findIn(r *report.Report, c cause) *report.Finding {
	for _, f := range slices.Concat(r.Findings, r.Warnings) {
		if v.causeOf(&f) == c {
			return &f
		}
	}
	return nil
}

// withUnixEnds gives each line one "\n" at its end, and moves nothing.
func withUnixEnds(text string) string {
	return strings.NewReplacer("\r\n", " \n", "\r", "\n").Replace(text)
}

func lineAt(text string, offset int) int { return 1 + strings.Count(withUnixEnds(text)[:offset], "\n") }

// startOfCode returns the offset of the first thing on a line.
func startOfCode(text string, line int) (offset int) {
	for next := range strings.Lines(withUnixEnds(text)) {
		if line--; line <= 0 {
			return offset + len(next) - len(strings.TrimLeft(next, " \t"))
		}
		offset += len(next)
	}
	return offset
}

// asFix returns this version's fix as whole lines of the files on disk, so that it can be applied
// alone. If it changes what an earlier fix wrote, it includes the earlier fixes of that file.
func (v *version) asFix() report.Fix {
	fix := report.Fix{Remedy: v.fix.Remedy, Reason: v.fix.Reason}
	var names []string
	for _, edit := range v.fix.Edits {
		names = append(names, edit.File)
	}
	for _, file := range slices.Compact(slices.Sorted(slices.Values(names))) {
		original := v.files.original(file)
		for _, edit := range udiff.Lines(original, cmp.Or(v.appliedAlone(file), v.texts[file])) {
			fix.Edits = append(fix.Edits, report.Edit{
				File: file, Start: edit.Start, End: edit.End, Text: edit.New,
				Line: lineAt(original, edit.Start), Old: original[edit.Start:edit.End],
			})
		}
	}
	return fix
}

// appliedAlone returns a file on disk with only this version's fix, or "" if that needs an earlier one.
func (v *version) appliedAlone(file string) string {
	edits := v.editsOf(file)
	for earlier := v.parent; earlier.parent != nil; earlier = earlier.parent {
		for i := range edits {
			start, startIsOld := earlier.before(file, edits[i].Start)
			end, endIsOld := earlier.before(file, edits[i].End)
			if !startIsOld || !endIsOld || end-start != edits[i].End-edits[i].Start {
				return ""
			}
			edits[i].Start, edits[i].End = start, end
		}
	}
	text, _ := udiff.Apply(v.files.original(file), edits) // with an error it is ""
	return text
}
