// Package tomlfile reads TOML as people save it, and finds the line on which a key was written.
package tomlfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Document is a parsed file. The zero Document has no keys.
type Document struct {
	// Values holds the types that the decoder gives.
	Values map[string]any
	// Text is the file in UTF-8, with LF line ends.
	Text string
	meta toml.MetaData
	top  toml.Primitive
}

// An Error is a fault on a line of a file.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Parse decodes a file, which may have a byte-order mark and CRLF line ends. A fault in its text is
// an *Error.
func Parse(data []byte) (Document, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return Document{}, err
	}
	// The decoder would keep CRLF inside a multi-line string.
	d := Document{Text: strings.ReplaceAll(string(data), "\r\n", "\n")}
	if at := tooDeep(d.Text); at >= 0 {
		return Document{}, &Error{d.lineAt(at), fmt.Sprintf("nested more than %d levels deep", maxNesting)}
	}
	if d.meta, err = toml.Decode(d.Text, &d.top); err == nil {
		err = d.meta.PrimitiveDecode(d.top, &d.Values)
	}
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return Document{}, &Error{d.lineAt(syntax.Position.Start), "invalid TOML: " + syntax.Message}
	}
	return d, err
}

// Line returns the first line that writes the key or one below it, or 0.
func (d *Document) Line(key ...string) int {
	prefix := toml.Key(key).String() + "."
	for _, written := range d.meta.Keys() {
		if strings.HasPrefix(written.String()+".", prefix) {
			return d.lineOfWritten(written)
		}
	}
	return 0
}

// EntryLines returns the line of each of the count tables in a top-level list: that of its
// [[name]] header or, if the list is written another way, the list's own.
func (d *Document) EntryLines(name string, count int) []int {
	header := regexp.MustCompile(`^\s*\[\[\s*["']?` + regexp.QuoteMeta(name) + `["']?\s*]]`)
	lines, number := make([]int, 0, count), 0
	for line := range strings.Lines(d.Text) {
		if number++; header.MatchString(line) {
			lines = append(lines, number)
		}
	}
	if len(lines) != count {
		lines, number = lines[:0], d.Line(name)
		for range count {
			lines = append(lines, number)
		}
	}
	return lines
}

// lineOfWritten provokes an error at the key, since the decoder gives positions only in errors.
func (d *Document) lineOfWritten(key toml.Key) int {
	at := d.top
	for _, name := range key {
		var children map[string]toml.Primitive
		if d.meta.PrimitiveDecode(at, &children) != nil || children == nil {
			break
		}
		at = children[name]
	}
	refused, _ := errors.AsType[toml.ParseError](d.meta.PrimitiveDecode(at, &refusal{}))
	return d.lineAt(refused.Position.Start)
}

// lineAt counts lines itself: the decoder's own count is one too high for an error at a line's end.
func (d *Document) lineAt(offset int) int {
	return 1 + strings.Count(d.Text[:max(0, min(offset, len(d.Text)-1))], "\n")
}

type refusal struct{}

func (*refusal) UnmarshalTOML(any) error { return errors.ErrUnsupported }
