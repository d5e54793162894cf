package audit_test

import (
	"testing"

	"sandbox/lifetime"
	"sandbox/lifetime/audit"
	"sandbox/lifetime/report"
)

func TestTiesFromAnotherRunMoveAFingerprint(t *testing.T) {
	raise := func(line int, ties []audit.Tie) (*audit.Auditor, string) {
		a := audit.New(lifetime.NewHeap(), audit.Options{})
		a.CountTies(ties)
		a.Record(audit.Fault{Kind: report.ScriptError, Site: &lifetime.Site{File: "game.lua", Line: line}, Class: "Enemy"})
		return a, a.Report().Findings[0].Fingerprint
	}
	first, upper := raise(3, nil)
	if _, alone := raise(9, nil); alone != upper {
		t.Errorf("alone, the two have the fingerprints %s and %s", upper, alone)
	}
	if _, lower := raise(9, []audit.Tie{first.Ties()[upper]}); lower == upper {
		t.Errorf("both have the fingerprint %s", lower)
	}
}
