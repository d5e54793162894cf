// Package fix mends findings by editing a game's source, and proves each edit by playing the game again.
//
// The edits are those that the adviser proposes with each finding's help. One is kept only if the
// finding goes, nothing new is raised, the game plays the same, and its specs still pass. Each is
// proved on top of those kept before it, so the last proof is of them all together.
package fix

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/cmd/sandbox/internal/specs"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

// Options say what to mend, and how to play it.
type Options struct {
	Project *project.Project
	// Engine gives the options of an engine for the project, or for an edited copy.
	Engine func(*project.Project) scripting.Options
	// Deck has the replay, if there is one, and the soak.
	Deck replay.Options
	// Play loads a game and plays it to its last frame, but does not end it.
	Play func(*project.Project, *scripting.Engine, *replay.Tape) error
	// Start and End, if not nil, are given the engine of the first run before it loads, and in place of its End.
	Start func(*scripting.Engine)
	End   func(*scripting.Engine) (*report.Report, error)
	// Specs, if not nil, says which specs must still pass.
	Specs *specs.Options
	// Strict has every warning mended, and Rename has misspelt names changed, which changes play.
	Strict, Rename bool
}

// A Result is what came of mending a game.
type Result struct {
	// Report is that of the game as it was. Each finding has its fixes, or notes on why it has none.
	Report *report.Report
	// Outcomes has one for each finding that was to be mended.
	Outcomes []*Outcome

	mended *version
}

// An Outcome is what came of one finding.
type Outcome struct {
	Finding *report.Finding
	// Mended is set once it is gone. With no Kept edits, those for another finding did that.
	Mended bool
	Kept   []report.Fix
	// Tried says why each edit that was not kept failed.
	Tried []string
}

// A mender is the work of one call of Run.
type mender struct {
	Options
	ctx        context.Context
	cache      *scripting.Cache
	background sync.WaitGroup
	// first is the game as it is on disk, and now the game with the edits that have been kept.
	first, now *version
	hasPile    bool
	// triesLeft is how many more edits may be tried for the finding in hand.
	triesLeft int
}

// Run mends what it can. It writes no file.
func Run(ctx context.Context, options Options) (*Result, error) {
	m := &mender{Options: options, ctx: ctx, cache: &scripting.Cache{}}
	m.first = newVersion(options.Project)
	m.now = m.first
	var err error
	if m.first.report, err = m.check(m.first); err != nil {
		return nil, err
	}
	m.Deck.Warn = func(string) {} // every later run is of an edited game
	result := &Result{Report: m.first.report}
	for _, list := range [][]report.Finding{result.Report.Findings, result.Report.Warnings} {
		for i := range list {
			if m.isToMend(&list[i]) {
				result.Outcomes = append(result.Outcomes, &Outcome{Finding: &list[i]})
				m.hasPile = m.hasPile || isPile(&list[i])
			}
		}
	}
	// An edit may pass only once another finding is out of the way. Going round until nothing changes
	// is also why running the command twice changes nothing more.
	for last := (*version)(nil); last != m.now; {
		last = m.now
		for _, outcome := range result.Outcomes {
			m.mend(outcome)
		}
	}
	m.background.Wait()
	result.mended = m.now
	result.annotate()
	return result, ctx.Err()
}

func (m *mender) isToMend(f *report.Finding) bool {
	return !f.Allowed && (!f.Kind.IsWarning() || m.Strict || isPile(f) || f.Kind == report.Misspelt && m.Rename)
}

// mend tries the edits for one finding, unless it has tried them on the game as it is now.
func (m *mender) mend(o *Outcome) {
	target := m.first.causeOf(o.Finding)
	if o.Mended || m.now.tried[target] || m.ctx.Err() != nil {
		return
	}
	if m.now.find(target) == nil {
		o.Mended, o.Tried = true, nil
		return
	}
	m.now.tried[target], o.Tried = true, nil
	const mostTries = 40
	m.triesLeft = mostTries
	if mended := m.search(o, m.now, target); mended != nil {
		for v := mended; v != m.now; v = v.parent {
			o.Kept = slices.Insert(o.Kept, 0, v.asFix())
		}
		m.now, o.Mended, o.Tried = mended, true, nil
	}
}

// search returns a version without the finding, or nil. A finding that several callers or closures lead to
// needs an edit for each, so one that makes it smaller is a step to go on from.
func (m *mender) search(o *Outcome, from *version, target cause) *version {
	found := from.find(target)
	from.joinClosures(found)
	for _, proposal := range found.Proposals {
		if found.Kind == report.Misspelt && !m.Rename || m.ctx.Err() != nil || m.triesLeft == 0 {
			break
		}
		m.triesLeft--
		edited, err := from.with(proposal)
		if err == nil {
			err = m.prove(edited, found)
		}
		if err != nil {
			o.Tried = append(o.Tried, fmt.Sprintf("%s: %v", proposal.Reason, err))
			continue
		}
		left := edited.find(target)
		if left == nil {
			return edited
		}
		if mended := m.search(o, edited, target); mended != nil {
			return mended
		}
		o.Tried = append(o.Tried, fmt.Sprintf("%s: the %s is still there", proposal.Reason, left.Kind))
	}
	return nil
}

// Left counts the findings that were to be mended and were not.
func (r *Result) Left() (count int) {
	for _, o := range r.Outcomes {
		if !o.Mended {
			count++
		}
	}
	return count
}

func (r *Result) annotate() {
	for _, o := range r.Outcomes {
		o.Finding.Fixes = o.Kept
		o.Finding.Notes = slices.Concat(o.Finding.Notes, o.remarks())
	}
}

// remarks say why a finding has no edit of its own.
func (o *Outcome) remarks() (lines []string) {
	switch {
	case o.Mended && o.Kept == nil:
		return []string{"the edit for another finding mends this one too"}
	case !o.Mended && o.Tried == nil && o.Finding.Kind == report.Misspelt:
		return []string{"renaming changes how the game plays, so it needs --rename"}
	case !o.Mended && o.Tried == nil:
		return []string{"no rule has an edit for this"}
	}
	for _, attempt := range slices.Compact(slices.Clone(o.Tried)) {
		lines = append(lines, "tried: "+attempt)
	}
	return lines
}
