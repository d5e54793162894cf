package pattern

import (
	"errors"
	"strings"
)

// byteSet has a bit for each byte.
type byteSet [4]uint64

func (s *byteSet) has(b byte) bool { return s[b>>6]&(1<<(b&63)) != 0 }

func (s *byteSet) addRange(first, last byte) {
	for word := range s {
		low, high := max(int(first)-64*word, 0), min(int(last)-64*word, 63)
		if low <= high {
			s[word] |= ^uint64(0) >> (63 - (high - low)) << low
		}
	}
}

func (s *byteSet) invert() {
	for word := range s {
		s[word] = ^s[word]
	}
}

// addEscape adds what % and then b stands for: a class, its complement, or b itself.
func (s *byteSet) addEscape(b byte) {
	ranges := classRanges(b | 0x20)
	if !isLetter(b) || ranges == "" {
		s.addRange(b, b)
		return
	}
	var class byteSet
	for ; ranges != ""; ranges = ranges[2:] {
		class.addRange(ranges[0], ranges[1])
	}
	if b < 'a' {
		class.invert()
	}
	for word := range s {
		s[word] |= class[word]
	}
}

// classRanges gives a class as pairs of first and last bytes, in the C locale.
func classRanges(letter byte) string {
	switch letter {
	case 'a':
		return "azAZ"
	case 'c':
		return "\x00\x1f\x7f\x7f"
	case 'd':
		return "09"
	case 'g':
		return "!~"
	case 'l':
		return "az"
	case 'p':
		return "!/:@[`{~"
	case 's':
		return "\t\r  "
	case 'u':
		return "AZ"
	case 'w':
		return "azAZ09"
	case 'x':
		return "afAF09"
	case 'z':
		return "\x00\x00"
	}
	return ""
}

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }
func isDigit(b byte) bool  { return '0' <= b && b <= '9' }

// readSet takes the item at the start of source that matches one byte.
func readSet(source string) (set byteSet, rest string, err error) {
	switch source[0] {
	case '[':
		return readBrackets(source[1:])
	case '%':
		if len(source) == 1 {
			return set, "", errors.New("malformed pattern (ends with '%')")
		}
		set.addEscape(source[1])
		return set, source[2:], nil
	case '.':
		set.invert()
	default:
		set.addRange(source[0], source[0])
	}
	return set, source[1:], nil
}

func readBrackets(source string) (set byteSet, rest string, err error) {
	source, negated := strings.CutPrefix(source, "^")
	length := 0
	for length < len(source) && (length == 0 || source[length] != ']') {
		if source[length] == '%' {
			length++
		}
		length++
	}
	if length >= len(source) {
		return set, "", errors.New("malformed pattern (missing ']')")
	}
	for i := 0; i < length; i++ {
		switch {
		case source[i] == '%':
			i++
			set.addEscape(source[i])
		case i+2 < length && source[i+1] == '-':
			set.addRange(source[i], source[i+2])
			i += 2
		default:
			set.addRange(source[i], source[i])
		}
	}
	if negated {
		set.invert()
	}
	return set, source[length+1:], nil
}
