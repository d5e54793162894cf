package report

import (
	"fmt"
	"strings"
)

// outcome is the severity of the run as a whole, or "" if it has nothing to show.
func (r *Report) outcome(o Options) severity {
	switch {
	case r.Failed(o.Strict):
		return severityError
	case len(r.Findings)+len(r.Warnings) > 0:
		return severityWarning
	}
	return ""
}

// verdict is the summary line, without the run's size.
func (r *Report) verdict(o Options) string {
	worlds := map[WorldStatus]int{}
	for _, world := range r.Worlds {
		worlds[world.Status]++
	}
	if r.Hunt == nil && r.outcome(o) == "" && worlds[Leaked] == 0 {
		if r.Interrupted {
			return "nothing found before the run was interrupted"
		}
		return "clean teardown: " + counted(worlds[TornDown], "world") + " torn down, 0 zombies"
	}
	var zombies, allowed int
	findings := map[Kind]int{}
	for _, f := range r.all() {
		findings[f.Kind]++
		if f.Kind == Zombie {
			zombies += f.Count
		}
		if f.Allowed {
			allowed++
		}
	}
	parts := []string{counted(worlds[Leaked], "world") + " failed to tear down", counted(zombies, "zombie")}
	for _, info := range kinds() {
		if n := findings[info.kind]; n > 0 && info.one != "" && !info.kind.IsWarning() {
			parts = append(parts, countedAs(n, info.one, info.many))
		}
	}
	if len(r.Warnings) > 0 {
		parts = append(parts, counted(len(r.Warnings), "warning")+prefixed(": ", warningsByName(findings, len(r.Warnings))))
	}
	verdict := strings.Join(parts, ", ")
	if r.Hunt != nil {
		verdict = r.huntVerdict()
	}
	if allowed > 0 {
		verdict += "; " + counted(allowed, "finding") + " allowed"
	}
	if o.Strict && anyRefused(r.Warnings) {
		verdict += "; --strict fails on warnings"
	}
	return verdict
}

// warningsByName counts the warnings whose kind the summary names. It is empty if there are none.
func warningsByName(counts map[Kind]int, total int) string {
	var parts []string
	for _, info := range kinds() {
		if n := counts[info.kind]; n > 0 && info.one != "" && info.kind.IsWarning() {
			parts, total = append(parts, countedAs(n, info.one, info.many)), total-n
		}
	}
	if parts != nil && total > 0 {
		parts = append(parts, counted(total, "other"))
	}
	return strings.Join(parts, ", ")
}

// interruptedAfter goes before the size of a run that was stopped early.
func interruptedAfter(interrupted bool) string {
	if interrupted {
		return "interrupted after "
	}
	return ""
}

func (r *Report) extent() string {
	if r.Hunt != nil {
		return r.Hunt.extent(r.Frames)
	}
	return interruptedAfter(r.Interrupted) + counted(r.Frames, "frame") + ", " + counted(r.ObjectsCreated, "object") + " created"
}

func (s *Suite) outcome() severity {
	if s.Failed() {
		return severityError
	}
	return ""
}

func (s *Suite) verdict() string {
	counts := tally(s.Specs)
	return fmt.Sprintf("%s passed, %s failed, %s pending", number(counts.Passed), number(counts.Failed), number(counts.Pending))
}

func (s *Suite) extent() string {
	order := "seed"
	if s.Shuffled {
		order = "shuffled with seed"
	}
	return interruptedAfter(s.Interrupted) + fmt.Sprintf("%s in %.2f s, %s %d", counted(len(s.Specs), "spec"), s.Seconds, order, s.Seed)
}
