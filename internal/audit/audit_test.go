package audit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// A thing is an object with named fields, and no Lua.
type thing struct {
	lifetime.Object
	class  string
	fields []field
}

type field struct {
	name string
	line int
	to   *thing
}

func (t *thing) Trace(tracer *lifetime.Tracer) {
	t.Object.Trace(tracer)
	for i, f := range t.fields {
		tracer.Hold(f.to, i)
	}
}

func (t *thing) Describe(slot int) lifetime.Reference {
	if slot < 0 {
		return t.Object.Describe(slot)
	}
	f := t.fields[slot]
	return lifetime.Reference{Via: lifetime.ViaField, Name: f.name, Site: &lifetime.Site{File: "a.lua", Line: f.line}}
}

func (t *thing) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindObject, Class: t.class, Name: strings.ToLower(t.class)}
}

func (t *thing) set(name string, line int, to *thing) *thing {
	t.fields = append(t.fields, field{name, line, to})
	return to
}

const grace = 300

type scene struct {
	*audit.Auditor
	heap *lifetime.Heap
	game *thing
}

func newScene(allow ...string) *scene {
	s := &scene{heap: lifetime.NewHeap()}
	s.Auditor = audit.New(s.heap, audit.Options{Grace: grace, Allow: allow})
	s.game = s.add("Game", nil)
	s.heap.AddRoot(s.game)
	return s
}

func (s *scene) add(class string, outer lifetime.Managed) *thing {
	t := &thing{class: class}
	s.heap.Add(t, outer, lifetime.Origin{})
	return t
}

func (s *scene) dead(class, reason string, outer lifetime.Managed) *thing {
	t := s.add(class, outer)
	s.heap.Kill(t, &lifetime.Death{Reason: reason})
	return t
}

func (s *scene) world() (*thing, []audit.Teardown) {
	w := s.dead("World", "travel", nil)
	return w, []audit.Teardown{{ID: s.BeginWorld("world", 0), World: w}}
}

