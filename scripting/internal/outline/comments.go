package outline

import (
	"slices"

	"sandbox/scripting/internal/lua/syntax"
)

// CommentsOn returns the comments that begin on a line.
func (f *File) CommentsOn(line int) []syntax.Token {
	first := func(line int) int {
		i, _ := slices.BinarySearchFunc(f.Comments, line, func(t syntax.Token, line int) int { return t.Line - line })
		return i
	}
	return f.Comments[first(line):first(line+1)]
}

// CommentsAbove returns the comments on the lines just above a line that have nothing else on them.
func (f *File) CommentsAbove(line int) (comments []syntax.Token) {
	for line--; len(f.CommentsOn(line)) > 0 && f.OnLine(line).Len() == 0; line-- {
		comments = slices.Concat(f.CommentsOn(line), comments)
	}
	return comments
}
