package audit

import (
	"fmt"
	"math"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// A HoldTrial follows the holds behind a first run's zombies through a second run, to learn whether
// they end by themselves.
type HoldTrial struct {
	// Work is what the trial has cost, in references.
	Work int

	first, second *Auditor
	patience      int
	doubts        []*doubt
	byCause       map[cause]*doubt
	// links has every reference on the paths of the open holds, by holder. It is nil when out of date.
	links map[nodeID]heldLinks
	// lastActs has every node on those paths, with the last thing that was done to take it away.
	lastActs map[nodeID]act
	// pass counts the times that the paths have been gone over.
	pass int
	// nextLook and nextSurvey are frames, which are further apart where looking costs more.
	nextLook, nextSurvey int
}

// A doubt is one finding on trial.
type doubt struct {
	entry    *entry
	holds    []*hold
	byObject map[*lifetime.Object]*hold
	// stored has what the guilty line has stored, and storedIn the turns in which it stored something new.
	stored   map[nodeID]bool
	storedIn map[Turn]bool
	// stands is set once a hold has outlasted the patience, or was ended by something other than the game.
	stands bool
	// ending is how the first object's hold ended by itself, or else another's. It is nil if none has.
	ending *cut
	// longest is the frames of the longest hold that has ended.
	longest float64
}

// A hold is one doomed object and the way to it.
type hold struct {
	object *lifetime.Object
	// last is the end of its path from the roots.
	last  *step
	clock Clock
	// cut is set once the path has broken, until a survey tells whether another has taken over.
	cut *cut
}

// HasDoubtfulHolds reports whether a [HoldTrial] could change a finding.
func (a *Auditor) HasDoubtfulHolds() bool { return slices.ContainsFunc(a.entries, a.isDoubtful) }

// isDoubtful is false for a hold that has kept a world alive, which no later release makes good.
func (a *Auditor) isDoubtful(e *entry) bool {
	for id := range e.blocked {
		if a.worlds[id].Reason != "quit" {
			return false
		}
	}
	return e.Kind == report.Zombie || e.Kind == report.LevelLeak
}

// TryHolds starts a trial in a second run, in which nothing has happened yet. Patience is in frames.
func (a *Auditor) TryHolds(second *Auditor, patience int) *HoldTrial {
	t := &HoldTrial{first: a, second: second, patience: patience, byCause: map[cause]*doubt{}, lastActs: map[nodeID]act{}}
	for _, e := range a.entries {
		if a.isDoubtful(e) {
			d := &doubt{entry: e, byObject: map[*lifetime.Object]*hold{}, stored: map[nodeID]bool{}, storedIn: map[Turn]bool{}}
			t.doubts, t.byCause[e.cause] = append(t.doubts, d), d
		}
	}
	second.onCharge = t.charged
	return t
}

// charged starts to follow a hold that the first run, too, found overdue.
func (t *HoldTrial) charged(s *survey, c *culprit, key cause) {
	d := t.byCause[key]
	if d == nil || d.stands || d.byObject[c.object] != nil {
		return
	}
	h := &hold{object: c.object}
	d.holds, d.byObject[c.object] = append(d.holds, h), h
	t.follow(h, s, c)
}

func (t *HoldTrial) follow(h *hold, s *survey, c *culprit) {
	h.last, h.clock, h.cut, t.links = t.lastStepTo(s, c), s.clockAt(s.graph.Edge(c.edge).From), nil, nil
}

// IsOpen reports whether a hold is still being followed.
func (t *HoldTrial) IsOpen() bool {
	return slices.ContainsFunc(t.doubts, func(d *doubt) bool { return len(d.holds) > 0 })
}

// Look must be called as each frame of the second run ends.
func (t *HoldTrial) Look(frame int) {
	const referencesPerFrame, verticesPerFrame, longestWait = 100, 100, 900
	if frame < t.nextLook || !t.IsOpen() {
		return
	}
	before := t.Work
	anyCut := t.checkPaths(frame)
	t.nextLook = frame + 1 + min((t.Work-before)/referencesPerFrame, longestWait)
	if anyCut && frame >= t.nextSurvey {
		t.nextSurvey = frame + min(t.resurvey(frame)/verticesPerFrame, longestWait)
	}
}

// checkPaths finds the holds whose path has broken, and the findings that stand.
func (t *HoldTrial) checkPaths(frame int) (anyCut bool) {
	if t.links == nil {
		t.gatherLinks()
	}
	for _, links := range t.links {
		t.Work += lifetime.Recheck(links.holder, links.targets)
	}
	t.pass++
	for _, d := range t.doubts {
		for _, h := range d.holds {
			if h.cut == nil {
				h.cut = t.cutOf(d, h, frame)
			}
			anyCut = anyCut || h.cut != nil
			d.stands = d.stands || h.cut == nil && t.isTooLong(h.framesHeld(frame))
		}
		if d.stands && d.holds != nil {
			d.holds, t.links = nil, nil
		}
	}
	return anyCut
}

func (h *hold) framesHeld(now int) float64 { return framesSince(h.clock, h.object.Doom().Frame, now) }

// isTooLong is true for a wait as long as the patience, even one that began a frame before the death.
func (t *HoldTrial) isTooLong(frames float64) bool { return frames >= float64(t.patience-1) }

// resurvey ends each broken hold, unless the object is still held by another path. It returns the
// size of the heap.
func (t *HoldTrial) resurvey(frame int) int {
	s := t.second.survey(t.second.heap.Graph(), true, frame)
	culprits := s.culprits()
	s.locate(culprits)
	for _, c := range culprits {
		key := causeOf("", c.site, c.object.Self().Identify().Class)
		for _, d := range t.doubts {
			// A hold that passes to a line which is not reported goes on. One that is has its own verdict.
			if h := d.byObject[c.object]; h != nil && h.cut != nil && (t.byCause[key] == d || t.first.byCause[key] == nil) {
				t.follow(h, s, c)
				// A list that is copied in every frame never has a whole path to be judged by.
				d.stands = d.stands || t.isTooLong(h.framesHeld(frame))
			}
		}
	}
	for _, d := range t.doubts {
		d.holds = slices.DeleteFunc(d.holds, func(h *hold) bool {
			if h.cut != nil {
				delete(d.byObject, h.object)
				d.end(h)
			}
			return h.cut != nil
		})
	}
	t.links = nil
	t.Work += 4 * s.graph.Len()
	return s.graph.Len()
}

func (d *doubt) end(h *hold) {
	d.stands, d.longest = d.stands || h.cut.imposed, max(d.longest, h.cut.held)
	if !h.cut.replaced && (d.ending == nil || h.object.ID() == d.entry.firstObject) {
		d.ending = h.cut
	}
}

// Conclude turns each of the first run's findings whose holds all ended into a slow-release.
func (t *HoldTrial) Conclude(frame, tickRate int) {
	if t.IsOpen() && t.checkPaths(frame) {
		t.resurvey(frame)
	}
	for _, d := range t.doubts {
		if d.stands || len(d.holds) > 0 || d.ending == nil {
			continue
		}
		e, at := d.entry, locationOf(d.ending.site)
		e.Kind = report.SlowRelease
		e.Release = &report.Release{File: at.File, Line: at.Line, Frame: d.ending.frame, Seconds: math.Round(d.longest) / float64(tickRate)}
		e.Message = fmt.Sprintf("%s is held past the grace, until its holder lets go", e.subject())
		t.first.unblock(e)
	}
	t.doubts, t.lastActs = nil, nil
}

// unblock takes back what an entry did to the worlds that ended with the run: it would have let them go.
func (a *Auditor) unblock(released *entry) {
	blocked := released.blocked
	released.blocked, released.Blocks = nil, []string{}
	for id := range blocked {
		world := &a.worlds[id]
		world.Status = report.TornDown
		for _, e := range a.entries {
			if e.blocked[id] {
				markBlocked(world, e.Kind)
			}
		}
	}
}
