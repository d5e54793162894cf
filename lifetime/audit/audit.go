// Package audit answers "who is to blame" for the doomed objects that survive a collection, and
// keeps a run's findings.
//
// A culprit is a strong reference to a doomed object from something that the roots reach without
// passing through any doomed object. Cutting every culprit frees every doomed object.
//
// This is the part of the audit that other programs may rely on. The work is done in internal/audit.
package audit

import (
	"time"

	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

type (
	// Options configure an Auditor.
	Options = audit.Options
	// A WorldID is a world's place in the report.
	WorldID = audit.WorldID
	// A Teardown is a world that has just died, and should now be collected.
	Teardown = audit.Teardown
	// A Check says what led to a collection.
	Check = audit.Check
	// A Fault is a finding that is seen as it happens, not in the heap: a use after destroy, say.
	Fault = audit.Fault
	// A Namesake is a finding's place among those whose fingerprints would be the same but for their order.
	Namesake = audit.Namesake
)

// An Auditor checks one heap over one run.
type Auditor audit.Auditor

// New returns an Auditor with no findings.
func New(heap *lifetime.Heap, options Options) *Auditor { return (*Auditor)(audit.New(heap, options)) }

func (a *Auditor) inner() *audit.Auditor { return (*audit.Auditor)(a) }

// BeginWorld records that a world is in play.
func (a *Auditor) BeginWorld(name string, frame int) WorldID {
	return a.inner().BeginWorld(name, frame)
}

// Check raises the findings that are due after a collection.
func (a *Auditor) Check(collection lifetime.Collection, check Check) {
	a.inner().Check(collection, check)
}

// Observe must be called as each frame ends.
func (a *Auditor) Observe(frame int) { a.inner().Observe(frame) }

// Record adds a fault to the finding for its kind, site and class, which it raises if there is none.
func (a *Auditor) Record(f Fault) { a.inner().Record(f) }

// RecordSyncLoad records a load that blocked a frame for that long, as a sync-load warning.
func (a *Auditor) RecordSyncLoad(f Fault, blocked time.Duration) {
	a.inner().RecordSyncLoad(f, blocked)
}

// Raised returns the number of findings and warnings so far. It never falls.
func (a *Auditor) Raised() int { return a.inner().Raised() }

// Report returns the worlds, findings and warnings so far, in the order in which they arose.
func (a *Auditor) Report() *report.Report { return a.inner().Report() }

// A Growth compares the heap at the same point of one round trip after another.
type Growth audit.Growth

// WatchGrowth takes the count with which later ones are compared.
func (a *Auditor) WatchGrowth() *Growth { return (*Growth)(a.inner().WatchGrowth()) }

func (g *Growth) inner() *audit.Growth { return (*audit.Growth)(g) }

// Count looks at the heap again, that many trips later. It reports whether some holder has gained at
// least one thing a trip each time. If callbacksOnly is set, objects and data do not count.
func (g *Growth) Count(trips int, callbacksOnly bool) bool {
	return g.inner().Count(trips, callbacksOnly)
}

// Size returns about the number of nodes that the heap had at the last count.
func (g *Growth) Size() int { return g.inner().Size() }

// Raise reports the holders that the last Count found. The heap must not have changed since.
func (g *Growth) Raise(level string, frame int) { g.inner().Raise(level, frame) }

// Label says in a few words what a node is: `Enemy "grunt_7"`, "function at init.lua:4".
func Label(id lifetime.Identity) string { return audit.Label(id) }

// Why returns a shortest path from the roots to a node, or false if only the running stack, or
// nothing, keeps it alive. The step that first enters a doomed object is marked as the one to cut.
func Why(g *lifetime.Graph, n lifetime.Node) ([]report.Step, bool) { return audit.Why(g, n) }

// Holders returns every strong reference to a node, each as one step.
func Holders(g *lifetime.Graph, n lifetime.Node) []report.Step { return audit.Holders(g, n) }
