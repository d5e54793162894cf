package outline

import (
	"slices"
	"strings"

	"sandbox/lifetime/report"
)

// The code given to an edit is a list of lines, indented with tabs. The edit writes them with the
// file's own indentation and line ends.

// Replace puts text in place of a span.
func (f *File) Replace(s Span, text string) report.Edit {
	return report.Edit{File: f.Name, Start: f.Tokens[s.From].Start, End: f.Tokens[s.To-1].End, Text: text}
}

// Prefix puts text just before a token.
func (f *File) Prefix(token int, text string) report.Edit {
	return f.insert(f.Tokens[token].Start, text)
}

// Suffix puts text just after a token.
func (f *File) Suffix(token int, text string) report.Edit { return f.insert(f.Tokens[token].End, text) }

// Wrap puts text on both sides of a span.
func (f *File) Wrap(s Span, before, after string) []report.Edit {
	return []report.Edit{f.Prefix(s.From, before), f.Suffix(s.To-1, after)}
}

func (f *File) insert(offset int, text string) report.Edit {
	return report.Edit{File: f.Name, Start: offset, End: offset, Text: text}
}

// Before puts lines before a statement, and before the comment that introduces it.
func (f *File) Before(s *Statement, lines ...string) report.Edit {
	if !f.beginsLine(s.From) {
		return f.Prefix(s.From, inline(lines)+" ")
	}
	start := f.Tokens[s.From].Start
	if comments := f.CommentsAbove(f.Tokens[s.From].Line); comments != nil && s.From > 0 {
		start = comments[0].Start
	}
	indent := f.indentOf(s.From)
	return f.insert(start, strings.TrimPrefix(f.indented(indent, lines), f.newline()+indent)+f.newline()+indent)
}

// After puts lines after a statement, and after any comment on its last line.
func (f *File) After(s *Statement, lines ...string) report.Edit {
	if !f.endsLine(s.To - 1) {
		return f.Suffix(s.To-1, " "+inline(lines))
	}
	return f.insert(f.lineEnd(s.To-1), f.indented(f.indentOf(s.From), lines))
}

// Append adds lines at the end of a function, or at its start if it may return early. A function on
// one line is spread over several.
func (f *File) Append(fn *Function, lines ...string) []report.Edit {
	if len(fn.Body) == 0 || slices.ContainsFunc(f.Statements, func(s *Statement) bool { return s.Function == fn && s.Kind == Return }) {
		return f.Prepend(fn, lines...)
	}
	if f.beginsLine(fn.To - 1) {
		return []report.Edit{f.After(fn.Body[len(fn.Body)-1], lines...)}
	}
	return f.spread(fn, nil, lines)
}

// Prepend adds lines at the start of a function.
func (f *File) Prepend(fn *Function, lines ...string) []report.Edit {
	switch {
	case !f.beginsLine(fn.To - 1):
		return f.spread(fn, lines, nil)
	case len(fn.Body) > 0:
		return []report.Edit{f.Before(fn.Body[0], lines...)}
	}
	return []report.Edit{f.insert(f.lineEnd(fn.To-2), f.indented(f.indentOf(fn.From)+f.indentStep(), lines))}
}

// spread puts each statement of a short function on a line of its own, between some new ones.
func (f *File) spread(fn *Function, first, last []string) (edits []report.Edit) {
	outer := f.indentOf(fn.From)
	inner := outer + f.indentStep()
	gapBefore := func(token int, text string) {
		edits = append(edits, report.Edit{File: f.Name, Start: f.Tokens[token-1].End, End: f.Tokens[token].Start, Text: text})
	}
	pending := f.indented(inner, first)
	for _, s := range fn.Body {
		if !f.beginsLine(s.From) {
			gapBefore(s.From, pending+f.newline()+inner)
		} else if pending != "" {
			edits = append(edits, f.Before(s, first...))
		}
		pending = ""
	}
	gapBefore(fn.To-1, pending+f.indented(inner, last)+f.newline()+outer)
	return edits
}

// Define puts a new function after a statement, set apart by a blank line if the file's functions are.
func (f *File) Define(after *Statement, head string, body ...string) report.Edit {
	lines := []string{head}
	for _, line := range body {
		lines = append(lines, "\t"+line)
	}
	lines = append(lines, "end")
	if slices.ContainsFunc(f.Statements, f.isSpacedDefinition) {
		lines = slices.Insert(lines, 0, "")
	}
	return f.After(after, lines...)
}

func (f *File) isSpacedDefinition(s *Statement) bool {
	if s.Kind != Definition || s.From == 0 {
		return false
	}
	line := f.Tokens[s.From].Line
	return line-len(f.CommentsAbove(line))-f.Tokens[s.From-1].Line > 1
}

func inline(lines []string) string {
	return strings.TrimSpace(strings.ReplaceAll(strings.Join(lines, " "), "\t", ""))
}

// indented starts each line with a line end and the indentation.
func (f *File) indented(indent string, lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		if text.WriteString(f.newline()); line != "" {
			code := strings.TrimLeft(line, "\t")
			text.WriteString(indent + strings.Repeat(f.indentStep(), len(line)-len(code)) + code)
		}
	}
	return text.String()
}

func (f *File) newline() string {
	i := strings.IndexAny(f.Text, "\r\n")
	switch {
	case i < 0:
		return "\n"
	case strings.HasPrefix(f.Text[i:], "\r\n"):
		return "\r\n"
	}
	return f.Text[i : i+1]
}

// indentOf returns the indentation of the line that a token is on.
func (f *File) indentOf(token int) string {
	before := f.Text[:f.Tokens[token].Start]
	line := before[strings.LastIndexAny(before, "\r\n")+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// indentStep is the file's first indentation of a statement.
func (f *File) indentStep() string {
	for _, s := range f.Statements {
		if indent := f.indentOf(s.From); indent != "" {
			return indent
		}
	}
	return "  "
}

func (f *File) beginsLine(token int) bool { return token == 0 || f.endsLine(token-1) }

func (f *File) endsLine(token int) bool {
	return token+1 >= len(f.Tokens) || strings.ContainsAny(f.Text[f.Tokens[token].End:f.Tokens[token+1].Start], "\r\n")
}

// lineEnd returns the offset of the line end after a token and the comments that follow it on that line.
func (f *File) lineEnd(token int) int {
	end := f.Tokens[token].End
	for _, comment := range f.Comments {
		if comment.Start >= end && !strings.ContainsAny(f.Text[end:comment.Start], "\r\n") {
			end = comment.End
		}
	}
	return end + len(f.Text[end:]) - len(strings.TrimLeft(f.Text[end:], " \t"))
}
