package syntax

import "strings"

// TokenKind is the kind of a [Token].
type TokenKind uint8

// The kinds of token.
const (
	Name TokenKind = iota
	Keyword
	Symbol
	Numeral
	Quoted
	Comment
)

// A Token is a word, symbol, literal or comment, with its place in the text that it was read from.
type Token struct {
	Kind TokenKind
	// Text is as written. Value is what a string literal stands for.
	Text, Value string
	Line        int
	Start, End  int
}

// Tokens splits a file as it was saved, with any byte-order mark and line ends. Its error is an *Error.
func Tokens(text string) (tokens []Token, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			tokens, err = nil, cause
		default:
			panic(cause)
		}
	}()
	// Each replacement has the length of what it replaces, so offsets hold for the text as given.
	s := scanner{line: 1, rest: strings.NewReplacer("\r\n", "\n ", "\n\r", "\n ", "\r", "\n").Replace(strings.TrimPrefix(text, "\ufeff"))}
	if strings.HasPrefix(s.rest, "#") {
		s.takeWhile(isInLine)
	}
	for s.takeWhile(isSpace); s.rest != ""; s.takeWhile(isSpace) {
		t := Token{Kind: Comment, Line: s.line, Start: len(text) - len(s.rest)}
		if !strings.HasPrefix(s.rest, "--") {
			scanned := s.scan()
			t.Kind, t.Value = kindOf(scanned), scanned.value
		} else if s.take(2); s.longBracket() != "" {
			s.long("comment")
		} else {
			s.takeWhile(isInLine)
		}
		t.End = len(text) - len(s.rest)
		t.Text = text[t.Start:t.End]
		tokens = append(tokens, t)
	}
	return tokens, nil
}

func isInLine(c byte) bool { return c != '\n' }

func kindOf(t token) TokenKind {
	switch {
	case t.kind == nameToken:
		return Name
	case t.kind == numberToken:
		return Numeral
	case t.kind == stringToken:
		return Quoted
	case isNamePart(t.kind[0]):
		return Keyword
	}
	return Symbol
}
