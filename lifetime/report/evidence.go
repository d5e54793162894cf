package report

import (
	"fmt"
	"strconv"
	"strings"
)

// A SecondRun says that the game was played again, to settle what the first run left in doubt.
type SecondRun struct {
	// Frames counts the frames of every further run.
	Frames int `json:"frames"`
	// Repeated is false if it did not repeat the first run, whose verdict then stands.
	Repeated bool `json:"repeated"`
	// Reason says why it did not, as in "a script read os.clock".
	Reason string `json:"reason,omitempty"`
}

// A Moment is one thing that happened to an object.
type Moment struct {
	Event MomentKind `json:"event"`
	File  string     `json:"file"`
	Line  int        `json:"line"`
	Frame int        `json:"frame"`
	// Times is how often the line did this, if more than once. Frame is then the first time.
	Times int `json:"times,omitempty"`
}

// MomentKind says what happened.
type MomentKind string

// What can happen to an object.
const (
	Made     MomentKind = "made"
	Stored   MomentKind = "stored"
	Died     MomentKind = "died"
	Released MomentKind = "released"
)

// A Pile measures a pile-up.
type Pile struct {
	// Rate is the gain for each Per, which is "second", "travel" or "call".
	Rate float64 `json:"rate"`
	Per  string  `json:"per"`
	// Reached is the count after Seconds of game time.
	Reached int     `json:"reached"`
	Seconds float64 `json:"seconds"`
	// Unit is what is counted, in the plural, if it is not things of the finding's class: "bytes".
	Unit string `json:"unit,omitempty"`
	// Series is the count over time, for a chart.
	Series []Tally `json:"-"`
}

// A Tally is a count at the end of a frame.
type Tally struct {
	Frame, Count int
}

// A Release is the end of a slow-release's hold. File is empty if no script ended it.
type Release struct {
	File  string `json:"file"`
	Line  int    `json:"line"`
	Frame int    `json:"frame"`
	// Seconds is the longest that an object was held after it was doomed.
	Seconds float64 `json:"seconds"`
}

// An Excuse is a comment that allows a finding.
type Excuse struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Reason string `json:"reason,omitempty"`
}

func (p *Pile) words() string {
	if p == nil {
		return ""
	}
	unit := prefixed(" ", shownName(p.Unit))
	return fmt.Sprintf("gains %s%s each %s, and reached %s%s after %s of play",
		decimal(p.Rate), unit, shownName(p.Per), number(p.Reached), unit, duration(p.Seconds))
}

func (r *Release) words(o Options) string {
	if r == nil {
		return ""
	}
	return "let go after " + duration(r.Seconds) + prefixed(", at ", o.place(r.File, r.Line))
}

func (e *Excuse) words(o Options) string {
	if e == nil {
		return ""
	}
	return "allowed by the comment at " + o.place(e.File, e.Line) + prefixed(": ", shownName(e.Reason))
}

// decimal shows two digits of a small number, and the whole part of a large one.
func decimal(v float64) string {
	if v >= 9.95 {
		return number(int(v + 0.5))
	}
	return strconv.FormatFloat(v, 'g', 2, 64)
}

func duration(seconds float64) string {
	if seconds >= 120 {
		return decimal(seconds/60) + " minutes"
	}
	return decimal(seconds) + " s"
}

// remarks are what a report says of the run as a whole, besides its summary.
func (r *Report) remarks(o Options) []string {
	var lines []string
	const mostSuspects = 8
	for _, suspect := range r.Suspects[:min(len(r.Suspects), mostSuspects)] {
		lines = append(lines, "unconfirmed "+shownName(string(suspect.Kind))+
			prefixed(" at ", o.place(suspect.Site.File, suspect.Site.Line))+": "+suspect.headline())
	}
	if hidden := len(r.Suspects) - mostSuspects; hidden > 0 {
		lines = append(lines, "and "+number(hidden)+" more unconfirmed, which --format json lists")
	}
	if len(r.Unreached) > 0 {
		const mostNamed = 20
		lines = append(lines, "never reached: "+counted(len(r.Unreached), "function"))
		for _, function := range r.Unreached[:min(len(r.Unreached), mostNamed)] {
			lines = append(lines, "  "+strings.Join(present(o.place(function.File, function.Line), shownName(function.Function)), "  "))
		}
		if hidden := len(r.Unreached) - mostNamed; hidden > 0 {
			lines = append(lines, "  and "+number(hidden)+" more, which --format json lists")
		}
	}
	if second := r.SecondRun; second != nil && !second.Repeated {
		lines = append(lines, "a second run did not repeat the first, whose verdict stands"+prefixed(": ", shownName(second.Reason)))
	}
	return lines
}
