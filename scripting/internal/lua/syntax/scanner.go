package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token's kind is its own text for a keyword or a symbol, and otherwise one of these.
const (
	nameToken   = "<name>"
	numberToken = "<number>"
	stringToken = "<string>"
	endOfFile   = "<eof>"
)

type token struct {
	kind  string
	text  string // as written
	value string // what a string literal stands for
	line  int
}

// scanner splits source text, whose lines all end in "\n", into tokens.
type scanner struct {
	rest string
	line int
}

func (s *scanner) scan() token {
	s.skipSpaceAndComments()
	start := s.rest
	t := token{line: s.line}
	switch c := s.at(0); {
	case s.rest == "":
		return token{kind: endOfFile, text: endOfFile, line: s.line}
	case isDigit(c) || c == '.' && isDigit(s.at(1)):
		t.kind = numberToken
		s.numeral()
	case isNamePart(c):
		t.kind = wordKind(s.word())
	case c == '"' || c == '\'':
		t.kind, t.value = stringToken, s.quoted()
	case s.longBracket() != "":
		t.kind, t.value = stringToken, s.long("string")
	case strings.HasPrefix(s.rest, "[="):
		fail(s.line, "invalid long string delimiter", s.take(1)+s.takeWhile(isEquals))
	default:
		t.kind = s.symbol()
	}
	t.text = start[:len(start)-len(s.rest)]
	return t
}

func (s *scanner) skipSpaceAndComments() {
	for s.takeWhile(isSpace); strings.HasPrefix(s.rest, "--"); s.takeWhile(isSpace) {
		if s.take(2); s.longBracket() != "" {
			s.long("comment")
		} else {
			s.takeWhile(func(c byte) bool { return c != '\n' })
		}
	}
}

// word takes a name or a keyword. It refuses stray bytes, and the spaces and quotation marks of text pasted
// from a document, which would otherwise be an unseen part of a name.
func (s *scanner) word() string {
	word := s.takeWhile(isNamePart)
	for i, c := range word {
		if c == utf8.RuneError || c >= utf8.RuneSelf && unicode.In(c, unicode.Space, unicode.Punct, unicode.Cf) {
			fail(s.line, "unexpected symbol", fmt.Sprintf("char(%d)", word[i]))
		}
	}
	return word
}

// wordKind does not reserve "goto", which Lua 5.1 code is free to use as a name.
func wordKind(word string) string {
	switch word {
	case "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in",
		"local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while":
		return word
	}
	return nameToken
}

func (s *scanner) symbol() string {
	for _, symbol := range [...]string{"...", "..", "==", "~=", "<=", ">=", "::"} {
		if strings.HasPrefix(s.rest, symbol) {
			return s.take(len(symbol))
		}
	}
	if c := s.at(0); c < ' ' || c > '~' {
		fail(s.line, "unexpected symbol", fmt.Sprintf("char(%d)", c))
	}
	return s.take(1)
}

// at returns the byte that lies offset ahead, or 0 past the end.
func (s *scanner) at(offset int) byte {
	if offset < len(s.rest) {
		return s.rest[offset]
	}
	return 0
}

func (s *scanner) take(count int) string {
	taken := s.rest[:count]
	s.rest = s.rest[count:]
	s.line += strings.Count(taken, "\n")
	return taken
}

func (s *scanner) takeWhile(wanted func(byte) bool) string {
	count := 0
	for count < len(s.rest) && wanted(s.rest[count]) {
		count++
	}
	return s.take(count)
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isSpace(c byte) bool  { return c == ' ' || '\t' <= c && c <= '\r' }
func isEquals(c byte) bool { return c == '=' }

// isNamePart takes every byte outside ASCII for a letter, as LuaJIT does.
func isNamePart(c byte) bool {
	return isDigit(c) || c == '_' || c >= utf8.RuneSelf || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}
