// Package outline finds the functions, statements and calls of a Lua file by their places in its
// text, so that advice can name them and an edit can change them and nothing else.
package outline

import (
	"slices"
	"strings"

	"sandbox/scripting/internal/lua/syntax"
)

// A File is the outline of one file. It never changes, so goroutines can share it. Each list is in
// the order in which its items begin.
type File struct {
	Name, Text       string
	Tokens, Comments []syntax.Token
	Functions        []*Function
	Statements       []*Statement
	Calls            []*Call
	Tables           []*Table
}

// A Span is the tokens from From up to, but not including, To.
type Span struct{ From, To int }

// Len counts the span's tokens.
func (s Span) Len() int { return s.To - s.From }

// Has reports whether a token is in the span.
func (s Span) Has(token int) bool { return s.From <= token && token < s.To }

// A Function is a function, from the word "function" to its "end".
type Function struct {
	Span
	// Owner is what comes before the last dot or colon of its name, and Name the rest. A function
	// that is assigned where it is written is named by what it is assigned to.
	Owner, Name string
	// IsMethod is set if it was defined with a colon.
	IsMethod bool
	// Parameters leaves out a method's self. Open is the bracket before them.
	Parameters []string
	Open       int
	Body       []*Statement
	// Statement is the one that the function is part of.
	Statement *Statement
}

// StatementKind says what a statement does.
type StatementKind uint8

// The kinds of statement. Other is a loop, a condition or a jump.
const (
	Other StatementKind = iota
	Local
	Assignment
	CallStatement
	Definition
	Return
)

// A Statement is one statement, with any blocks inside it.
type Statement struct {
	Span
	Kind            StatementKind
	Targets, Values []Span
	// Function is nil in the main chunk. Parent is the loop or condition around it in that function, if any.
	Function *Function
	Parent   *Statement
}

// A Call is a call, with all of the expression that gives its function.
type Call struct {
	Span
	// Receiver is what comes before the last dot or colon, and is empty if there is none. Name is what follows.
	Receiver Span
	Name     string
	IsMethod bool
	// Open is the first token after the name: a bracket, or the lone argument.
	Open      int
	Arguments []Span
	Statement *Statement
}

// A Table is a table constructor.
type Table struct {
	Span
	Items     []Item
	Statement *Statement
}

// An Item is one entry of a constructor. It has a Name, a Key in square brackets, or neither.
type Item struct {
	Span
	Name       string
	Key, Value Span
}

// Read outlines a file. One that is not Lua has an empty outline, or one that means little.
func Read(name, text string) *File {
	f := &File{Name: name, Text: text}
	tokens, _ := syntax.Tokens(text) // the compiler reports a file that is not Lua
	for _, token := range tokens {
		if token.Kind == syntax.Comment {
			f.Comments = append(f.Comments, token)
		} else {
			f.Tokens = append(f.Tokens, token)
		}
	}
	(&reader{File: f}).block()
	slices.SortStableFunc(f.Calls, func(a, b *Call) int { return a.From - b.From })
	return f
}

// Word returns a token as written, or "" beyond either end of the file.
func (f *File) Word(token int) string {
	if token < 0 || token >= len(f.Tokens) {
		return ""
	}
	return f.Tokens[token].Text
}

// IsName reports whether a token is a name.
func (f *File) IsName(token int) bool {
	return f.Word(token) != "" && f.Tokens[token].Kind == syntax.Name
}

// Source returns a span as written.
func (f *File) Source(s Span) string {
	if s.Len() <= 0 {
		return ""
	}
	return f.Text[f.Tokens[s.From].Start:f.Tokens[s.To-1].End]
}

// Literal returns the string that a span is, if it is just a string literal.
func (f *File) Literal(s Span) (string, bool) {
	if s.Len() != 1 || f.Tokens[s.From].Kind != syntax.Quoted {
		return "", false
	}
	return f.Tokens[s.From].Value, true
}

// IsPath reports whether a span is a name, or names joined by dots, which is safe to evaluate twice.
func (f *File) IsPath(s Span) bool {
	for i := s.From; i < s.To; i += 2 {
		if !f.IsName(i) || i+1 < s.To && f.Word(i+1) != "." {
			return false
		}
	}
	return s.Len()%2 == 1
}

// OnLine returns the tokens that begin on a line.
func (f *File) OnLine(line int) Span {
	first := func(line int) int {
		i, _ := slices.BinarySearchFunc(f.Tokens, line, func(t syntax.Token, line int) int { return t.Line - line })
		return i
	}
	return Span{first(line), first(line + 1)}
}

// Touches reports whether any of a span is on a line.
func (f *File) Touches(s Span, line int) bool {
	return s.Len() > 0 && f.Tokens[s.From].Line <= line && line <= f.Tokens[s.To-1].Line
}

// FullName gives a function's name as its definition writes it.
func (fn *Function) FullName() string {
	switch {
	case fn.Owner == "":
		return fn.Name
	case fn.IsMethod:
		return fn.Owner + ":" + fn.Name
	}
	return fn.Owner + "." + fn.Name
}

// HasSelf reports whether a function is a method of its owner, with a colon or with self spelt out.
func (fn *Function) HasSelf() bool {
	return fn.IsMethod || fn.Owner != "" && len(fn.Parameters) > 0 && fn.Parameters[0] == "self"
}

// Wording is the code on a line, without spacing or comments, after the name of the function that it is in.
func (f *File) Wording(line int) string {
	var words []string
	if fn := f.NamedFunctionAt(line); fn != nil {
		words = append(words, fn.FullName())
	}
	for on := f.OnLine(line); on.From < on.To; on.From++ {
		words = append(words, f.Word(on.From))
	}
	return strings.Join(words, " ")
}