// check collects, and returns each finding and warning in one line.
func (s *scene) check(check audit.Check) []string {
	collection, _ := s.heap.Collect()
	s.Check(collection, check)
	var lines []string
	r := s.Report()
	for _, f := range slices.Concat(r.Findings, r.Warnings) {
		var path []string
		for _, step := range f.Path {
			path = append(path, step.Holder+"."+step.Name)
		}
		lines = append(lines, fmt.Sprintf("%s %s x%d at %d by %s keeps %d blocks %v",
			f.Kind, f.Class, f.Count, f.Site.Line, strings.Join(path, " "), f.Retained.Objects, f.Blocks))
	}
	return lines
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestGraceEndsWhenItsFramesHaveStarted(t *testing.T) {
	s := newScene()
	s.game.set("a", 1, s.dead("Enemy", "destroyed", nil))
	s.game.set("b", 2, s.dead("Torch", "unloaded", nil))
	expect(t, s.check(audit.Check{Frame: grace - 1}))
	expect(t, s.check(audit.Check{Frame: grace}),
		"zombie Enemy x1 at 1 by game.a keeps 1 blocks []",
		"level-leak Torch x1 at 2 by game.b keeps 1 blocks []")
}

func TestEveryCulpritIsReportedByItsShortestPathAndNothingIsCountedTwice(t *testing.T) {
	s := newScene()
	enemy, radar := s.dead("Enemy", "destroyed", nil), s.add("Radar", nil)
	enemy.set("loot", 9, s.add("Loot", nil))
	enemy.set("friend", 8, s.dead("Enemy", "destroyed", nil))
	s.game.set("far", 1, s.add("Hud", nil)).set("radar", 2, radar)
	s.game.set("near", 3, radar).set("blip", 4, enemy)
	s.game.set("selected", 5, enemy)
	expect(t, s.check(audit.Check{Frame: grace}),
		"zombie Enemy x1 at 5 by game.selected keeps 3 blocks []",
		"zombie Enemy x1 at 4 by game.near Radar.blip keeps 0 blocks []")
}

func TestOnlyCulpritsThatLeadToAWorldLoseTheirGrace(t *testing.T) {
	s := newScene()
	world, teardowns := s.world()
	s.game.set("target", 1, s.dead("Enemy", "travel", world))
	// This one leads there only through the game, which is not kept alive by culprits.
	s.game.set("toast", 2, s.dead("Toast", "destroyed", nil)).set("game", 3, s.game)
	s.game.set("menu", 4, s.dead("Menu", "destroyed", nil)).set("preview", 5, world)
	expect(t, s.check(audit.Check{Teardowns: teardowns}),
		"world-leak Enemy x1 at 1 by game.target keeps 2 blocks [world]",
		"world-leak Menu x1 at 4 by game.menu keeps 1 blocks [world]")
}

func TestAFindingKeepsItsKindAndOutlastsItsReference(t *testing.T) {
	s := newScene()
	world := s.add("World", nil)
	id := s.BeginWorld("world", 0)
	s.game.set("target", 1, s.dead("Enemy", "destroyed", world))
	s.check(audit.Check{Frame: grace})
	s.heap.Kill(world, &lifetime.Death{Frame: grace, Reason: "travel"})
	s.check(audit.Check{Frame: grace, Teardowns: []audit.Teardown{{ID: id, World: world}}})
	s.game.fields = nil
	expect(t, s.check(audit.Check{Frame: 2 * grace, Quit: true}), "zombie Enemy x1 at 1 by game.target keeps 2 blocks [world]")
	if status := s.Report().Worlds[0].Status; status != report.Leaked {
		t.Errorf("the world is %s", status)
	}
}

func TestTheRunningStackIsNeverBlamed(t *testing.T) {
	s := newScene()
	world, teardowns := s.world()
	local := s.add("Local", nil)
	local.set("world", 1, world)
	s.heap.Pin(local)
	expect(t, s.check(audit.Check{Frame: grace, Teardowns: teardowns}))
	if status := s.Report().Worlds[0].Status; status != report.TornDown {
		t.Errorf("the world is %s", status)
	}
}

func TestANewCulpritAtQuitIsAWarning(t *testing.T) {
	s := newScene()
	world, teardowns := s.world()
	s.game.set("player", 1, s.dead("Player", "quit", world))
	expect(t, s.check(audit.Check{Quit: true, Teardowns: teardowns}), "held-at-quit Player x1 at 1 by game.player keeps 2 blocks [world]")
	if r := s.Report(); r.Worlds[0].Status != report.HeldAtClose || r.Failed(false) || !r.Failed(true) {
		t.Errorf("got %+v", r)
	}
}

func TestALongPathLosesItsMiddle(t *testing.T) {
	s := newScene()
	last := s.game
	for range 999 {
		last = last.set("next", 1, s.add("Link", nil))
	}
	last.set("victim", 2, s.dead("Enemy", "destroyed", nil))
	s.check(audit.Check{Frame: grace})
	path, references := s.Report().Findings[0].Path, 0
	for _, step := range path {
		references += max(step.Omitted, 1)
	}
	if end := path[len(path)-1]; len(path) > 20 || references != 1000 || path[0].Holder != "game" || end.Name != "victim" || !end.Cut {
		t.Errorf("%d references in %+v", references, path)
	}
}

func TestFingerprintsSurviveMovedLinesAndTellTiesApart(t *testing.T) {
	fingerprints := func(offset int, allow ...string) (all []string, allowed []bool) {
		s := newScene(allow...)
		for line := 1; line <= 2; line++ {
			s.game.set("target", line+offset, s.dead("Enemy", "destroyed", nil))
		}
		s.check(audit.Check{Frame: grace})
		for _, f := range s.Report().Findings {
			all, allowed = append(all, f.Fingerprint), append(allowed, f.Allowed)
		}
		return all, allowed
	}
	before, _ := fingerprints(0)
	after, allowed := fingerprints(40, before[1])
	if before[0] == before[1] || !slices.Equal(before, after) || !slices.Equal(allowed, []bool{false, true}) {
		t.Errorf("before %v, after %v, allowed %v", before, after, allowed)
	}
}
