package fix

import (
	"fmt"
	"slices"
	"strings"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

func (m *mender) engineOptions(v *version) (scripting.Options, *project.Project) {
	p := v.of(m.Project)
	options := m.Engine(p)
	options.Cache = m.cache
	return options, p
}

// check runs a version as `sandbox check` would.
func (m *mender) check(v *version) (*report.Report, error) {
	options, p := m.engineOptions(v)
	options.ProposeFixes = true
	if v != m.first {
		options.Snapshots = ""
	}
	engine, err := scripting.New(options)
	if err != nil {
		return nil, err
	}
	defer engine.Game().Abandon()
	if v == m.first && m.Start != nil {
		m.Start(engine)
	}
	tape := m.Deck.Attach(p, engine)
	if err := m.Play(p, engine, tape); err != nil {
		return nil, err
	}
	if v != m.first || m.End == nil {
		engine.End()
	} else if _, err := m.End(engine); err != nil {
		return nil, err
	}
	return tape.Settle(m.ctx, p, options, nil).Report, nil
}

// prove returns why an edited version is worse than its parent, or nil. The cheapest tests come first.
// Whether the finding has gone is for the caller to see, in the version's report.
func (m *mender) prove(v *version, target *report.Finding) (err error) {
	m.startPlaythrough(v.parent)
	if v.report, err = m.check(v); err != nil {
		return fmt.Errorf("the game fails: %w", err)
	}
	goal := v.parent.causeOf(target)
	if err := v.raisesNothingNew(v.report, v.parent.report); err != nil {
		return err
	}
	if left := v.find(goal); left != nil && !isSmaller(left, target) {
		return fmt.Errorf("the %s is still there", left.Kind)
	}
	if err := m.comparePlay(v, target); err != nil {
		return err
	}
	if err := v.raisesNothingNew(v.play.report, v.parent.report, v.parent.play.report); err != nil {
		return fmt.Errorf("as the game plays on, %w", err)
	}
	if again := v.findIn(v.play.report, goal); again != nil && v.find(goal) == nil && again.Kind != report.HeldAtQuit {
		return fmt.Errorf("the %s comes back in frame %s", again.Kind, number(again.Frame))
	}
	return m.compareSpecs(v)
}

// raisesNothingNew compares a report of this version with some of its parent's.
func (v *version) raisesNothingNew(r *report.Report, before ...*report.Report) error {
	for _, f := range slices.Concat(r.Findings, r.Warnings) {
		c := v.causeOf(&f)
		isKnown := func(known *report.Report) bool {
			old := v.parent.findIn(known, c)
			return old != nil && (f.Kind.IsWarning() || !old.Kind.IsWarning())
		}
		if !slices.ContainsFunc(before, isKnown) {
			headline, _, _ := strings.Cut(f.Message, "\n")
			return fmt.Errorf("it raises a %s at %s:%d: %s", f.Kind, c.file, c.line, headline)
		}
	}
	return nil
}

// startPlaythrough plays an unedited version through on another core, while its first edit is checked.
func (m *mender) startPlaythrough(v *version) {
	if v.played != nil {
		return
	}
	if v.played = make(chan struct{}); v.play != nil {
		close(v.played)
		return
	}
	m.background.Go(func() {
		defer close(v.played)
		v.play, v.playErr = m.playThrough(v, nil)
	})
}

func (m *mender) comparePlay(v *version, target *report.Finding) (err error) {
	before := v.parent
	// Where play must be the same, the first difference is all that there is to learn.
	model := before
	if target.Kind == report.Misspelt || isPile(target) {
		model = nil
	}
	if v.play, err = m.playThrough(v, model); err != nil {
		return fmt.Errorf("the game fails: %w", err)
	}
	if <-before.played; before.playErr != nil {
		return fmt.Errorf("the game does not repeat: %w", before.playErr)
	}
	difference := before.play.differenceFrom(v.play)
	switch {
	case difference == nil:
	case target.Kind == report.Misspelt:
		v.fix.Reason += "; this changes play: " + difference.Error()
	case !isPile(target):
		return difference
	default:
		stopped, err := before.play.lacksOnlySurplus(v.play, target)
		if err != nil || stopped == "" {
			return err
		}
		v.fix.Reason += "; what only the surplus did stops: " + stopped
	}
	return nil
}

func isPile(f *report.Finding) bool {
	return f.Kind == report.PileUp || f.Kind == report.Growth || f.Kind == report.DataGrowth
}
