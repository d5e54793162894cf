package fix

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sandbox/cmd/sandbox/internal/specs"
	"sandbox/lifetime/report"
)

// failingSpecs runs the specs that some others name, or with none all, and returns those that fail.
func (m *mender) failingSpecs(v *version, named []report.Spec) ([]report.Spec, error) {
	options := *m.Specs
	options.Through, options.Project = v.of, v.files.root
	for _, spec := range named {
		options.Filter = append(options.Filter, spec.Name)
	}
	result, err := specs.Run(m.ctx, options)
	if err != nil {
		return nil, fmt.Errorf("the specs cannot run: %w", err)
	}
	return slices.DeleteFunc(result.Suite.Specs, func(spec report.Spec) bool {
		return spec.Status != report.Failed || named != nil && !isAmong(spec, named)
	}), nil
}

func isAmong(spec report.Spec, others []report.Spec) bool {
	return slices.ContainsFunc(others, func(other report.Spec) bool { return other.Name == spec.Name && other.Site.File == spec.Site.File })
}

// compareSpecs fails if a spec that passed before the edit fails after it. If all that a spec misses is a
// finding that it expects, the fix also takes that line out, and the spec must then pass.
func (m *mender) compareSpecs(v *version) error {
	if m.Specs == nil {
		return nil
	}
	broken, err := m.failingSpecs(v, nil)
	if errors.Is(err, specs.ErrNone) {
		m.Specs = nil
		return nil
	} else if err != nil || len(broken) == 0 {
		return err
	}
	failedBefore, err := m.failingSpecs(v.parent, broken)
	if broken = slices.DeleteFunc(broken, func(spec report.Spec) bool { return isAmong(spec, failedBefore) }); err != nil || len(broken) == 0 {
		return err
	}
	if v.dropExpectations(broken) {
		if broken, err = m.failingSpecs(v, broken); err != nil || len(broken) == 0 {
			return err
		}
	}
	return fmt.Errorf("the spec %q fails", broken[0].Name)
}

var expectation = regexp.MustCompile(`^[ \t]*expect_finding\s*\(?\s*\{[^{}\n]*\}\s*\)?[ \t]*(--[^\n]*)?\r?\n`)

// dropExpectations adds to the version's fix the removal of each line at which some specs fail. It reports
// whether they all are lines that only expect a finding.
func (v *version) dropExpectations(failing []report.Spec) bool {
	fix := v.fix
	for _, spec := range failing {
		if len(spec.Failures) == 0 {
			return false
		}
		for _, failure := range spec.Failures {
			at, text := failure.Site, v.parent.text(failure.Site.File)
			start := len(strings.TrimRight(text[:startOfCode(text, at.Line)], " \t"))
			edit := report.Edit{File: at.File, Start: start, End: start + len(expectation.FindString(text[start:]))}
			if edit.End == start {
				return false
			}
			if !slices.Contains(fix.Edits, edit) {
				fix.Edits = slices.Concat(fix.Edits, []report.Edit{edit})
				fix.Reason += fmt.Sprintf("; the spec at %s:%d no longer expects the finding", at.File, at.Line)
			}
		}
	}
	updated, err := v.parent.with(fix)
	if err == nil {
		v.fix, v.texts = fix, updated.texts
	}
	return err == nil
}
