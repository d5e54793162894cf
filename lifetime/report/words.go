package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sandbox/internal/spelling"
)

// This file words the facts that the text and the page share. All that it returns is printable.

func number(n int) string { return spelling.Number(n) }

func counted(n int, noun string) string { return countedAs(n, noun, noun+"s") }

func countedAs(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return number(n) + " " + many
}

func size(bytes int) string {
	switch {
	case bytes < 1<<10:
		return counted(bytes, "byte")
	case bytes < 1<<20:
		return fmt.Sprintf("%.1f KiB", float64(bytes)/(1<<10))
	}
	return fmt.Sprintf("%.1f MiB", float64(bytes)/(1<<20))
}

// headline is the first line of the finding's message.
func (f *Finding) headline() string { return shownLines(f.Message, longestMessage)[0] }

// subject names the object that the finding is about.
func (f *Finding) subject() string {
	if f.Object == "" {
		return shownName(f.Class)
	}
	return shownName(f.Class) + " " + quoted(f.Object)
}

// places lists some lines, and counts those that it leaves out.
func (o Options) places(lines []Location) string {
	const mostListed = 8
	var places []string
	for _, at := range lines[:min(len(lines), mostListed)] {
		places = append(places, o.place(at.File, at.Line))
	}
	if len(lines) > mostListed {
		places = append(places, "and "+number(len(lines)-mostListed)+" more")
	}
	return strings.Join(places, ", ")
}

// allowEntry is what to list in report.allow.
func (f *Finding) allowEntry() string { return shownName(cmp.Or(f.LongFingerprint, f.Fingerprint)) }

// notes are the finding's remaining facts, a line for each.
func (f *Finding) notes(o Options) []string {
	var many string
	if f.Count > 1 && f.Kind != PileUp && f.Kind != Churn && f.Kind != Misspelt {
		noun := "object"
		switch f.Kind {
		case SharedCycle:
			noun = "cycle"
		case SyncLoad:
			noun = "load"
		case Growth:
			noun = "reference"
		case WeakPinnedMemory, DataGrowth:
			noun = "value"
		}
		many = counted(f.Count, noun) + " with this one cause; the first is shown"
	}
	var blocked string
	if f.BlockedMS > 0 {
		blocked = fmt.Sprintf("blocked for %.2f ms", f.BlockedMS)
	}
	facts := present(many, blocked, f.closuresWords(o), f.Pile.words(), f.Release.words(o), f.retainedWords(), blocksWords(f.Blocks),
		strings.Join(present(prefixed("held by mod ", shownName(f.HeldBy)), prefixed("made by mod ", shownName(f.MadeBy))), ", "))
	for _, note := range f.Notes {
		facts = append(facts, Printable(clip(note, longestMessage)))
	}
	facts = append(facts, present(f.Excuse.words(o))...)
	return append(facts, f.Replay.notes()...)
}

func (f *Finding) retainedWords() string {
	if f.Retained == (Retained{}) && slices.Contains([]Kind{WorldLeak, LevelLeak, Zombie, HeldAtQuit, SlowRelease}, f.Kind) {
		return "what it keeps alive is counted under another finding"
	}
	return f.Retained.words()
}

func (r Retained) words() string {
	var parts []string
	if r.Objects > 0 {
		parts = append(parts, counted(r.Objects, "object"))
	}
	if r.Tables > 0 {
		parts = append(parts, counted(r.Tables, "table"))
	}
	switch {
	case len(parts) > 0 && r.Bytes > 0:
		return "keeps " + strings.Join(parts, " and ") + " alive (about " + size(r.Bytes) + ")"
	case len(parts) > 0:
		return "keeps " + strings.Join(parts, " and ") + " alive"
	case r.Bytes > 0:
		return "holds " + size(r.Bytes)
	}
	return ""
}

func blocksWords(worlds []string) string {
	const mostNamed = 5
	var names []string
	for _, world := range worlds[:min(len(worlds), mostNamed)] {
		names = append(names, quoted(world))
	}
	list := strings.Join(names, ", ")
	switch {
	case len(worlds) > mostNamed:
		return "blocks the teardown of " + counted(len(worlds), "world") + ": " + list + ", …"
	case len(worlds) > 1:
		return "blocks the teardown of worlds " + list
	}
	return prefixed("blocks the teardown of world ", list)
}

// calls words a traceback, without the middle of a long one.
func (o Options) calls(traceback []Call) []string {
	const kept = 10
	if hidden := len(traceback) - 2*kept; hidden > 1 {
		return slices.Concat(o.calls(traceback[:kept]), []string{"… " + counted(hidden, "more call")}, o.calls(traceback[kept+hidden:]))
	}
	var lines []string
	for _, call := range traceback {
		lines = append(lines, strings.Join(present(o.place(call.File, call.Line), shownName(call.Function)), " in "))
	}
	return lines
}

// prefixed is empty if text is.
func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

// present returns the texts that are not empty.
func present(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}
