package playtest

import (
	"fmt"
	"slices"
	"strings"
)

// A Log is the latest lines of the console. It holds only text.
type Log struct {
	Lines []Line
	// open is set while the last line waits for its end.
	open bool
}

// A Line is one line of a Log.
type Line struct {
	Kind LineKind
	Text string
}

// LineKind says where a line came from.
type LineKind uint8

// The kinds of line.
const (
	Printed LineKind = iota
	Typed
	Result
	Failure
)

const mostLines, longestLine = 500, 2000

// Write takes what scripts print.
func (l *Log) Write(p []byte) (int, error) {
	l.write(Printed, string(p))
	return len(p), nil
}

// Add adds text as lines of its own.
func (l *Log) Add(kind LineKind, text string) {
	l.open = false
	l.write(kind, text+"\n")
}

func (l *Log) write(kind LineKind, text string) {
	for part := range strings.Lines(text) {
		if !l.open {
			if len(l.Lines) >= 2*mostLines {
				l.Lines = slices.Delete(l.Lines, 0, mostLines)
			}
			l.Lines = append(l.Lines, Line{Kind: kind})
		}
		part, ended := strings.CutSuffix(part, "\n")
		last := &l.Lines[len(l.Lines)-1]
		last.Text += strings.Clone(part[:min(len(part), longestLine-len(last.Text))])
		l.open = !ended
	}
}

// Eval runs a line that was typed at the console, and logs it with its outcome.
func (s *Playtest) Eval(line string) {
	s.Log.Add(Typed, line)
	s.Tape.Spoil("what is typed at the console")
	result, err := s.Engine.Eval(line)
	if result != "" {
		s.Log.Add(Result, result)
	}
	if err != nil {
		s.Log.Add(Failure, err.Error())
	}
}

// Complete returns what to add to a line of the console. If several names fit and nothing can be added, it
// logs them.
func (s *Playtest) Complete(line string) string {
	const mostListed = 60
	s.Tape.Spoil("what is typed at the console")
	start, names := s.Engine.Complete(line)
	if len(names) == 0 {
		return ""
	}
	common := names[0]
	for !strings.HasPrefix(names[len(names)-1], common) { // they are sorted
		common = common[:len(common)-1]
	}
	if common == start && len(names) > 1 {
		if len(names) > mostListed {
			names = append(names[:mostListed], fmt.Sprintf("and %d more", len(names)-mostListed))
		}
		s.Log.Add(Printed, strings.Join(names, "  "))
	}
	return common[len(start):]
}
