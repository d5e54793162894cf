package report

import (
	"cmp"
	"fmt"
	"slices"
)

// history says what happened to the object, a line for each event. A long run of stores loses its middle.
func (f *Finding) history(o Options) []string {
	if len(f.History) == 0 {
		return present(f.madeWords(o), f.diedWords(o))
	}
	var lines []string
	for _, moment := range f.History {
		switch moment.Event {
		case Made:
			lines = append(lines, f.madeWords(o))
		case Died:
			lines = append(lines, f.diedWords(o))
		default:
			lines = append(lines, moment.words(o))
		}
	}
	const keptAtEachEnd = 3
	if lines = present(lines...); len(lines) > 2*keptAtEachEnd+1 {
		gap := "… " + counted(len(lines)-2*keptAtEachEnd, "more event")
		return slices.Concat(lines[:keptAtEachEnd], []string{gap}, lines[len(lines)-keptAtEachEnd:])
	}
	return lines
}

func (m Moment) words(o Options) string {
	words := fmt.Sprintf("%s%s in frame %d", shownName(string(m.Event)), prefixed(" at ", o.place(m.File, m.Line)), m.Frame)
	if m.Times > 1 {
		words += ", and " + counted(m.Times-1, "more time")
	}
	return words
}

func (f *Finding) madeWords(o Options) string {
	made := f.Created
	if made == nil {
		return ""
	}
	verb := shownName(cmp.Or(made.Reason, "created"))
	return fmt.Sprintf("%s%s in frame %d", verb, prefixed(" at ", o.place(made.File, made.Line)), made.Frame)
}

// expectedGone is the reason of a death that a script only asked for.
const expectedGone = "expected gone"

func (f *Finding) diedWords(o Options) string {
	died := f.Died
	if died == nil {
		return ""
	}
	words := fmt.Sprintf("dead since frame %d", died.Frame)
	switch {
	case died.Reason == expectedGone:
		words = fmt.Sprintf("expected gone since frame %d", died.Frame)
	case died.Reason != "":
		words += " (" + shownName(died.Reason) + ")"
	}
	if f.DeadOuter != "" {
		words = "live, but its outer " + shownName(f.DeadOuter) + " is " + words
	}
	return words + prefixed(", at ", o.place(died.File, died.Line))
}

func (f *Finding) closuresWords(o Options) string {
	if len(f.Closures) < 2 {
		return ""
	}
	return counted(len(f.Closures), "function") + " hold this variable, and each one keeps it: " + o.places(f.Closures)
}
