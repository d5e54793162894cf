package report

import (
	"cmp"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
)

const projectBase = "PROJECT"

type sarifBuilder struct {
	Options
	run sarifRun
}

func writeSARIF(w io.Writer, d document, o Options) error {
	b := &sarifBuilder{Options: o, run: sarifRun{Results: []sarifResult{}}}
	b.run.Tool.Driver = sarifDriver{Name: "sandbox", Version: o.ToolVersion, Rules: []sarifRule{}}
	if filepath.IsAbs(o.Root) {
		// Results keep relative names, which hold on another machine.
		folder := url.URL{Scheme: "file", Path: strings.TrimSuffix("/"+strings.TrimPrefix(filepath.ToSlash(o.Root), "/"), "/") + "/"}
		b.run.Bases, b.Root = map[string]sarifArtifact{projectBase: {URI: folder.String()}}, ""
	}
	d.sarif(b)
	b.run.Invocations = sarifInterruption(d)
	return encodeJSON(w, sarifLog{Schema: sarifSchema, Version: "2.1.0", Runs: []sarifRun{b.run}})
}

func (r *Report) sarif(b *sarifBuilder) {
	for _, f := range r.all() {
		b.finding(&f)
	}
}

// sarif gives one result for a finding, however many specs met it: each would annotate the same line.
func (s *Suite) sarif(b *sarifBuilder) {
	shown := map[cause]bool{}
	for _, spec := range s.Specs {
		for _, failure := range spec.Failures {
			result := b.result(specFailure(), spec.shownName()+": "+shownText(failure.Message, longestMessage))
			result.Locations = b.firstRealLocation(failure.Site, spec.Site)
			b.run.Results = append(b.run.Results, result)
		}
		for _, f := range spec.Run.all() {
			if !shown[f.cause()] {
				shown[f.cause()] = true
				b.finding(&f, b.locations(spec.Site, "first found by the spec "+spec.shownName())...)
			}
		}
	}
}

func specFailure() kindInfo {
	return kindInfo{
		kind: "spec-failure", meaning: "A spec failed.", harm: "An assertion did not hold, or the spec raised an error.",
		cure: "Run sandbox test with --filter and the spec's name to see it alone.",
	}
}

// result starts a result, and lists its rule if that is new.
func (b *sarifBuilder) result(rule kindInfo, text string) sarifResult {
	rules, id := &b.run.Tool.Driver.Rules, string(rule.kind)
	index := slices.IndexFunc(*rules, func(r sarifRule) bool { return r.ID == id })
	if index < 0 {
		index = len(*rules)
		full := rule.meaning + prefixed(" ", rule.harm)
		*rules = append(*rules, sarifRule{
			ID: id, Description: sarifText{rule.meaning}, Full: sarifText{full}, Help: sarifText{full + prefixed(" ", rule.cure)},
		})
		(*rules)[index].Defaults.Level = sarifLevel(rule.kind.IsWarning())
	}
	return sarifResult{RuleID: id, RuleIndex: index, Level: sarifLevel(rule.kind.IsWarning() && !b.Strict), Message: sarifMessage(text)}
}

func sarifLevel(isWarning bool) string {
	if isWarning {
		return "warning"
	}
	return "error"
}

// sarifMessage keeps text from being read as an embedded link, which is written [text](target).
func sarifMessage(text string) sarifText {
	return sarifText{strings.ReplaceAll(text, "](", "] (")}
}

// finding leaves out one that is allowed: GitHub ignores SARIF's suppressions, and would open an alert.
func (b *sarifBuilder) finding(f *Finding, related ...sarifLocation) {
	if f.Allowed {
		return
	}
	rule := f.Kind.info()
	text := slices.Concat([]string{cmp.Or(shownText(f.Message, longestMessage), rule.meaning)},
		present(PathText(slices.Concat(f.Path, f.Onward))), f.notes(b.Options), present(prefixed("help: ", shownText(f.Help, longestMessage))))
	result := b.result(rule, strings.Join(text, "\n"))
	result.Count, result.CodeFlows, result.Fixes = f.Count, b.flow(f), b.fixes(f)
	result.Locations = b.firstRealLocation(f.linesInvolved()...)
	result.Related = slices.Concat(b.related(f), related)
	for i := range result.Related {
		result.Related[i].ID = i + 1
	}
	if f.Fingerprint != "" {
		result.Fingerprints = map[string]string{"sandbox/v1": f.Fingerprint}
	}
	b.run.Results = append(b.run.Results, result)
}

func (b *sarifBuilder) related(f *Finding) []sarifLocation {
	var related []sarifLocation
	if f.Caller != nil {
		related = b.locations(*f.Caller, "the nearest line of the mod")
	}
	for _, caller := range f.otherCallers() {
		related = append(related, b.locations(caller, "called from here")...)
	}
	if at := f.Created; at != nil {
		related = append(related, b.locations(Location{File: at.File, Line: at.Line}, f.subject()+": "+f.madeWords(b.Options))...)
	}
	if at := f.Died; at != nil {
		related = append(related, b.locations(Location{File: at.File, Line: at.Line}, f.subject()+": "+f.diedWords(b.Options))...)
	}
	return related
}

// flow lists the lines that made the references on the path.
func (b *sarifBuilder) flow(f *Finding) []sarifCodeFlow {
	var steps []sarifStep
	for _, step := range shortened(f.Path) {
		text := shownName(step.Holder) + " holds " + hop{label: step.label(), target: shownName(step.Target)}.inline()
		for _, at := range b.locations(Location{File: step.File, Line: step.Line}, text) {
			steps = append(steps, sarifStep{at})
		}
	}
	if steps == nil {
		return nil
	}
	return []sarifCodeFlow{{Threads: []sarifThreadFlow{{Steps: steps}}}}
}
