package report

import (
	"cmp"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
)

const (
	specFailureRule = "spec-failure"
	projectBase     = "PROJECT"
)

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
			result := b.result(specFailureRule, "A spec failed.", false, spec.shownName()+": "+shownText(failure.Message, longestMessage))
			if result.Locations = b.locations(failure.Site, ""); result.Locations == nil {
				result.Locations = b.locations(spec.Site, "")
			}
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

// result starts a result, and lists its rule if that is new.
func (b *sarifBuilder) result(rule, meaning string, isWarning bool, text string) sarifResult {
	rules := &b.run.Tool.Driver.Rules
	index := slices.IndexFunc(*rules, func(r sarifRule) bool { return r.ID == rule })
	if index < 0 {
		index = len(*rules)
		*rules = append(*rules, sarifRule{ID: rule, Description: sarifText{meaning}})
		(*rules)[index].Defaults.Level = sarifLevel(isWarning)
	}
	return sarifResult{RuleID: rule, RuleIndex: index, Level: sarifLevel(isWarning && !b.Strict), Message: sarifMessage(text)}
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

func (b *sarifBuilder) finding(f *Finding, related ...sarifLocation) {
	meaning := string(f.Kind)
	for _, info := range kinds() {
		if info.kind == f.Kind {
			meaning = info.meaning
		}
	}
	text := slices.Concat([]string{cmp.Or(shownText(f.Message, longestMessage), meaning)},
		present(PathText(slices.Concat(f.Path, f.Onward))), f.notes(), present(prefixed("help: ", shownText(f.Help, longestMessage))))
	result := b.result(string(f.Kind), meaning, f.Kind.IsWarning(), strings.Join(text, "\n"))
	result.Count, result.CodeFlows = f.Count, b.flow(f)
	result.Related = slices.Concat(b.related(f), related)
	if result.Locations = b.locations(f.Site, ""); result.Locations == nil && len(result.Related) > 0 {
		// Code hosts drop a result that has no place.
		result.Locations = []sarifLocation{{Physical: result.Related[0].Physical}}
	}
	for i := range result.Related {
		result.Related[i].ID = i + 1
	}
	if f.Fingerprint != "" {
		result.Fingerprints = map[string]string{"sandbox/v1": f.Fingerprint}
	}
	if f.Allowed {
		result.Suppressions = []sarifSuppression{{Kind: "external", Justification: "listed in report.allow"}}
	}
	b.run.Results = append(b.run.Results, result)
}

func (b *sarifBuilder) related(f *Finding) []sarifLocation {
	var related []sarifLocation
	if f.Caller != nil {
		related = b.locations(*f.Caller, "the nearest line of the mod")
	}
	history := f.history(b.Options)
	for _, event := range []*Event{f.Created, f.Died} {
		if event != nil {
			related = append(related, b.locations(Location{File: event.File, Line: event.Line}, f.subject()+": "+history[0])...)
			history = history[1:]
		}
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

// locations returns one location, or none if no file is involved.
func (b *sarifBuilder) locations(at Location, text string) []sarifLocation {
	if at.File == "" {
		return nil
	}
	physical := sarifPhysical{Artifact: sarifArtifact{URI: (&url.URL{Path: b.file(at.File)}).String()}}
	if b.run.Bases != nil && isProjectFile(at.File) {
		physical.Artifact.Base = projectBase
	}
	if at.Line > 0 {
		physical.Region = sarifRegion{StartLine: at.Line}
		if len(at.Source) <= longestMessage {
			physical.Region.Snippet.Text = at.Source
		}
	}
	return []sarifLocation{{Physical: physical, Message: sarifMessage(text)}}
}
