package lifetime

import (
	"math"
	"time"
)

// phase is how far the current collection has come. Each can be cut into slices.
type phase uint8

const (
	idle phase = iota
	eliminating
	marking
	condemning
	beginningDestroy
	finishingDestroy
	deleting
)

// What a sweep's steps cost in a slice's unit, the tracing of one reference.
const (
	visitCost   = 1
	destroyCost = 3
)

// cycle is the state of the current collection.
type cycle struct {
	result Collection
	// read and write are the current phase's places in the list that it goes through.
	read, write int
	condemned   []*Object
	// extra is added to each slice of marking. It grows while scripts store faster than slices trace.
	extra int
	// created is Stats.Created at the last slice.
	created int
	// interrupted is set once other code has run since the marking began.
	interrupted bool
	deletersRan bool
}

// A Collection is what a finished collection found.
type Collection struct {
	// Freed counts the objects collected, and Doomed the doomed ones that survived.
	Freed, Doomed int
	// FirstDoom and LastDoom are the frames in which the oldest and newest of those were doomed.
	FirstDoom, LastDoom int
	// NewlyDoomed counts those doomed in or after frame [Heap.NewDoomsFrom], the first of them in FirstNewDoom.
	NewlyDoomed, FirstNewDoom int
	// Cycles lists, for each group of handles that keep only each other alive, those handles.
	Cycles [][]*Handle
	// Work is the number of references traced, and the sweep's cost in the same unit.
	Work int
	// Sliced is set if other code ran between its slices.
	Sliced bool
}

// A deleter can drop the last reference to another handle, which only a new marking finds, so a
// full collection marks in rounds. Deleters that keep making handles would never let it end: after
// maxRounds, it goes on only while handles that were made before it began are still letting go.
const maxRounds, maxRoundsInAll = 16, 1000

// Collect runs a full collection. It does nothing, and returns false, if called from inside one.
func (h *Heap) Collect() (Collection, bool) {
	if h.collecting {
		return Collection{}, false
	}
	defer h.endPause(h.beginPause())
	h.tracer.limit = math.MaxInt
	switch {
	case h.phase == eliminating:
		h.eliminate()
	case h.phase >= condemning:
		h.advance()
	}
	freed, known := 0, h.handles.count
	for round := 1; ; round++ {
		held := h.handles.heldAmong(known)
		h.begin()
		h.advance()
		freed += h.cycle.result.Freed
		if !h.cycle.deletersRan || round == maxRoundsInAll || round >= maxRounds && h.handles.heldAmong(known) == held {
			break
		}
	}
	h.cycle.result.Freed = freed
	h.stats.Collections++
	return h.cycle.result, true
}

// Step traces about that many references of a collection, starting one if none is in progress. It
// returns true if that finished the collection.
func (h *Heap) Step(references int) (Collection, bool) {
	if h.collecting {
		return Collection{}, false
	}
	defer h.endPause(h.beginPause())
	if h.phase == idle {
		h.begin()
	}
	h.tracer.limit = h.tracer.work + h.pace(max(references, 1))
	if !h.advance() {
		h.cycle.result.Sliced, h.cycle.interrupted = true, h.phase == marking
		return Collection{}, false
	}
	h.stats.Collections++
	return h.cycle.result, true
}

// pace returns the size of the next slice, so that no script can outrun the collection.
func (h *Heap) pace(references int) int {
	c := &h.cycle
	created := h.stats.Created - c.created
	c.created = h.stats.Created
	// Each new object buys twice what it will cost to mark and sweep, so garbage cannot pile up.
	const workPerObject = 40
	references += workPerObject * created
	if h.phase != marking {
		return references
	}
	if h.tracer.catchingUp {
		c.extra += (references+c.extra)/8 + 1
	}
	return references + c.extra
}

// InProgress reports whether a sliced collection has begun and not finished.
func (h *Heap) InProgress() bool { return h.phase != idle }

func (h *Heap) begin() {
	h.cycle = cycle{condemned: h.cycle.condemned[:0], created: h.stats.Created}
	h.phase = eliminating
	h.tracer.work = 0
}

// advance goes through the phases until the collection ends, which it reports, or the slice does.
func (h *Heap) advance() bool {
	for h.runPhase() {
		h.cycle.read, h.cycle.write = 0, 0
		switch h.phase {
		case deleting:
			h.phase = idle
			h.cycle.result.Work = h.tracer.work
			h.stats.Work += h.tracer.work
			return true
		case eliminating:
			h.beginMarking()
		default:
			h.phase++
		}
	}
	return false
}

func (h *Heap) runPhase() bool {
	switch h.phase {
	case eliminating:
		return h.eliminate()
	case marking:
		return h.mark()
	case condemning:
		return h.condemn()
	case beginningDestroy:
		return h.eachCondemned(func(o *Object) { o.self.BeginDestroy() })
	case finishingDestroy:
		return h.eachCondemned(func(o *Object) { o.self.FinishDestroy() })
	default:
		return h.eachCondemned(h.delete)
	}
}

// spend charges work to the slice, or reports that the slice is over.
func (h *Heap) spend(work int) bool {
	if h.tracer.work >= h.tracer.limit {
		return false
	}
	h.tracer.work += work
	return true
}

func (h *Heap) beginPause() time.Time {
	h.collecting = true
	if h.OnPause != nil {
		h.OnPause(true)
	}
	return time.Now()
}

func (h *Heap) endPause(start time.Time) {
	h.collecting = false
	h.stats.LastPause = time.Since(start)
	h.stats.LongestPause = max(h.stats.LongestPause, h.stats.LastPause)
	if h.OnPause != nil {
		h.OnPause(false)
	}
}

// Postpone makes Collect and Step do nothing until resume is called.
func (h *Heap) Postpone() (resume func()) {
	collecting := h.collecting
	h.collecting = true
	return func() { h.collecting = collecting }
}
