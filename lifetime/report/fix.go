package report

import (
	"slices"
	"strings"
	"unicode/utf16"
)

// A Fix is a change to the source that mends a finding.
type Fix struct {
	// Remedy names the rule that made it, such as "declare-property".
	Remedy string `json:"remedy"`
	// Reason says in one line what the change does.
	Reason string `json:"reason"`
	Edits  []Edit `json:"edits"`
}

// An Edit replaces the bytes of a file from Start up to End.
type Edit struct {
	File  string `json:"file"`
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
	// In a finding's Fixes, an edit replaces whole lines. Old is their text, and Line the first.
	Old  string `json:"old"`
	Line int    `json:"line"`
}

// A fixView is a fix on the page.
type fixView struct {
	Reason string
	Edits  []editView
}

type editView struct {
	Place          string
	Removed, Added []string
}

func (f *Finding) fixViews(o Options) (views []fixView) {
	linesOf := func(text string) []string {
		if text == "" {
			return nil
		}
		return shownLines(strings.TrimPrefix(text, byteOrderMark), longestFailure)
	}
	for _, fix := range f.Fixes {
		view := fixView{Reason: shownText(fix.Reason, longestMessage)}
		for _, edit := range fix.Edits {
			view.Edits = append(view.Edits, editView{o.place(edit.File, edit.Line), linesOf(edit.Old), linesOf(edit.Text)})
		}
		views = append(views, view)
	}
	return views
}

const byteOrderMark = "\ufeff"

// fixes gives all of a finding's edits as one fix, since SARIF's are alternatives.
func (b *sarifBuilder) fixes(f *Finding) []sarifFix {
	var whole sarifFix
	var reasons []string
	for _, fix := range f.Fixes {
		reasons = append(reasons, shownText(fix.Reason, longestMessage))
		for _, edit := range fix.Edits {
			artifact := b.artifact(edit.File)
			i := slices.IndexFunc(whole.Changes, func(c sarifChange) bool { return c.Artifact == artifact })
			if i < 0 {
				i, whole.Changes = len(whole.Changes), append(whole.Changes, sarifChange{Artifact: artifact})
			}
			whole.Changes[i].Replacements = append(whole.Changes[i].Replacements, edit.sarif())
		}
	}
	if whole.Changes == nil {
		return nil
	}
	whole.Description = sarifMessage(strings.Join(reasons, "; "))
	return []sarifFix{whole}
}

// sarif counts columns in UTF-16 units, and not a byte-order mark, as SARIF does by default.
func (e Edit) sarif() sarifReplacement {
	old, text := strings.TrimPrefix(e.Old, byteOrderMark), strings.TrimPrefix(e.Text, byteOrderMark)
	lastLine := old[strings.LastIndex(old, "\n")+1:]
	return sarifReplacement{
		Deleted: sarifSpan{
			StartLine: e.Line, StartColumn: 1,
			EndLine: e.Line + strings.Count(old, "\n"), EndColumn: 1 + len(utf16.Encode([]rune(lastLine))),
		},
		Inserted: sarifText{text},
	}
}
