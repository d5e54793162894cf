package tools

import (
	"slices"
	"time"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/lifetime/audit"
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

// A haunting finds the ghosts. It looks at the graph only when a collection has left a new one.
type haunting struct {
	ghosts []ghost
	// began is the frame in which the latest collection did, and judged that of the latest to finish.
	began, judged int
	collections   int
	inProgress    bool
	// seen has the dead actors that had survived at the last look.
	seen map[lifetime.Weak[*actors.Actor]]bool
	due  bool
}

func (h *haunting) observe(game *world.Game) {
	heap := game.Stage.Heap
	if !h.inProgress {
		h.began = game.Stage.Frame
	}
	if finished := heap.Stats().Collections; finished != h.collections {
		h.collections, h.judged, h.due = finished, h.began, true
	}
	h.inProgress = heap.InProgress()
}

func (h *haunting) update(game *world.Game, budget *graphBudget) {
	h.ghosts = slices.DeleteFunc(h.ghosts, func(g ghost) bool {
		_, exists := g.actor.GetEvenIfDead()
		return !exists
	})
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

// survivors returns the oldest dead actors that were dead when the last collection began.
func (h *haunting) survivors(heap *lifetime.Heap) (found []*actors.Actor) {
	const most = 100
	if heap.Stats().Dead == 0 {
		return nil
	}
	for object := range heap.Objects() {
		if a, ok := object.(*actors.Actor); ok && a.Death() != nil && a.Death().Frame <= h.judged {
			if found = append(found, a); len(found) == most {
				break
			}
		}
	}
	return found
}

func (h *haunting) trace(g *lifetime.Graph, survivors []*actors.Actor) {
	// What is reached without passing a doomed object comes first, as it does in a finding.
	reach := g.NewReach()
	var culprits []lifetime.EdgeID
	for _, start := range []lifetime.Vertex{lifetime.RootsVertex, lifetime.HandlesVertex} {
		reach.From(start, func(id lifetime.EdgeID, edge lifetime.Edge) bool {
			if isDoomed(g, edge.To) {
				culprits = append(culprits, id)
			}
			return !isDoomed(g, edge.To)
		})
	}
	heldThrough := map[lifetime.Vertex]lifetime.EdgeID{}
	for _, id := range slices.Backward(culprits) {
		heldThrough[g.Edge(id).To] = id
	}
	for _, id := range culprits {
		for _, v := range reach.From(g.Edge(id).To, nil) {
			if _, direct := heldThrough[v]; !direct && isDoomed(g, v) {
				heldThrough[v] = id
			}
		}
	}
	h.ghosts, h.seen = nil, map[lifetime.Weak[*actors.Actor]]bool{}
	for _, a := range survivors {
		h.seen[lifetime.NewWeak(a)] = true
		v, _ := g.Find(a)
		if id, held := heldThrough[v]; held {
			h.ghosts = append(h.ghosts, ghostOf(a, g, append(reach.PathTo(g.Edge(id).From), id)))
		}
	}
}

func isDoomed(g *lifetime.Graph, v lifetime.Vertex) bool {
	o := g.Object(v)
	return o != nil && o.Doom() != nil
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
