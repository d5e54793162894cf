package outline

import (
	"slices"
	"strings"

	"sandbox/lifetime/report"
)

// Unfold returns the edits that spread a block on one line, such as "function a() b() end", over several,
// if some other edits add lines to it. Those have been indented to suit.
func (f *File) Unfold(edits []report.Edit) (breaks []report.Edit) {
	addsLinesBeside := func(s *Statement) bool {
		return slices.ContainsFunc(edits, func(edit report.Edit) bool {
			return edit.File == f.Name && edit.Start == edit.End && strings.Contains(edit.Text, f.newline()) &&
				(edit.Start == f.Tokens[s.From].Start || edit.Start == f.Tokens[s.To-1].End)
		})
	}
	unfolded := map[Span]bool{}
	for _, s := range f.Statements {
		if addsLinesBeside(s) {
			for ; f.isFolded(s); _, s = s.block() {
				block, _ := s.block()
				unfolded[block] = true
			}
		}
	}
	for _, s := range f.Statements {
		block, outer := s.block()
		if !unfolded[block] {
			continue
		}
		breaks = append(breaks, f.gapBefore(s.From, f.newline()+f.indentFor(s)))
		if slices.Contains([]string{"end", "else", "elseif", "until"}, f.Word(s.To)) {
			breaks = append(breaks, f.gapBefore(s.To, f.newline()+f.indentAround(block, outer)))
		}
	}
	return breaks
}

// block returns the loop, condition or function that a statement is directly in, and the statement that has that.
func (s *Statement) block() (block Span, outer *Statement) {
	switch {
	case s.Parent != nil:
		return s.Parent.Span, s.Parent
	case s.Function != nil:
		return s.Function.Span, s.Function.Statement
	}
	return Span{}, nil
}

// isFolded reports whether a statement is in a block that is all on one line.
func (f *File) isFolded(s *Statement) bool {
	block, outer := s.block()
	return outer != nil && f.Tokens[block.From].Line == f.Tokens[block.To-1].Line
}

// indentFor returns the indentation that a statement has, or will have once it is unfolded.
func (f *File) indentFor(s *Statement) string {
	if f.isFolded(s) {
		return f.indentAround(s.block()) + f.indentStep()
	}
	return f.indentOf(s.From)
}

func (f *File) indentAround(block Span, outer *Statement) string {
	if f.isFolded(outer) {
		return f.indentFor(outer)
	}
	return f.indentOf(block.From)
}

// gapBefore puts text in place of the spaces before a token.
func (f *File) gapBefore(token int, text string) report.Edit {
	end := f.Tokens[token].Start
	return report.Edit{File: f.Name, Start: len(strings.TrimRight(f.Text[:end], " \t")), End: end, Text: text}
}
