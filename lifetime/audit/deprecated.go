package audit

// This file keeps released names that the engine itself has plainer ones for.

// Tie is the released name of [Namesake].
type Tie = Namesake

// Ties gives the Tie of each finding in the last report, by its fingerprint.
func (a *Auditor) Ties() map[string]Tie { return a.inner().Namesakes() }

// CountTies has fingerprints leave room for findings that other runs have raised, so that a finding
// has the same one whichever of them this run raises too.
func (a *Auditor) CountTies(ties []Tie) { a.inner().CountNamesakes(ties) }
