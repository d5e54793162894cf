package audit

import (
	"fmt"
	"slices"
	"strings"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// A hop is a reference as a person sees it, with the edges that are only plumbing folded in.
type hop struct {
	lifetime.Reference
	holder, target lifetime.Vertex
	// container is the part of the holder that has the reference.
	container lifetime.Vertex
}

// A long path keeps this many hops at its start and at its end.
const keptAtEachEnd = 8

// hopsOf folds a chain of edges.
func hopsOf(g *lifetime.Graph, edges []lifetime.EdgeID) []hop {
	hops := make([]hop, 0, len(edges))
	holder := lifetime.NoVertex
	for i, id := range edges {
		edge, reference := g.Edge(id), g.Describe(id)
		if holder == lifetime.NoVertex {
			holder = edge.From
		}
		isLast := i == len(edges)-1
		switch {
		case reference.Via == lifetime.ViaRoot && !isLast:
			holder = lifetime.NoVertex
		case reference.Via == lifetime.ViaCapture && !isLast:
		case reference.Via == lifetime.ViaPart && len(hops) > 0:
			// A userdata and the handle inside it are one thing, and the handle tells more.
			if edge.Slot != lifetime.PartSlot {
				holder = edge.To
			}
			// Likewise a counted value and its block, which knows the line that made it.
			if last := &hops[len(hops)-1]; edge.Slot != lifetime.PartSlot && !isBlock(g, edge.From) {
				last.target = edge.To
			}
		case reference.Via == lifetime.ViaPart:
		case reference.Via == lifetime.ViaHandle && len(hops) > 0 && reference.Name != string(lifetime.StrongHandle):
			hops[len(hops)-1].target, holder = edge.To, edge.To
		default:
			h := hop{reference, holder, edge.To, edge.From}
			if reference.Via == lifetime.ViaUpvalue && i > 0 && g.Describe(edges[i-1]).Via == lifetime.ViaCapture {
				h.container = g.Edge(edges[i-1]).From
			}
			hops = append(hops, h)
			holder = edge.To
		}
	}
	return hops
}

func isBlock(g *lifetime.Graph, v lifetime.Vertex) bool {
	_, ok := g.Node(v).(*lifetime.Block)
	return ok
}

// stepsOf renders hops, leaving out the middle of a long path.
func stepsOf(g *lifetime.Graph, hops []hop) []report.Step {
	if omitted := len(hops) - 2*keptAtEachEnd; omitted > 1 {
		rest := hops[len(hops)-keptAtEachEnd:]
		gap := report.Step{
			Holder:  holderName(g.Node(hops[keptAtEachEnd].holder).Identify()),
			Via:     "omitted",
			Target:  Label(g.Node(rest[0].holder).Identify()),
			Omitted: omitted,
		}
		return slices.Concat(stepsOf(g, hops[:keptAtEachEnd]), []report.Step{gap}, stepsOf(g, rest))
	}
	steps := make([]report.Step, len(hops))
	for i, h := range hops {
		steps[i] = report.Step{
			Holder: holderName(g.Node(h.holder).Identify()),
			Via:    string(h.Via),
			Name:   h.Name,
			Target: Label(g.Node(h.target).Identify()),
		}
		if h.Site != nil {
			steps[i].File, steps[i].Line = h.Site.File, h.Site.Line
		}
	}
	return steps
}

// Label says in a few words what a node is: `Enemy "grunt_7"`, "function at init.lua:4".
func Label(id lifetime.Identity) string {
	switch {
	case id.Kind == lifetime.KindObject && !isGame(id):
		return id.Class + ` "` + id.Name + `"`
	case id.Kind == lifetime.KindFunction && id.Site != nil:
		return fmt.Sprintf("function at %s:%d", id.Site.File, id.Site.Line)
	case id.Kind == lifetime.KindInternal && id.Site != nil && strings.HasSuffix(id.Name, " value"):
		return fmt.Sprintf("%s from %s:%d", id.Name, id.Site.File, id.Site.Line)
	}
	return holderName(id)
}

// isGame reports whether an object is the one that reports call by its global name. The engine made
// it, so it has no site, unlike an object of a script's class called Game.
func isGame(id lifetime.Identity) bool { return id.Class == "Game" && id.Site == nil }

func holderName(id lifetime.Identity) string {
	switch id.Kind {
	case lifetime.KindObject:
		if isGame(id) {
			return id.Name
		}
		return id.Class
	case lifetime.KindGlobals:
		if id.Mod != "" {
			return "globals of " + id.Mod
		}
	case lifetime.KindClass:
		return "class " + id.Name
	case lifetime.KindInternal, lifetime.KindHandle:
		if id.Name != "" {
			return id.Name
		}
	default:
	}
	return string(id.Kind)
}

// Why returns a shortest path from the roots to a node, or false if only the running stack, or
// nothing, keeps it alive. The step that first enters a doomed object is marked as the one to cut.
func Why(g *lifetime.Graph, n lifetime.Node) ([]report.Step, bool) {
	v, found := g.Find(n)
	if !found {
		return nil, false
	}
	reach := g.NewReach()
	reach.From(lifetime.RootsVertex, nil)
	if !reach.Has(v) {
		// A handle that has not let go is a root, even if nothing reaches it.
		reach.From(lifetime.HandlesVertex, nil)
	}
	if !reach.Has(v) {
		return nil, false
	}
	hops := hopsOf(g, reach.PathTo(v))
	steps := stepsOf(g, hops)
	cut := slices.IndexFunc(hops, func(h hop) bool { return g.Doomed(h.target) != nil })
	if cut >= keptAtEachEnd && len(steps) < len(hops) {
		if cut -= len(hops) - len(steps); cut <= keptAtEachEnd {
			return steps, true // it is in the part left out
		}
	}
	if cut >= 0 {
		steps[cut].Cut = true
	}
	return steps, true
}

// Holders returns every strong reference to a node, each as one step.
func Holders(g *lifetime.Graph, n lifetime.Node) []report.Step {
	v, found := g.Find(n)
	if !found {
		return nil
	}
	reach := g.NewReach()
	var steps []report.Step
	for _, holder := range reach.From(lifetime.RootsVertex, nil) {
		for id, edge := range g.Edges(holder) {
			if edge.To != v || edge.Weak {
				continue
			}
			edges := []lifetime.EdgeID{id}
			if parent := reach.Parent(holder); parent != lifetime.NoEdge {
				edges = []lifetime.EdgeID{parent, id}
			}
			hops := hopsOf(g, edges)
			steps = append(steps, stepsOf(g, hops[max(len(hops)-1, 0):])...)
		}
	}
	return steps
}
