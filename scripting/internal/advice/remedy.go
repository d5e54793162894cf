package advice

import (
	"slices"
	"strings"

	"sandbox/lifetime/report"
	"sandbox/scripting/internal/modules"
)

// A remedy is one way to mend some kind of problem.
type remedy struct {
	name string
	// say words it as a clause that begins with a verb. It gives "" if the remedy does not fit.
	say func(*problem) string
	// edits, if not nil, proposes ways to carry it out, the plainest first.
	edits func(*problem) []change
	// final is set if no later remedy is worth saying, or safe, once this one fits.
	final bool
}

// A change is the edits that carry out a remedy, with a line that says what they do.
type change struct {
	reason string
	edits  []report.Edit
}

func only(reason string, edits ...report.Edit) []change {
	if len(edits) == 0 {
		return nil
	}
	return []change{{reason, edits}}
}

// rules returns the remedies for the problem's kind, the best first.
func (c *problem) rules() []remedy {
	switch c.Kind {
	case report.PileUp, report.Growth, report.DataGrowth:
		return pileRemedies()
	case report.Zombie, report.WorldLeak, report.LevelLeak, report.HeldAtQuit, report.SlowRelease:
		if engine := engineRemedies(); slices.ContainsFunc(engine, c.fits) {
			return engine
		}
		return slices.Concat(cleanupRepairs(), afterDeathRemedies(), callbackRemedies(), storeRemedies())
	default:
		return otherRemedies()
	}
}

func (c *problem) fits(r remedy) bool { return r.say(c) != "" }

func (c *problem) remedies() (fitting []remedy) {
	for _, r := range c.rules() {
		if !c.fits(r) {
			continue
		}
		if fitting = append(fitting, r); r.final {
			break
		}
	}
	return fitting
}

// help is the diagnosis, the first few remedies and any last word.
func (c *problem) help(fitting []remedy) string {
	const mostSaid, longestSentence = 3, 150
	var clauses []string
	for _, r := range fitting[:min(len(fitting), mostSaid)] {
		clauses = append(clauses, r.say(c))
	}
	cure := strings.Join(clauses, ", or ")
	if len(cure) > longestSentence {
		cure = strings.Join(clauses, ". Or ")
	}
	why := sentences(c.diagnosis()...)
	if cure != "" && !strings.HasSuffix(why, ", so") {
		cure = strings.ToUpper(cure[:1]) + cure[1:]
	}
	return sentences(why, cure+sayIf(cure != "", "."), c.lastWord())
}

func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

func (c *problem) proposals(fitting []remedy) (fixes []report.Fix) {
	for _, r := range fitting {
		if r.edits == nil {
			continue
		}
		for _, change := range r.edits(c) {
			change.edits = c.unfolded(change.edits)
			inLibrary := slices.ContainsFunc(change.edits, func(edit report.Edit) bool { return modules.InLibraryFolder(edit.File) })
			if !inLibrary && !slices.ContainsFunc(fixes, func(fix report.Fix) bool { return slices.Equal(fix.Edits, change.edits) }) {
				fixes = append(fixes, report.Fix{Remedy: r.name, Reason: change.reason, Edits: change.edits})
			}
		}
	}
	return fixes
}

// unfolded adds the line breaks that edits need in blocks that are on one line.
func (c *problem) unfolded(edits []report.Edit) []report.Edit {
	var files []string
	for _, edit := range edits {
		if !slices.Contains(files, edit.File) {
			files = append(files, edit.File)
		}
	}
	for _, file := range files {
		edits = slices.Concat(edits, c.file(file).Unfold(edits))
	}
	return edits
}

// sayIf is for a remedy whose words need no care when it does not fit.
func sayIf(fits bool, words string) string {
	if fits {
		return words
	}
	return ""
}
