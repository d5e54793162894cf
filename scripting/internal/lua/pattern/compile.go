// Package pattern matches Lua 5.1 patterns, without recursion and under a budget.
//
// A pattern has no alternatives, so it compiles to a straight list of items. Every match passes
// through every item in order, and the only choices are how much each repeated item takes.
package pattern

import (
	"errors"
	"strings"
)

const (
	maxCaptures = 32
	// maxItems bounds the memory of a compiled pattern. A run of plain text is one item.
	maxItems = 1 << 17
)

type kind uint8

const (
	text     kind = iota // these very bytes
	single               // one byte of a set
	greedy               // set* and set?
	lazy                 // set-
	opening              // (
	closing              // )
	position             // ()
	repeated             // %1
	balanced             // %bxy
	frontier             // %f[set]
	end                  // $
	fault                // Lua reports a malformed item only when a match gets as far as it
)

type item struct {
	kind    kind
	once    bool  // greedy: takes at most one byte
	capture uint8 // opening, closing, position, repeated
	set     byteSet
	text    string // text: the bytes; balanced: the two delimiters; fault: the message
}

// A Pattern is compiled and immutable.
type Pattern struct {
	items     []item
	anchored  bool
	captures  int
	unclosed  uint32 // a bit for each capture
	positions uint32
}

// Compile reads a pattern, in which a leading ^ is an anchor. As in Lua 5.1, a zero byte ends it.
func Compile(source string) *Pattern {
	source, _, _ = strings.Cut(source, "\x00")
	p := &Pattern{}
	source, p.anchored = strings.CutPrefix(source, "^")
	for source != "" {
		var err error
		if source, err = p.readItem(source); err == nil && len(p.items) > maxItems {
			err = errors.New("pattern too complex")
		}
		if err != nil {
			p.items = append(p.items, item{kind: fault, text: err.Error()})
			break
		}
	}
	return p
}

// Size estimates the bytes that the pattern's items take.
func (p *Pattern) Size() int { return 56 * cap(p.items) }

// Anchored reports whether the pattern matches only where the search starts.
func (p *Pattern) Anchored() bool { return p.anchored }

// Captures is the number of captures in the pattern.
func (p *Pattern) Captures() int { return p.captures }

func (p *Pattern) readItem(source string) (rest string, err error) {
	switch {
	case source[0] == '(':
		return p.readOpening(source[1:])
	case source[0] == ')':
		return source[1:], p.closeCapture()
	case source == "$":
		p.items = append(p.items, item{kind: end})
		return "", nil
	case strings.HasPrefix(source, "%b"):
		if len(source) < 4 {
			return "", errors.New("unbalanced pattern")
		}
		p.items = append(p.items, item{kind: balanced, text: source[2:4]})
		return source[4:], nil
	case strings.HasPrefix(source, "%f"):
		if !strings.HasPrefix(source, "%f[") {
			return "", errors.New("missing '[' after '%f' in pattern")
		}
		set, rest, err := readSet(source[2:])
		if err == nil {
			p.items = append(p.items, item{kind: frontier, set: set})
		}
		return rest, err
	case len(source) > 1 && source[0] == '%' && isDigit(source[1]):
		return source[2:], p.repeatCapture(int(source[1]) - '1')
	}
	if plain, rest := readText(source); plain != "" {
		p.items = append(p.items, item{kind: text, text: plain})
		return rest, nil
	}
	return p.readRepetition(source)
}

// readText takes the leading bytes that stand for themselves and are not repeated.
func readText(source string) (plain, rest string) {
	var bytes strings.Builder
	for source != "" && source != "$" && strings.IndexByte("().[", source[0]) < 0 {
		width := 1
		if source[0] == '%' {
			if len(source) == 1 || isLetter(source[1]) || isDigit(source[1]) {
				break
			}
			width = 2
		}
		if startsWithQuantifier(source[width:]) {
			break
		}
		bytes.WriteByte(source[width-1])
		source = source[width:]
	}
	return bytes.String(), source
}

func startsWithQuantifier(source string) bool {
	return source != "" && strings.IndexByte("*+-?", source[0]) >= 0
}

func (p *Pattern) readRepetition(source string) (string, error) {
	set, rest, err := readSet(source)
	if err != nil {
		return "", err
	}
	if !startsWithQuantifier(rest) {
		p.items = append(p.items, item{kind: single, set: set})
		return rest, nil
	}
	switch rest[0] {
	case '+':
		p.items = append(p.items, item{kind: single, set: set}, item{kind: greedy, set: set})
	case '-':
		p.items = append(p.items, item{kind: lazy, set: set})
	default:
		p.items = append(p.items, item{kind: greedy, set: set, once: rest[0] == '?'})
	}
	return rest[1:], nil
}

func (p *Pattern) readOpening(source string) (string, error) {
	if p.captures == maxCaptures {
		return "", errors.New("too many captures")
	}
	capture := uint8(p.captures)
	p.captures++
	if rest, empty := strings.CutPrefix(source, ")"); empty {
		p.positions |= 1 << capture
		p.items = append(p.items, item{kind: position, capture: capture})
		return rest, nil
	}
	p.unclosed |= 1 << capture
	p.items = append(p.items, item{kind: opening, capture: capture})
	return source, nil
}

func (p *Pattern) closeCapture() error {
	for capture := p.captures - 1; capture >= 0; capture-- {
		if p.unclosed&(1<<capture) != 0 {
			p.unclosed &^= 1 << capture
			p.items = append(p.items, item{kind: closing, capture: uint8(capture)})
			return nil
		}
	}
	return errors.New("invalid pattern capture")
}

func (p *Pattern) repeatCapture(capture int) error {
	if capture < 0 || capture >= p.captures || p.unclosed&(1<<capture) != 0 {
		return errCaptureIndex
	}
	if p.positions&(1<<capture) != 0 {
		p.items = append(p.items, item{kind: single}) // a position has no text: nothing matches it
		return nil
	}
	p.items = append(p.items, item{kind: repeated, capture: uint8(capture)})
	return nil
}
