package tools

import (
	"slices"
	"time"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/world"
)

// A graphBudget keeps the copying of the heap's graph to a small share of the time, whatever its size.
type graphBudget struct{ next time.Time }

func (b *graphBudget) allows() bool { return time.Now().After(b.next) }

func (b *graphBudget) spend(heap *lifetime.Heap, look func(*lifetime.Graph)) {
	const share = 50
	start := time.Now()
	look(heap.Graph())
	b.next = time.Now().Add(share * time.Since(start))
}

// A ghost is a dead actor that a collection could not free.
type ghost struct {
	actor lifetime.Weak[*actors.Actor]
	// holder is the last object on the way to it that is not doomed, if there is one.
	holder weak
	// heldBy names that, or else where the path starts.
	heldBy string
}

// A ghostFinder finds the ghosts. It looks at the graph only when a collection has left a new one.
type ghostFinder struct {
	ghosts []ghost
	// began is the frame in which the latest collection did, and judged that of the latest to finish.
	began, judged int
	collections   int
	inProgress    bool
	// seen has the dead actors that had survived at the last look.
	seen map[lifetime.Weak[*actors.Actor]]bool
	due  bool
	// work is the collector's total, and lastWork that of its latest collection, which tells the heap's size.
	work, lastWork int
	// search is how a heap that is too large to copy in a frame is looked at.
	search *lifetime.Search
}

func (h *ghostFinder) observe(game *world.Game) {
	heap := game.Stage.Heap
	if !h.inProgress {
		h.began = game.Stage.Frame
	}
	if finished := heap.Stats().Collections; finished != h.collections {
		h.collections, h.judged, h.due = finished, h.began, true
		h.work, h.lastWork = heap.Stats().Work, heap.Stats().Work-h.work
	}
	h.inProgress = heap.InProgress()
}

func (h *ghostFinder) update(game *world.Game, budget *graphBudget) {
	h.ghosts = slices.DeleteFunc(h.ghosts, func(g ghost) bool {
		_, exists := g.actor.GetEvenIfDead()
		return !exists
	})
	if h.search != nil || h.lastWork >= audit.LargeHeap {
		h.searchInSlices(game.Stage.Heap)
		return
	}
	if !h.due || !budget.allows() {
		return
	}
	h.due = false
	survivors := h.survivors(game.Stage.Heap)
	isNew := func(a *actors.Actor) bool { return !h.seen[lifetime.NewWeak(a)] }
	holderIsGone := func(g ghost) bool { return g.holder.IsStale() }
	if slices.ContainsFunc(survivors, isNew) || slices.ContainsFunc(h.ghosts, holderIsGone) {
		budget.spend(game.Stage.Heap, func(g *lifetime.Graph) { h.trace(g, survivors) })
	}
}

// mostGhosts is as many as anyone would look at.
const mostGhosts = 100

// searchInSlices gives way to every other search, so that the tools change nothing in a report.
func (h *ghostFinder) searchInSlices(heap *lifetime.Heap) {
	if h.search == nil {
		if !h.due || heap.IsSearching() || heap.Stats().Dead == 0 {
			return
		}
		search := heap.NewSearch()
		search.Wanted = func(_ lifetime.Node, _ int, doomed *lifetime.Object) bool {
			return doomed.Doom().Frame <= h.judged && search.Found() < mostGhosts
		}
		h.search, h.due = search, false
	}
	if h.search.IsAbandoned() {
		h.search, h.due = nil, true
	} else if h.search.Step(audit.SearchSlice) {
		const mostBeyond = 2000
		g := h.search.Graph(mostBeyond)
		var survivors []*actors.Actor
		for v := range lifetime.Vertex(g.Len()) {
			if o := g.Object(v); o != nil && len(survivors) < mostGhosts {
				if a, ok := o.Self().(*actors.Actor); ok && h.hasSurvived(a) {
					survivors = append(survivors, a)
				}
			}
		}
		h.trace(g, survivors)
		h.search = nil
	}
}

func (h *ghostFinder) hasSurvived(a *actors.Actor) bool {
	return a.Death() != nil && a.Death().Frame <= h.judged
}

// survivors returns the oldest dead actors that were dead when the last collection began.
func (h *ghostFinder) survivors(heap *lifetime.Heap) (found []*actors.Actor) {
	if heap.Stats().Dead == 0 {
		return nil
	}
	for object := range heap.Objects() {
		if a, ok := object.(*actors.Actor); ok && h.hasSurvived(a) {
			if found = append(found, a); len(found) == mostGhosts {
				break
			}
		}
	}
	return found
}

func (h *ghostFinder) trace(g *lifetime.Graph, survivors []*actors.Actor) {
	holdOn := audit.HoldsOn(g)
	h.ghosts, h.seen = nil, map[lifetime.Weak[*actors.Actor]]bool{}
	for _, a := range survivors {
		h.seen[lifetime.NewWeak(a)] = true
		v, _ := g.Find(a)
		if path := holdOn(v); path != nil {
			h.ghosts = append(h.ghosts, ghostOf(a, g, path))
		}
	}
}

func ghostOf(a *actors.Actor, g *lifetime.Graph, path []lifetime.EdgeID) ghost {
	found := ghost{actor: lifetime.NewWeak(a), heldBy: "a root"}
	for _, id := range slices.Backward(path) {
		node := g.Node(g.Edge(id).From)
		if component, ok := node.(*actors.Component); ok {
			node = component.Owner()
		}
		if entity, ok := node.(actors.Entity); ok {
			// A plain object, such as a row of a table, is nowhere on the screen; what holds it may be.
			isPlain := entity.Base().Class().Kind == actors.KindObject
			if found.holder.IsNull() || !isPlain {
				found.holder, found.heldBy = lifetime.NewWeak(entity), nameOf(entity)
			}
			if !isPlain {
				break
			}
		} else if identity := node.Identify(); found.holder.IsNull() && identity.Kind != lifetime.KindInternal {
			found.heldBy = audit.Label(identity)
		}
	}
	return found
}

// nameOf leaves out a default name where the class says it all.
func nameOf(e actors.Entity) string {
	if class := e.Base().Class(); class.Kind == actors.KindSubsystem {
		return class.Name
	}
	return e.Base().Name()
}
