package pattern

import (
	"errors"
	"strings"
)

// A Budget pays for matching. Spend stops a runaway by panicking.
type Budget interface{ Spend(steps int) }

const (
	// Work is counted in bytes scanned, and trying an item is worth this many. That is also one step.
	workPerStep = 8
	// workPerPayment keeps the calls of Spend out of the inner loop.
	workPerPayment = 1 << 15
)

var errCaptureIndex = errors.New("invalid capture index")

// A Span is the bytes from Start up to, but not including, End.
type Span struct{ Start, End int }

// A choice is a repeated item that could still take a different number of bytes.
type choice struct {
	item    int
	at, min int // where the rest of the pattern was last tried; how far back a greedy item may go
}

// A Matcher holds the latest match, and memory for the next. Its zero value is ready to use.
type Matcher struct {
	Span

	pattern  *Pattern
	subject  string
	budget   Budget
	work     int
	choices  []choice
	captures [maxCaptures]Span
}

// Find looks for the first match that starts at or after from.
func (m *Matcher) Find(p *Pattern, subject string, from int, budget Budget) (found bool, err error) {
	m.pattern, m.subject, m.budget, m.work = p, subject, budget, 0
	for m.Start = from; m.Start <= len(m.subject); m.Start++ {
		if !m.pattern.anchored {
			m.skipHopelessStarts()
		}
		if found, err = m.matchHere(); found || err != nil || m.pattern.anchored {
			break
		}
	}
	m.pay()
	m.subject = "" // it may be large
	return found, err
}

// Capture returns a capture of the latest match, counting from 0. In a pattern with none,
// capture 0 is the whole match. For a position capture, only Start has a meaning.
func (m *Matcher) Capture(i int) (span Span, isPosition bool, err error) {
	switch p := m.pattern; {
	case i == 0 && p.captures == 0:
		return m.Span, false, nil
	case i >= p.captures:
		return Span{}, false, errCaptureIndex
	case p.unclosed&(1<<i) != 0:
		return Span{}, false, errors.New("unfinished capture")
	default:
		return m.captures[i], p.positions&(1<<i) != 0, nil
	}
}

func (m *Matcher) pay() {
	steps := m.work/workPerStep + 1
	m.work = 0
	m.budget.Spend(steps)
}

// skipHopelessStarts moves Start past the bytes with which no match can begin.
func (m *Matcher) skipHopelessStarts() {
	items := m.pattern.items
	for len(items) > 0 && (items[0].kind == opening || items[0].kind == position) {
		items = items[1:]
	}
	if len(items) == 0 {
		return
	}
	rest, skipped := m.subject[m.Start:], 0
	switch first := &items[0]; first.kind {
	case text:
		if skipped = strings.IndexByte(rest, first.text[0]); skipped < 0 {
			skipped = len(rest)
		}
	case single:
		for skipped < len(rest) && !first.set.has(rest[skipped]) {
			skipped++
		}
	default:
	}
	m.Start += skipped
	m.work += skipped
}

func (m *Matcher) matchHere() (bool, error) {
	items, at := m.pattern.items, m.Start
	m.choices = m.choices[:0]
	for i := 0; i < len(items); i++ {
		if m.work += workPerStep; m.work > workPerPayment {
			m.pay()
		}
		if items[i].kind == fault {
			return false, errors.New(items[i].text)
		}
		var ok bool
		if at, ok = m.advance(i, at); !ok {
			if i, at, ok = m.backtrack(); !ok {
				return false, nil
			}
		}
	}
	m.End = at
	return true, nil
}

// advance tries item i at an offset, and returns the offset after it.
func (m *Matcher) advance(i, at int) (int, bool) {
	it, subject := &m.pattern.items[i], m.subject
	switch it.kind {
	case text:
		return m.skipText(it.text, at)
	case single:
		return at + 1, at < len(subject) && it.set.has(subject[at])
	case greedy:
		stop, limit := at, len(subject)
		if it.once {
			limit = min(limit, at+1)
		}
		for stop < limit && it.set.has(subject[stop]) {
			stop++
		}
		if stop > at {
			m.work += stop - at
			m.choices = append(m.choices, choice{item: i, at: stop, min: at})
		}
		return stop, true
	case lazy:
		m.choices = append(m.choices, choice{item: i, at: at})
	case opening, position:
		m.captures[it.capture].Start = at
	case closing:
		m.captures[it.capture].End = at
	case repeated:
		span := m.captures[it.capture]
		return m.skipText(subject[span.Start:span.End], at)
	case balanced:
		return m.skipBalanced(it.text[0], it.text[1], at)
	case frontier:
		return at, !it.set.has(m.byteAt(at-1)) && it.set.has(m.byteAt(at))
	default:
		return at, at == len(subject)
	}
	return at, true
}

// backtrack revises the latest choice that can be revised. Captures need no undoing, since
// the items after the choice will all run again.
func (m *Matcher) backtrack() (item, at int, ok bool) {
	for ; len(m.choices) > 0; m.choices = m.choices[:len(m.choices)-1] {
		c := &m.choices[len(m.choices)-1]
		it := &m.pattern.items[c.item]
		if it.kind == greedy && c.at > c.min {
			c.at--
			return c.item, c.at, true
		}
		if it.kind == lazy && c.at < len(m.subject) && it.set.has(m.subject[c.at]) {
			c.at++
			return c.item, c.at, true
		}
	}
	return 0, 0, false
}

func (m *Matcher) skipText(want string, at int) (int, bool) {
	rest := m.subject[at:]
	if len(rest) < len(want) || want != "" && rest[0] != want[0] {
		return at, false
	}
	m.work += len(want) / 8 // compared a word at a time
	return at + len(want), rest[:len(want)] == want
}

func (m *Matcher) skipBalanced(opener, closer byte, at int) (int, bool) {
	if at == len(m.subject) || m.subject[at] != opener {
		return at, false
	}
	for depth, i := 1, at+1; i < len(m.subject); i++ {
		m.work++
		switch m.subject[i] {
		case closer:
			if depth--; depth == 0 {
				return i + 1, true
			}
		case opener:
			depth++
		}
	}
	return at, false
}

// byteAt reads the subject as if zeros surrounded it.
func (m *Matcher) byteAt(at int) byte {
	if at < 0 || at >= len(m.subject) {
		return 0
	}
	return m.subject[at]
}
