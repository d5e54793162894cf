package source

import (
	"slices"
	"strings"
	"sync"

	"sandbox/lifetime/report"
)

// Texts has the text of each file as it was loaded, which the file may no longer have.
type Texts map[string]*text

type text struct {
	bytes []byte
	lines func() []string
}

// Add notes the text that a file has been loaded with.
func (t Texts) Add(file string, bytes []byte) {
	t[file] = &text{bytes, sync.OnceValue(func() []string { return linesOf(bytes) })}
}

func linesOf(source []byte) []string {
	text := strings.TrimPrefix(string(source), "\ufeff")
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// Has reports whether a file has been loaded.
func (t Texts) Has(file string) bool { return t[file] != nil }

// Bytes returns a file's text, or nil if it has not been loaded.
func (t Texts) Bytes(file string) []byte {
	if !t.Has(file) {
		return nil
	}
	return t[file].bytes
}

// Checkpoint returns a function that puts back the text that a file has now.
func (t Texts) Checkpoint(file string) (restore func()) {
	loaded := t[file]
	return func() { t[file] = loaded }
}

// Excerpt fills in a location's source.
func (t Texts) Excerpt(at *report.Location) {
	const context = 3
	if !t.Has(at.File) {
		return
	}
	lines := t[at.File].lines()
	if i := at.Line - 1; i >= 0 && i < len(lines) {
		at.Source = lines[i]
		at.Before, at.After = slices.Clone(lines[max(i-context, 0):i]), slices.Clone(lines[i+1:min(i+1+context, len(lines))])
	}
}

// Lines returns a file's lines, or nil if it has not been loaded.
func (t Texts) Lines(file string) []string {
	if !t.Has(file) {
		return nil
	}
	return t[file].lines()
}
