package audit

import (
	"math"

	"sandbox/lifetime"
)

// A large heap is audited in slices. A search finds the references to overdue objects while the game
// goes on, and then one frame copies just the paths to them, and judges those as it would the whole.
const (
	// LargeHeap is the work of a collection above which copying the graph would stall a frame.
	LargeHeap = 40_000
	// SearchSlice is the references that a search of the heap looks at in one frame.
	SearchSlice = 10_000
	// One search brings so many new culprits, and measures so many nodes of what they retain. The
	// next search, or any full collection, does the rest.
	mostNew, mostUnlocated, mostRetained = 128, 32, 2000
)

// An inquiry is the state of the audit in slices.
type inquiry struct {
	search *lifetime.Search
	// fresh and unlocated count the references that the search has wanted.
	fresh, unlocated int
	// needsAll is set if only the whole graph can judge one of them.
	needsAll bool
	// settledDoom is the last doom that was overdue for a search that found nothing new, and putOff
	// counts the checks since.
	settledDoom, putOff int
	settled             bool
	lastDoom, began     int
}

// inquire starts a search, unless one is under way. While nothing new is doomed, it rarely does.
func (a *Auditor) inquire(collection lifetime.Collection, frame int) {
	const mostPutOff = 15
	q := &a.inquiry
	if q.search != nil {
		if q.search.Work() == 0 { // nothing calls Observe, so there will be no slices
			a.stepInquiry(math.MaxInt, frame)
		}
		return
	}
	if q.settled && collection.LastDoom <= q.settledDoom && q.putOff < mostPutOff {
		q.putOff++
		return
	}
	*q = inquiry{search: a.heap.NewSearch(), lastDoom: collection.LastDoom, began: frame}
	q.search.Wanted = a.isNews
}

// isNews reports whether a reference to a doomed object may add to the findings.
func (a *Auditor) isNews(holder lifetime.Node, slot int, doomed *lifetime.Object) bool {
	q := &a.inquiry
	if q.fresh == mostNew || !a.graceIsOver(doomed.Doom().Frame, q.began) {
		return false
	}
	var site *lifetime.Site
	if slot != lifetime.PartSlot {
		site = holder.Describe(slot).Site
	}
	switch {
	case site != nil && a.byCause[causeOf("", site, doomed.Self().Identify().Class)].has(doomed):
		return false
	case site == nil && a.hasCounted(doomed):
		// Only its path tells which line such a reference is blamed on.
		q.unlocated++
		return q.unlocated <= mostUnlocated
	}
	if isReferencer(holder) {
		// It is to blame only if its function does not reach the object.
		q.needsAll = q.needsAll || !a.hasCounted(doomed)
		return false
	}
	q.fresh++
	return true
}

func (e *entry) has(o *lifetime.Object) bool {
	if e == nil {
		return false
	}
	_, counted := e.counted[lifetime.NewWeak(o.Self())]
	return counted
}

func (a *Auditor) hasCounted(o *lifetime.Object) bool {
	for _, e := range a.entries {
		if e.has(o) {
			return true
		}
	}
	return false
}

// IsSearching reports whether the audit of a large heap is under way.
func (a *Auditor) IsSearching() bool { return a.inquiry.search != nil }

// stepInquiry runs one slice of the search, and audits what it found once it has finished.
func (a *Auditor) stepInquiry(references, frame int) {
	q := &a.inquiry
	search := q.search
	if search == nil || !search.IsAbandoned() && !search.Step(references) {
		return
	}
	if q.search = nil; search.IsAbandoned() {
		return
	}
	q.settled, q.settledDoom = q.fresh == 0, min(q.lastDoom, q.began-a.options.Grace)
	check := Check{Frame: frame}
	switch {
	case q.needsAll:
		a.blame(a.survey(a.heap.Graph(), true, frame), nil, check)
	case search.Found() > 0:
		s := a.survey(search.Graph(mostRetained), true, frame)
		s.partial = true
		a.blame(s, nil, check)
	}
}

func (a *Auditor) stopInquiry() {
	if q := &a.inquiry; q.search != nil {
		q.search.Stop()
		q.search = nil
	}
}
