package report

import (
	"fmt"
	"strings"
)

// kindInfo describes a kind to someone who has not read the manual.
type kindInfo struct {
	kind Kind
	// one and many count it in the summary, if it is counted by name there.
	one, many string
	meaning   string
}

func kinds() []kindInfo {
	return []kindInfo{
		{WorldLeak, "", "", "A reference keeps a world alive after its teardown."},
		{LevelLeak, "level leak", "level leaks", "A reference keeps part of an unloaded level alive past the grace period."},
		{Zombie, "", "", "A reference keeps a destroyed object alive past the grace period."},
		{UseAfterDestroy, "use after destroy", "uses after destroy", "A dead object was used after the frame in which it died."},
		{Dangling, "dangling reference", "dangling references", "A raw reference was read after its target was collected."},
		{RunawayStrong, "runaway strong handle", "runaway strong handles", "Only its own target reaches a strong handle, so nothing can reset it."},
		{SharedCycle, "shared cycle", "shared cycles", "Counted values hold each other, so they are never freed."},
		{Growth, "growing holder", "growing holders", "One holder gains objects or callbacks on every round trip to a level."},
		{ScriptError, "script error", "script errors", "A callback raised an error."},
		{HeldAtQuit, "", "", "A reference held part of a world when the run ended; it would be a world leak on travel."},
		{SyncLoad, "", "", "Loading an asset blocked a frame."},
		{WeakPinnedMemory, "", "", "Weak pointers hold the memory of a freed make_shared value."},
		{DataGrowth, "", "", "One holder gains plain data on every round trip to a level."},
	}
}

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
		if n := findings[info.kind]; n > 0 && info.one != "" {
			parts = append(parts, countedAs(n, info.one, info.many))
		}
	}
	if len(r.Warnings) > 0 {
		parts = append(parts, counted(len(r.Warnings), "warning"))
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

func (r *Report) extent() string {
	if r.Hunt != nil {
		return r.Hunt.extent(r.Frames)
	}
	return counted(r.Frames, "frame") + ", " + counted(r.ObjectsCreated, "object") + " created"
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
	return fmt.Sprintf("%s in %.2f s, %s %d", counted(len(s.Specs), "spec"), s.Seconds, order, s.Seed)
}

// Kinds returns every kind of finding and warning.
func Kinds() []Kind {
	var all []Kind
	for _, info := range kinds() {
		all = append(all, info.kind)
	}
	return all
}
