package audit

import (
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// An Adviser says how to mend findings. The audit knows references, and only the adviser knows the
// language in which they were made.
type Adviser interface {
	// Study is called as a finding is raised. The advice must keep none of the situation's nodes.
	Study(Situation) Advice
	// Excuse returns the comment that allows a kind of finding at a line, or nil.
	Excuse(report.Kind, Line) *report.Excuse
	// Wording describes a line by its code and its function, in a way that edits elsewhere do not change.
	Wording(Line) string
	// GroundsOf says why a line removes what a guilty line stored.
	GroundsOf(removal, guilty Line) Grounds
	// LimitOn returns the highest limit that the source suggests for what a line makes or stores, or 0.
	// It is infinite for a pool.
	LimitOn(Line) float64
}

// Advice fills in a finding's help. It is called for each report, since a second run may have
// changed the finding's kind or added its callers.
type Advice func(*report.Finding)

// SetAdviser has findings that are raised from now on get their help from an adviser.
func (a *Auditor) SetAdviser(adviser Adviser) { a.adviser = adviser }

// A Situation describes what a finding is about, as the heap is when it is raised.
type Situation struct {
	Kind report.Kind
	// Path leads from a root, or once round a cycle. Its last link is the one to cut.
	Path []Link
	// Object is what the last link holds, if that is a doomed object or in a cycle of handles.
	Object *lifetime.Object
	// Handle is the kind of the handle that closes a cycle.
	Handle lifetime.HandleKind
	// SharedVariable is set if the last link is a captured variable that the roots reach other than
	// through timers, tasks and handlers, so that ending those would not free it.
	SharedVariable bool
}

// A Link is one reference on a path.
type Link struct {
	lifetime.Reference
	Holder, Target lifetime.Node
	// Container is the part of the holder that has the reference: an object's table of fields, the
	// function that a timer runs, a task's coroutine.
	Container lifetime.Node
}

func situationOf(g *lifetime.Graph, hops []hop) *Situation {
	s := &Situation{Path: make([]Link, len(hops))}
	for i, h := range hops {
		s.Path[i] = Link{h.Reference, g.Node(h.holder), g.Node(h.target), g.Node(h.container)}
	}
	return s
}

// consult hands an entry's situation to the adviser, and lets go of its nodes.
func (a *Auditor) consult(e *entry) {
	situation := e.situation
	if e.situation = nil; situation == nil {
		return
	}
	situation.Kind = e.Kind
	if a.adviser != nil {
		e.advice = a.adviser.Study(*situation)
	} else if len(situation.Path) > 0 {
		e.Help = "Clear the reference that is marked to be cut, or make it weak."
	}
}
