// Package audit answers "who is to blame" for the doomed objects that survive a collection, and
// keeps a run's findings.
//
// A culprit is a strong reference to a doomed object from something that the roots reach without
// passing through any doomed object. Cutting every culprit frees every doomed object.
package audit

import (
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// Options configure an Auditor.
type Options struct {
	// Grace is the number of frames for which a doomed object may be held.
	Grace int
	// Allow lists the fingerprints that do not fail the run.
	Allow []string
	// Excerpt, if not nil, fills in the source text of a location.
	Excerpt func(*report.Location)
}

// An Auditor checks one heap over one run.
type Auditor struct {
	heap    *lifetime.Heap
	options Options
	adviser Adviser
	witness Witness
	// watchers are told of each check.
	watchers []func(Check)
	checks   int
	entries  []*entry
	byCause  map[cause]*entry
	worlds   []report.World
	// cycles has the oldest handle of each cycle that has been reported.
	cycles map[*lifetime.Handle]*entry
	// pinned has the blocks that are within their grace, and pinnedSeen counts all that were noted.
	pinned     []pinnedBlock
	pinnedSeen int
	// elsewhere is what [Auditor.CountNamesakes] was given.
	elsewhere []Namesake
	inquiry   inquiry
	// onCharge, if set, is told of each culprit that is charged to a finding.
	onCharge func(*survey, *culprit, cause)
	// suspended is set once nothing more is to be checked, and foundAtQuit if the last check raised anything.
	suspended, foundAtQuit bool
	clockOf                func(lifetime.Managed) Clock
	// postponed is the earliest frame that [Auditor.Postpone] has been given since the latest check began.
	postponed int
}

// New returns an Auditor with no findings.
func New(heap *lifetime.Heap, options Options) *Auditor {
	return &Auditor{
		heap: heap, options: options, byCause: map[cause]*entry{}, cycles: map[*lifetime.Handle]*entry{},
		postponed: nothingPostponed,
	}
}

// A WorldID is a world's place in the report.
type WorldID int

// BeginWorld records that a world is in play.
func (a *Auditor) BeginWorld(name string, frame int) WorldID {
	a.worlds = append(a.worlds, report.World{Name: name, Status: report.InPlay, Began: frame})
	return WorldID(len(a.worlds) - 1)
}

// A Teardown is a world that has just died, and should now be collected.
type Teardown struct {
	ID    WorldID
	World lifetime.Managed
	// Second is set for a world beside the main one, which travel leaves alone.
	Second bool
}

// A Check says what led to a collection.
type Check struct {
	Frame     int
	Teardowns []Teardown
	// Quit is set for the last check of a run, in which no culprit has any grace.
	Quit bool
}

// Check raises the findings that are due after a collection. It looks at the heap only if
// something suspect survived, and after a sliced collection of a large one it does that in slices.
func (a *Auditor) Check(collection lifetime.Collection, check Check) {
	if a.suspended {
		return
	}
	if !check.Quit {
		a.postponed = nothingPostponed
	}
	a.tellWatchers(check)
	a.checkPinnedBlocks(check.Frame)
	var survivors []Teardown
	for _, teardown := range check.Teardowns {
		world, death := &a.worlds[teardown.ID], teardown.World.Lifetime().Death()
		world.Name = teardown.World.Identify().Name
		world.Status, world.Ended, world.Reason = report.TornDown, death.Frame, death.Reason
		if teardown.World.Lifetime().State() != lifetime.Collected {
			survivors = append(survivors, teardown)
		}
	}
	overdue := collection.Doomed > 0 && (check.Quit || a.graceIsOver(collection.FirstDoom, check.Frame))
	switch urgent := survivors != nil || a.hasNewCycle(collection.Cycles); {
	case !urgent && !overdue:
	case !urgent && collection.Sliced && collection.Work >= LargeHeap:
		a.inquire(collection, check.Frame)
	default:
		a.stopInquiry()
		check.Teardowns = survivors
		spared := check.Frame
		if survivors != nil {
			spared = -1 // A teardown has no grace, so what died in it is not spared until the next check.
		}
		a.blame(a.survey(a.heap.Graph(), collection.Sliced, spared), collection.Cycles, check)
	}
}

// Observe must be called as each frame ends.
func (a *Auditor) Observe(frame int) {
	a.notePinnedBlocks(frame)
	a.stepInquiry(SearchSlice, frame)
}

func (a *Auditor) blame(s *survey, cycles [][]*lifetime.Handle, check Check) {
	culprits := s.culprits()
	stranded := s.strandedCycles(cycles)
	s.findBlocked(append(culprits, stranded...), check.Teardowns)

	var due []*culprit
	for _, c := range culprits {
		if c.blocks != nil || check.Quit || a.isOverdue(s, c, check.Frame) {
			due = append(due, c)
		} else if doomed := c.object.Doom().Frame; a.graceIsOver(doomed, check.Frame) {
			a.Postpone(doomed)
		}
	}
	s.locate(due)
	// Of the culprits with one cause, one that blocks a world decides the finding's kind.
	for _, blocking := range []bool{true, false} {
		for _, c := range due {
			if (c.blocks != nil) == blocking {
				a.charge(s, c, check)
			}
		}
	}
	for _, c := range stranded {
		a.chargeCycle(s, c, check)
	}
	s.countRetained(append(due, stranded...))
}

// charge adds a culprit to the finding for its cause, which it raises if there is none.
func (a *Auditor) charge(s *survey, c *culprit, check Check) {
	key := causeOf("", c.site, c.object.Self().Identify().Class)
	c.entry = a.byCause[key]
	if c.entry == nil {
		c.entry, a.foundAtQuit = a.raise(key, s.describe(c, a.kindOf(c, check)), check.Frame), check.Quit
	}
	c.entry.count(c.object.Self())
	a.noteHold(s, c)
	if a.onCharge != nil {
		a.onCharge(s, c, key)
	}
	a.block(c)
}

func (a *Auditor) kindOf(c *culprit, check Check) report.Kind {
	switch {
	case check.Quit:
		return report.HeldAtQuit
	case c.blocks != nil:
		return report.WorldLeak
	case c.object.Doom().Reason == "unloaded":
		return report.LevelLeak
	}
	return report.Zombie
}

func (a *Auditor) block(c *culprit) {
	for _, id := range c.blocks {
		world := &a.worlds[id]
		if c.entry.addBlocked(id) {
			c.entry.Blocks = append(c.entry.Blocks, world.Name)
		}
		markBlocked(world, c.entry.Kind)
	}
}

func markBlocked(world *report.World, by report.Kind) {
	if !by.IsWarning() {
		world.Status = report.Leaked
	} else if world.Status != report.Leaked {
		world.Status = report.HeldAtClose
	}
}

// FoundAtQuit reports whether the run's very last check raised something.
func (a *Auditor) FoundAtQuit() bool { return a.foundAtQuit }
