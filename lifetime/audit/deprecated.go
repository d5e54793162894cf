package audit

// This file keeps released names that have a plainer successor.

// Tie is the released name of [Namesake].
type Tie = Namesake

// Ties is the released name of [Auditor.Namesakes].
func (a *Auditor) Ties() map[string]Tie { return a.Namesakes() }

// CountTies is the released name of [Auditor.CountNamesakes].
func (a *Auditor) CountTies(ties []Tie) { a.CountNamesakes(ties) }
