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
	start := f.Tokens[s.From].Start
	switch comments := f.CommentsAbove(f.Tokens[s.From].Line); {
	case f.isFolded(s):
	case !f.beginsLine(s.From):
		return f.insert(start, inline(lines)+" ")
	case comments != nil && s.From > 0:
		start = comments[0].Start
	}
	newLine := f.newline() + f.indentFor(s)
	return f.insert(start, strings.TrimPrefix(f.indented(f.indentFor(s), lines), newLine)+newLine)
}

// After puts lines after a statement, and after any comment on its last line.
func (f *File) After(s *Statement, lines ...string) report.Edit {
	switch {
	case f.isFolded(s):
		return f.Suffix(s.To-1, f.indented(f.indentFor(s), lines))
	case !f.endsLine(s.To - 1):
		return f.Suffix(s.To-1, " "+inline(lines))
	}
	return f.insert(f.lineEnd(s.To-1), f.indented(f.indentFor(s), lines))
}

// Append adds lines at the end of a function, or at its start if it may return early.
func (f *File) Append(fn *Function, lines ...string) report.Edit {
	if len(fn.Body) == 0 || slices.ContainsFunc(f.Statements, func(s *Statement) bool { return s.Function == fn && s.Kind == Return }) {
		return f.Prepend(fn, lines...)
	}
	return f.After(fn.Body[len(fn.Body)-1], lines...)
}

// Prepend adds lines at the start of a function.
func (f *File) Prepend(fn *Function, lines ...string) report.Edit {
	if len(fn.Body) > 0 {
		return f.Before(fn.Body[0], lines...)
	}
	indent := f.indentOf(fn.From)
	text := f.indented(indent+f.indentStep(), lines)
	if f.beginsLine(fn.To - 1) {
		return f.insert(f.lineEnd(fn.To-2), text)
	}
	return f.gapBefore(fn.To-1, text+f.newline()+indent)
}

// PrependItem adds a first item to a constructor.
func (f *File) PrependItem(t *Table, item string) report.Edit {
	switch {
	case len(t.Items) == 0:
		return f.Replace(t.Span, "{ "+item+" }")
	case f.beginsLine(t.Items[0].From):
		return f.insert(f.lineEnd(t.From), f.indented(f.indentOf(t.Items[0].From), []string{item + ","}))
	}
	return f.Prefix(t.Items[0].From, item+", ")
}

// Remove takes out a span. If that has its lines to itself, they go too, and the comment that ends them is returned.
func (f *File) Remove(s Span) (edit report.Edit, comment string) {
	edit = f.Replace(s, "")
	switch {
	case f.beginsLine(s.From) && f.endsLine(s.To-1) && s.From > 0:
		end := f.lineEnd(s.To - 1)
		comment, edit.End = strings.TrimRight(f.Text[edit.End:end], " \t"), end
		edit.Start = len(strings.TrimSuffix(strings.TrimRight(f.Text[:edit.Start], " \t"), f.newline()))
	case f.endsLine(s.To - 1):
		edit.Start = len(strings.TrimRight(f.Text[:edit.Start], " \t"))
	case f.Word(s.From) != ",":
		edit.End = len(f.Text) - len(strings.TrimLeft(f.Text[edit.End:], " \t"))
	}
	return edit, comment
}

// Lines returns a span as the code to give to an edit.
func (f *File) Lines(s Span) []string {
	lines := strings.Split(f.Source(s), f.newline())
	for i := 1; i < len(lines); i++ {
		lines[i] = strings.TrimPrefix(lines[i], f.indentOf(s.From))
	}
	return lines
}

// Define puts a new function after a statement, set apart by blank lines if the file's functions are.
func (f *File) Define(after *Statement, head string, body ...string) report.Edit {
	lines := Block(head, body, "end")
	if !slices.ContainsFunc(f.Statements, f.isSpacedDefinition) {
		return f.After(after, lines...)
	}
	if next := f.Tokens[after.To-1].Line + 1; f.OnLine(next).Len() > 0 || len(f.CommentsOn(next)) > 0 {
		lines = append(lines, "")
	}
	return f.After(after, slices.Insert(lines, 0, "")...)
}

// Block indents some lines between two others.
func Block(head string, body []string, tail string) []string {
	lines := []string{head}
	for _, line := range body {
		lines = append(lines, "\t"+line)
	}
	return append(lines, tail)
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
		if text.WriteString(f.newline()); strings.TrimSpace(line) != "" {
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
