package report

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Printable returns text as one line that cannot steer a terminal or break a document. Control
// characters, invalid UTF-8 and the marks that reorder text are spelt out, as in \x1b or \u202e.
func Printable(text string) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == '\n':
			b.WriteString(`\n`)
		case r == '\t':
			b.WriteString(`\t`)
		case size == 1 && (r == utf8.RuneError || unicode.IsControl(r)):
			fmt.Fprintf(&b, `\x%02x`, text[0])
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) || r == 0xfffe || r == 0xffff:
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteString(text[:size])
		}
		text = text[size:]
	}
	return b.String()
}

// clip cuts the middle out of a text of more than about limit bytes.
func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	head, tail := limit*3/4, len(text)-limit/4
	for i := 1; i < utf8.UTFMax && !utf8.RuneStart(text[head]); i++ {
		head--
	}
	for i := 1; i < utf8.UTFMax && !utf8.RuneStart(text[tail]); i++ {
		tail++
	}
	return text[:head] + "…" + text[tail:]
}

// How many bytes of a script's text are shown to people. JSON is never shortened.
const (
	longestName    = 120
	longestSource  = 240
	longestFile    = 1 << 10
	longestMessage = 2 << 10
	longestFailure = 64 << 10
	longestOutput  = 1 << 20
)

func shownName(name string) string { return Printable(clip(name, longestName)) }

func quoted(name string) string { return `"` + shownName(name) + `"` }

func shownSource(line string) string { return shownLine(clip(line, longestSource)) }

func shownLine(line string) string {
	return Printable(strings.ReplaceAll(strings.TrimSuffix(line, "\r"), "\t", "    "))
}

// shownLines splits a text into printable lines, of which there is at least one.
func shownLines(text string, limit int) []string {
	lines := strings.Split(clip(strings.TrimRight(text, "\n"), limit), "\n")
	for i, line := range lines {
		lines[i] = shownLine(line)
	}
	return lines
}

func shownText(text string, limit int) string { return strings.Join(shownLines(text, limit), "\n") }
