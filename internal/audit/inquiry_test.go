package audit_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/internal/audit"
	"sandbox/lifetime"
)

// largeScene has too many objects to audit in one frame, and a holder at the end of a short path.
func largeScene() (s *scene, holder *thing) {
	s = newScene()
	for range 200 {
		group := s.game.set("group", 1, s.add("Group", nil))
		for range 100 {
			group.set("live", 1, s.add("Prop", nil))
		}
	}
	return s, s.game.set("hud", 2, s.add("Hud", nil))
}

// startInquiry runs a sliced collection and its check.
func (s *scene) startInquiry(frame int) {
	for {
		if collection, finished := s.heap.Step(20_000); finished {
			s.Check(collection, audit.Check{Frame: frame})
			return
		}
	}
}

func (s *scene) finishInquiry(frame int) (slices int) {
	for ; s.IsSearching(); slices++ {
		s.Observe(frame)
	}
	return slices
}

func TestALargeHeapIsAuditedInSlicesWithTheSameFinding(t *testing.T) {
	whole, holder := largeScene()
	holder.set("target", 3, whole.dead("Enemy", "destroyed", nil)).set("loot", 4, whole.add("Loot", nil))
	whole.check(audit.Check{Frame: grace})

	sliced, holder := largeScene()
	holder.set("target", 3, sliced.dead("Enemy", "destroyed", nil)).set("loot", 4, sliced.add("Loot", nil))
	sliced.startInquiry(grace)
	if slices := sliced.finishInquiry(grace); slices < 3 {
		t.Errorf("the audit took %d slices", slices)
	}
	if diff := cmp.Diff(whole.Report().Findings, sliced.Report().Findings); diff != "" || sliced.Raised() != 1 {
		t.Errorf("%d findings (-whole +sliced):\n%s", sliced.Raised(), diff)
	}
}

func TestAPathThatIsCutDuringTheSearchIsNotReported(t *testing.T) {
	s, holder := largeScene()
	holder.set("target", 3, s.dead("Enemy", "destroyed", nil))
	s.startInquiry(grace)
	s.Observe(grace)
	s.Observe(grace)
	s.Observe(grace)
	if !s.IsSearching() {
		t.Fatal("the search ended too soon for this test")
	}
	s.game.fields = s.game.fields[:len(s.game.fields)-1]
	if s.finishInquiry(grace); s.Raised() != 0 {
		t.Errorf("got %+v", s.Report().Findings)
	}
}

func TestALargeHeapIsSparedOnlyTheSearchesForKnownZombies(t *testing.T) {
	s, holder := largeScene()
	known := holder.set("a", 3, s.dead("Enemy", "destroyed", nil))
	s.heap.Kill(holder.set("b", 4, s.add("Torch", nil)), &lifetime.Death{Frame: 1})
	raisedBy := func(frame int) int {
		s.startInquiry(frame)
		s.finishInquiry(frame)
		return s.Raised()
	}
	if first, second, third := raisedBy(grace), raisedBy(grace+1), raisedBy(grace+2); first != 1 || second != 2 || third != 2 {
		t.Fatalf("%d, %d and %d findings, want each from the check that ends its grace", first, second, third)
	}
	holder.set("again", 5, known)
	checks := 1
	for ; raisedBy(grace+2+checks) == 2 && checks < 100; checks++ {
	}
	if checks != 16 {
		t.Errorf("a second holder was found by check %d, want 16", checks)
	}
}
