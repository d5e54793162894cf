package audit

import (
	"crypto/sha256"
	"fmt"
	"slices"
)

// A Tie is a finding's place among those whose fingerprints would be the same but for their order.
type Tie struct {
	// Stem is the fingerprint of the first of them.
	Stem string
	Line int
}

func (e *entry) stem() string { return fmt.Sprintf("%q %q %q", e.Site.File, e.Class, e.identity) }

func fingerprint(stem string, ordinal int) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d", stem, ordinal))
	return fmt.Sprintf("%x", sum[:6])
}

// Ties gives the Tie of each finding in the last report, by its fingerprint.
func (a *Auditor) Ties() map[string]Tie {
	ties := map[string]Tie{}
	for _, e := range a.entries {
		ties[e.Fingerprint] = Tie{fingerprint(e.stem(), 0), e.Site.Line}
	}
	return ties
}

// CountTies has fingerprints leave room for findings that other runs have raised, so that a finding
// has the same one whichever of them this run raises too.
func (a *Auditor) CountTies(ties []Tie) { a.elsewhere = ties }

// tiesElsewhere counts the ties above a finding that only other runs have raised.
func (a *Auditor) tiesElsewhere(e *entry) (count int) {
	for _, tie := range a.elsewhere {
		isHere := func(other *entry) bool { return other.Site.Line == tie.Line && other.stem() == e.stem() }
		if tie.Line < e.Site.Line && tie.Stem == fingerprint(e.stem(), 0) && !slices.ContainsFunc(a.entries, isHere) {
			count++
		}
	}
	return count
}
