package audit

import (
	"fmt"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// describe makes the finding for a cause from its first culprit.
func (s *survey) describe(c *culprit, kind report.Kind) *entry {
	hops := hopsOf(s.graph, s.pathTo(c))
	e := newEntry(kind, c.site)
	e.describeObject(c.object.Self())
	e.Path = stepsOf(s.graph, hops)
	cut := &e.Path[len(e.Path)-1]
	cut.Cut, cut.File, cut.Line = true, e.Site.File, e.Site.Line
	e.HeldBy = s.holdingMod(hops, c.site)
	e.identity = []string{cut.Via, stableName(hops), cut.Holder}

	e.Onward = stepsOf(s.graph, s.onward(c))
	e.Message = message(e, c, s.graph.Node(c.world).Identify().Name)
	e.situation = situationOf(s.graph, hops)
	e.situation.Object = c.object
	if variable := s.graph.Edge(c.edge).From; s.graph.Node(variable).Identify().Kind == lifetime.KindVariable {
		e.situation.SharedVariable = s.outlastsCallbacks(variable)
		if closures := s.closuresOf(variable); len(closures) > 1 {
			e.Closures = closures
		}
	}
	return e
}

// subject names the object that an entry describes.
func (e *entry) subject() string {
	if e.Object == "" {
		return e.Class
	}
	return fmt.Sprintf(`%s "%s"`, e.Class, e.Object)
}

func message(e *entry, c *culprit, world string) string {
	object := e.subject()
	switch {
	case e.Kind == report.WorldLeak:
		return fmt.Sprintf(`world "%s" failed to tear down`, world)
	case e.Kind == report.HeldAtQuit && !c.blocksMain:
		return object + " is still held when the game quits"
	case e.Kind == report.HeldAtQuit:
		return object + " is still held when the game quits; on travel this would be a world-leak"
	case e.Kind == report.LevelLeak:
		return object + " is still held after its level was unloaded"
	case e.Died.Reason == lifetime.ExpectedGone:
		return object + " is still held, though it was expected to be collected"
	case e.DeadOuter != "":
		return fmt.Sprintf("%s is still held, and keeps its dead outer %s alive", object, e.DeadOuter)
	}
	return object + " is dead but still held"
}

// stableName names the last reference in a way that does not depend on the run: a computed key is
// named by its table.
func stableName(hops []hop) string {
	for _, h := range slices.Backward(hops) {
		if h.Via == lifetime.ViaViewport {
			return ""
		}
		if !isComputed(h.Reference) {
			return h.Name
		}
	}
	return ""
}

// holdingMod returns the mod of the last holder on the path that belongs to one.
func (s *survey) holdingMod(hops []hop, site *lifetime.Site) string {
	for _, h := range slices.Backward(hops) {
		holder := s.graph.Node(h.holder).Identify()
		if holder.Site != nil && holder.Site.Caller != nil {
			return holder.Site.Caller.Mod
		}
		if holder.Mod != "" {
			return holder.Mod
		}
		if mod := modOf(holder.Site); mod != "" {
			return mod
		}
	}
	return modOf(site)
}

func modOf(site *lifetime.Site) string {
	switch {
	case site == nil:
		return ""
	case site.Caller != nil:
		return site.Caller.Mod
	}
	return site.Mod
}

// onward returns the way from a culprit's target to the world that it blocks or, if it is live, to
// its dead outer.
func (s *survey) onward(c *culprit) []hop {
	goal := c.world
	if c.blocks == nil && c.object.Subject() != lifetime.Node(c.object.Self()) {
		return nil
	} else if c.blocks == nil {
		goal, _ = s.graph.Find(firstDead(c.object).Self())
	}
	// The chain of outers is the usual way, and costs no search.
	var outers []hop
	for v := c.target; s.graph.Object(v) != nil; {
		if v == goal {
			return outers
		}
		outer := s.graph.Object(v).Outer()
		if outer == nil {
			break
		}
		next, _ := s.graph.Find(outer)
		outers, v = append(outers, hop{lifetime.Reference{Via: lifetime.ViaOuter}, v, next, v}), next
	}
	reach := s.cleanCopy()
	if reach.From(c.target, nil); !reach.Has(goal) {
		return nil
	}
	edges := reach.PathTo(goal)
	// A way through a weak table's entry starts at a root; only the part from that entry is news.
	for i, id := range slices.Backward(edges) {
		if s.clean.Has(s.graph.Edge(id).From) {
			edges = edges[i:]
			break
		}
	}
	return hopsOf(s.graph, edges)
}

// firstDead returns a doomed object, if it is dead, or else its nearest dead outer.
func firstDead(o *lifetime.Object) *lifetime.Object {
	for o.Death() == nil {
		o = o.Outer().Lifetime()
	}
	return o
}
