package audit

import (
	"crypto/sha256"
	"fmt"
	"slices"
)

// A Namesake is a finding's place among those whose fingerprints would be the same but for their order.
type Namesake struct {
	// Stem is the fingerprint of the first of them.
	Stem string
	Line int
}

func (e *entry) stem() string { return fmt.Sprintf("%q %q %q", e.Site.File, e.Class, e.identity) }

func fingerprint(stem string, ordinal int) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d", stem, ordinal))
	return fmt.Sprintf("%x", sum[:6])
}

// Namesakes gives the Namesake of each finding in the last report, by its fingerprint.
func (a *Auditor) Namesakes() map[string]Namesake {
	namesakes := map[string]Namesake{}
	for _, e := range a.entries {
		namesakes[e.Fingerprint] = Namesake{fingerprint(e.stem(), 0), e.Site.Line}
	}
	return namesakes
}

// CountNamesakes has fingerprints leave room for findings that other runs have raised, so that a finding
// has the same one whichever of them this run raises too.
func (a *Auditor) CountNamesakes(namesakes []Namesake) { a.elsewhere = namesakes }

// namesakesElsewhere counts the namesakes above a finding that only other runs have raised.
func (a *Auditor) namesakesElsewhere(e *entry) (count int) {
	for _, namesake := range a.elsewhere {
		isHere := func(other *entry) bool { return other.Site.Line == namesake.Line && other.stem() == e.stem() }
		if namesake.Line < e.Site.Line && namesake.Stem == fingerprint(e.stem(), 0) && !slices.ContainsFunc(a.entries, isHere) {
			count++
		}
	}
	return count
}
