// Package advice says how to mend a finding in Lua.
//
// The audit describes a situation, and the adviser notes the facts about it that matter. Each remedy
// is a named rule that says whether it fits those facts, words itself as help, and proposes the edits
// that carry it out. So a report's help and the patches of `sandbox fix` cannot disagree.
package advice

import (
	"regexp"
	"slices"
	"strings"

	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/object"
	"sandbox/scripting/internal/outline"
)

// An Adviser advises on the findings of one game.
type Adviser struct {
	rt *object.Runtime
	// CleanupOf, if not nil, returns the line that was seen to take other objects out of a link's
	// container, or nil. Only a traced run knows.
	CleanupOf func(audit.Link) *lifetime.Site
}

// New returns the adviser for a runtime.
func New(rt *object.Runtime) *Adviser { return &Adviser{rt: rt} }

// Study notes the facts of a situation, and returns the advice that follows from them.
func (a *Adviser) Study(s audit.Situation) audit.Advice {
	known := a.gather(s)
	return func(f *report.Finding) {
		c := &problem{Adviser: a, facts: known, Finding: f}
		fitting := c.remedies()
		f.Help = c.help(fitting)
		if a.rt.Options.ProposeFixes {
			f.Proposals = c.proposals(fitting)
		}
	}
}

// file returns the outline of a file as it was loaded. That of any other name is empty.
func (a *Adviser) file(name string) *outline.File { return a.rt.Outline(name) }

// Wording describes a line by its code and the name of its function.
func (a *Adviser) Wording(at audit.Line) string { return a.file(at.File).Wording(at.Line) }

var allowComment = regexp.MustCompile(`sandbox:\s*allow\s+([a-z, -]+)(?:\((.*)\))?`)

// Excuse returns the comment on a line, or just above it, that allows a kind of finding.
func (a *Adviser) Excuse(kind report.Kind, at audit.Line) *report.Excuse {
	f := a.file(at.File)
	for _, comment := range slices.Concat(f.CommentsOn(at.Line), f.CommentsAbove(at.Line)) {
		for _, match := range allowComment.FindAllStringSubmatch(comment.Text, -1) {
			for name := range strings.FieldsSeq(strings.ReplaceAll(match[1], ",", " ")) {
				// A slow release is a zombie or a level leak that a second run has made milder.
				allowed := report.Kind(name)
				if allowed == kind || kind == report.SlowRelease && (allowed == report.Zombie || allowed == report.LevelLeak) {
					return &report.Excuse{File: at.File, Line: comment.Line, Reason: strings.TrimSpace(match[2])}
				}
			}
		}
	}
	return nil
}
