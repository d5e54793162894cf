package report

import (
	"encoding/json"
	"encoding/xml"
	"testing"
	"testing/fstest"
)

func readSARIF(t *testing.T, d writable, o Options) sarifRun {
	t.Helper()
	var log sarifLog
	must(t, json.Unmarshal([]byte(written(t, d, SARIF, o)), &log))
	return log.Runs[0]
}

func TestSARIFHasWhatGitHubRequiresOfEveryRule(t *testing.T) {
	r := &Report{}
	for _, kind := range Kinds() {
		r.Findings = append(r.Findings, Finding{Kind: kind})
	}
	rules := append(readSARIF(t, r, Options{}).Tool.Driver.Rules, readSARIF(t, sampleSuite(), Options{}).Tool.Driver.Rules...)
	same(t, len(rules), len(Kinds())+2)
	for _, rule := range rules {
		if len(rule.Full.Text) <= len(rule.Description.Text) || len(rule.Help.Text) <= len(rule.Full.Text) {
			t.Errorf("%s lacks a full description or help: %+v", rule.ID, rule)
		}
	}
}

func TestSARIFLeavesOutAllowedFindings(t *testing.T) {
	allowed := killcamLeak()
	allowed.Allowed = true
	same(t, len(readSARIF(t, &Report{Findings: []Finding{allowed, libraryZombies()}}, Options{}).Results), 1)
}

func TestSARIFNamesOnlyRealFiles(t *testing.T) {
	project := fstest.MapFS{"config.toml": {}, "init.lua": {}}
	chunk := Location{File: "generated.lua", Line: 3}
	r := &Report{Findings: []Finding{
		{Kind: ScriptError, Site: chunk, Traceback: []Call{{File: chunk.File, Line: 3}, {File: "init.lua", Line: 8}}},
		{Kind: Zombie, Site: Location{File: `[string "x = y"]`, Line: 1}, Caller: &chunk, Path: []Step{{File: chunk.File, Line: 2}}},
		{Kind: SyncLoad, Site: Location{File: "init.lua"}},
	}}
	var got []sarifPhysical
	for _, result := range readSARIF(t, r, Options{Project: project}).Results {
		same(t, len(result.Related)+len(result.CodeFlows), 0)
		got = append(got, result.Locations[0].Physical)
	}
	at := func(file string, line int) sarifPhysical {
		return sarifPhysical{sarifArtifact{URI: file}, sarifRegion{StartLine: line}}
	}
	same(t, got, []sarifPhysical{at("init.lua", 8), at("config.toml", 1), at("init.lua", 1)})
}

func TestJUnitCasesNeverShareAName(t *testing.T) {
	suite := &Suite{}
	for _, name := range []string{"heals", "heals", "heals (2)", "heals"} {
		suite.Specs = append(suite.Specs, Spec{Name: name, Site: Location{File: "a_spec.lua"}, Status: Passed})
	}
	var doc struct {
		Cases []struct {
			Name string `xml:"name,attr"`
		} `xml:"testsuite>testcase"`
	}
	must(t, xml.Unmarshal([]byte(written(t, suite, JUnit, Options{})), &doc))
	var names []string
	for _, test := range doc.Cases {
		names = append(names, test.Name)
	}
	same(t, names, []string{"heals", "heals (3)", "heals (2)", "heals (4)"})
}

func TestSummaryCountsTheNewWarnings(t *testing.T) {
	r := &Report{Warnings: []Finding{{Kind: PileUp}, {Kind: PileUp}, {Kind: Orphan}, {Kind: SyncLoad}}}
	same(t, r.verdict(Options{}), "0 worlds failed to tear down, 0 zombies, 4 warnings: 2 pile-ups, 1 orphan, 1 other")
	same(t, (&Report{Interrupted: true}).verdict(Options{}), "nothing found before the run was interrupted")
}
