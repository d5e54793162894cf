package audit

import (
	"cmp"
	"slices"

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
		f := e.Finding
		f.Blocks = slices.Clone(f.Blocks)
		if e.advice != nil {
			e.advice(&f)
		}
		f.Allowed = slices.Contains(a.options.Allow, f.Fingerprint)
		if f.Kind.IsWarning() {
			r.Warnings = append(r.Warnings, f)
		} else {
			r.Findings = append(r.Findings, f)
		}
	}
	return r
}

// assignFingerprints leaves line numbers out, so that a fingerprint survives unrelated edits.
// Findings that would have the same one are told apart by their order in the file.
func (a *Auditor) assignFingerprints() {
	byLine := slices.Clone(a.entries)
	slices.SortStableFunc(byLine, func(x, y *entry) int { return cmp.Compare(x.Site.Line, y.Site.Line) })
	ties := map[string]int{}
	for _, e := range byLine {
		stem := e.stem()
		e.Fingerprint = fingerprint(stem, ties[stem]+a.tiesElsewhere(e))
		ties[stem]++
	}
}
