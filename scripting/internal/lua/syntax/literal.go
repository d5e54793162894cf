package syntax

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Number returns the value of a numeral. A leading zero does not make it octal.
func Number(numeral string) (value float64, ok bool) {
	if strings.HasPrefix(numeral, "0b") || strings.HasPrefix(numeral, "0B") {
		bits, err := strconv.ParseUint(numeral[2:], 2, 64)
		return float64(bits), err == nil
	}
	if strings.ContainsAny(numeral, "xX") && !strings.ContainsAny(numeral, "pP") {
		numeral += "p0" // Go insists on an exponent
	}
	value, err := strconv.ParseFloat(numeral, 64)
	return value, (err == nil || errors.Is(err, strconv.ErrRange)) && !strings.Contains(numeral, "_")
}

// numeral takes all that could belong to a number, so that "3x" and "1..2" are errors.
func (s *scanner) numeral() {
	text := s.takeWhile(func(c byte) bool { return isDigit(c) || c == '.' })
	if (s.at(0) == 'e' || s.at(0) == 'E') && (s.at(1) == '+' || s.at(1) == '-') {
		text += s.take(2)
	}
	text += s.takeWhile(isNamePart)
	if strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X") {
		// A hexadecimal numeral may have a fraction, and an exponent with a sign.
		if s.at(0) == '.' && s.at(1) != '.' {
			text += s.take(1) + s.takeWhile(isNamePart)
		}
		if text[len(text)-1]|0x20 == 'p' && (s.at(0) == '+' || s.at(0) == '-') {
			text += s.take(1) + s.takeWhile(isNamePart)
		}
	}
	if whole, isWide := strings.CutSuffix(strings.ToUpper(text), "LL"); isWide {
		if _, ok := Number(strings.TrimSuffix(whole, "U")); ok {
			fail(s.line, "LuaJIT's 64-bit integers are not available in the sandbox", text)
		}
	}
	if _, ok := Number(text); !ok {
		fail(s.line, "malformed number", text)
	}
}

// longBracket returns the "[[" or "[==[" that comes next, if any.
func (s *scanner) longBracket() string {
	if s.at(0) != '[' {
		return ""
	}
	length := 1
	for isEquals(s.at(length)) {
		length++
	}
	if s.at(length) != '[' {
		return ""
	}
	return s.rest[:length+1]
}

// long takes a long string or comment and returns what is between its brackets.
func (s *scanner) long(what string) string {
	closing := strings.ReplaceAll(s.take(len(s.longBracket())), "[", "]")
	content, _, closed := strings.Cut(s.rest, closing)
	if s.take(len(content)); !closed {
		fail(s.line, "unfinished long "+what, endOfFile)
	}
	s.take(len(closing))
	return strings.TrimPrefix(content, "\n")
}

// quoted takes a string in quotes and returns its value.
func (s *scanner) quoted() string {
	quote := s.take(1)
	var value strings.Builder
	for {
		value.WriteString(s.takeWhile(func(c byte) bool { return c != quote[0] && c != '\\' && c != '\n' }))
		switch {
		case s.rest == "" || s.rest == `\`:
			fail(s.line, "unfinished string", endOfFile)
		case s.at(0) == '\n':
			fail(s.line, "unfinished string", quote+value.String())
		case s.take(1) == quote:
			return value.String()
		}
		escaped, ok := s.escape()
		if !ok {
			fail(s.line, "escape sequence too large", quote+value.String())
		}
		value.WriteString(escaped)
	}
}

var numericEscape = regexp.MustCompile(`^(?:\d{1,3}|x[[:xdigit:]]{2}|u\{[[:xdigit:]]+\})`)

// escape takes what follows a backslash. It knows LuaJIT's \x, \u and \z too; as in Lua 5.1, any other
// character stands for itself.
func (s *scanner) escape() (value string, ok bool) {
	if code := s.take(len(numericEscape.FindString(s.rest))); code != "" {
		return decodeEscape(code)
	}
	letter := s.take(1)
	if letter == "z" {
		s.takeWhile(isSpace)
		return "", true
	}
	if i := strings.Index("abfnrtv", letter); i >= 0 {
		return "\a\b\f\n\r\t\v"[i : i+1], true
	}
	return letter, true
}

func decodeEscape(code string) (value string, ok bool) {
	base := 16
	if isDigit(code[0]) {
		base = 10
	}
	n, err := strconv.ParseInt(strings.Trim(code, "xu{}"), base, 32)
	if code[0] == 'u' {
		return string(rune(n)), err == nil && utf8.ValidRune(rune(n))
	}
	return string([]byte{byte(n)}), n <= math.MaxUint8
}
