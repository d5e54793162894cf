package audit

import (
	"cmp"
	"slices"
	"strings"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// Raised returns the number of findings and warnings so far. It never falls.
func (a *Auditor) Raised() int { return len(a.entries) }

// Report returns the worlds, findings and warnings so far, in the order in which they arose.
func (a *Auditor) Report() *report.Report {
	r := &report.Report{
		Version:        report.Version,
		Worlds:         append([]report.World{}, a.worlds...),
		Findings:       []report.Finding{},
		Warnings:       []report.Finding{},
		ObjectsCreated: a.heap.Stats().Created,
	}
	a.assignFingerprints()
	for _, e := range a.entries {
		f := a.finding(e)
		if f.Kind.IsWarning() {
			r.Warnings = append(r.Warnings, f)
		} else {
			r.Findings = append(r.Findings, f)
		}
	}
	return r
}

// finding returns an entry as a report shows it.
func (a *Auditor) finding(e *entry) report.Finding {
	f := e.Finding
	f.Blocks, f.History = slices.Clone(f.Blocks), e.history()
	var callers []Line
	callers, f.Callees = e.callers()
	for _, line := range callers {
		at := report.Location{File: line.File, Line: line.Line}
		if a.options.Excerpt != nil {
			a.options.Excerpt(&at)
		}
		f.Callers = append(f.Callers, at)
	}
	holders := e.holders
	if holders == nil {
		holders = []string{a.holderPrint(e, &lifetime.Site{File: f.Site.File, Line: f.Site.Line}, nil)}
	}
	f.LongFingerprint = f.Fingerprint + "-" + strings.Join(slices.Sorted(slices.Values(holders)), "-")
	f.Excuse = a.excuse(e)
	f.Allowed = f.Excuse != nil || f.ListedIn(a.options.Allow)
	if e.advice != nil {
		e.advice(&f)
		f.Help = clipped(f.Help)
	}
	return f
}

// excuse returns the comment that allows a finding. One on a caller's line speaks only for the
// objects that came through that caller, so every chain of callers needs one.
func (a *Auditor) excuse(e *entry) *report.Excuse {
	if a.adviser == nil {
		return nil
	}
	if excuse := a.adviser.Excuse(e.Kind, Line{e.Site.File, e.Site.Line}); excuse != nil {
		return excuse
	}
	chains := e.chains
	if chains == nil {
		chains = [][]Line{nil}
	}
	var first *report.Excuse
	for _, chain := range chains {
		if e.Caller != nil && len(chains) == 1 {
			chain = append(slices.Clip(chain), Line{e.Caller.File, e.Caller.Line})
		}
		i := slices.IndexFunc(chain, func(line Line) bool { return a.adviser.Excuse(e.Kind, line) != nil })
		if i < 0 {
			return nil
		}
		first = cmp.Or(first, a.adviser.Excuse(e.Kind, chain[i]))
	}
	return first
}

// assignFingerprints leaves line numbers out, so that a fingerprint survives unrelated edits.
// Findings that would have the same one are told apart by their order in the file.
func (a *Auditor) assignFingerprints() {
	byLine := slices.Clone(a.entries)
	slices.SortStableFunc(byLine, func(x, y *entry) int { return cmp.Compare(x.Site.Line, y.Site.Line) })
	namesakes := map[string]int{}
	for _, e := range byLine {
		stem := e.stem()
		e.Fingerprint = fingerprint(stem, namesakes[stem]+a.namesakesElsewhere(e))
		namesakes[stem]++
	}
}
