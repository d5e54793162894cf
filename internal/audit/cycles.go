package audit

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

func (a *Auditor) hasNewCycle(cycles [][]*lifetime.Handle) bool {
	maps.DeleteFunc(a.cycles, func(d *lifetime.Handle, _ *entry) bool { return !d.IsHeld() })
	for _, cycle := range cycles {
		for _, d := range blamedIn(cycle) {
			if a.cycles[d] == nil {
				return true
			}
		}
	}
	return false
}

// blamedIn returns the handles of a cycle that findings are about: each strong reference or, with
// none, the first handle to its oldest value.
func blamedIn(cycle []*lifetime.Handle) []*lifetime.Handle {
	strong := slices.DeleteFunc(slices.Clone(cycle), func(d *lifetime.Handle) bool { return d.Kind() != lifetime.StrongHandle })
	if len(strong) > 0 {
		return strong
	}
	return []*lifetime.Handle{slices.MinFunc(cycle, func(x, y *lifetime.Handle) int { return cmp.Compare(age(x), age(y)) })}
}

func age(d *lifetime.Handle) int {
	if block, ok := d.Target().(*lifetime.Block); ok {
		return block.Number()
	}
	return math.MaxInt
}

// strandedCycles returns a culprit for each blamed handle, which is the first of the culprit's cycle.
func (s *survey) strandedCycles(cycles [][]*lifetime.Handle) []*culprit {
	var stranded []*culprit
	for _, cycle := range cycles {
		// A finalizer, or a script between two slices, may have broken it since the marking.
		if slices.ContainsFunc(cycle, func(d *lifetime.Handle) bool { return !d.IsHeld() }) {
			continue
		}
		for _, d := range blamedIn(cycle) {
			v, found := s.graph.Find(d)
			if !found || s.clean.Has(v) {
				continue
			}
			for id, edge := range s.graph.Edges(v) {
				c := &culprit{edge: id, target: edge.To, object: s.graph.Object(edge.To), cycle: []*lifetime.Handle{d}}
				if c.site = s.graph.Describe(id).Site; c.object == nil {
					c.site = s.graph.Node(edge.To).Identify().Site
				}
				stranded = append(stranded, c)
			}
		}
	}
	return stranded
}

func (a *Auditor) chargeCycle(s *survey, c *culprit, check Check) {
	handle := c.cycle[0]
	if c.entry = a.cycles[handle]; c.entry != nil {
		a.block(c)
		return
	}
	key := causeOf(report.SharedCycle, c.site, "shared")
	if c.object != nil {
		key = causeOf(report.RunawayStrong, c.site, c.object.Self().Identify().Class)
	}
	if c.entry = a.byCause[key]; c.entry == nil {
		c.entry = a.raise(key, s.describeCycle(c, key.kind), check.Frame)
	}
	a.cycles[handle] = c.entry
	if c.object != nil {
		c.entry.count(c.object.Self())
	} else {
		c.entry.Count++
	}
	a.block(c)
}

// roundTrip returns the way from a handle's target back to it, with each handle folded into the
// reference that holds it, and the number of those handles.
func (s *survey) roundTrip(c *culprit) (hops []hop, handles int) {
	reach := s.graph.NewReach()
	reach.From(c.target, func(id lifetime.EdgeID, edge lifetime.Edge) bool {
		_, fromBlock := s.graph.Node(edge.From).(*lifetime.Block)
		return !s.clean.Has(edge.To) && (!fromBlock || s.graph.Describe(id).Via != lifetime.ViaDeleter)
	})
	handle := s.graph.Edge(c.edge).From
	if !reach.Has(handle) {
		return nil, 0
	}
	edges := append(reach.PathTo(handle), c.edge)
	for _, id := range edges {
		if s.graph.Describe(id).Via == lifetime.ViaHandle {
			handles++
		}
	}
	for _, h := range hopsOf(s.graph, edges) {
		if h.Via == lifetime.ViaHandle && len(hops) > 0 {
			hops[len(hops)-1].target = h.target
		} else {
			hops = append(hops, h)
		}
	}
	return hops, handles
}

// describeCycle draws the cycle. The step to cut is the last, which leads back to its start.
func (s *survey) describeCycle(c *culprit, kind report.Kind) *entry {
	hops, handles := s.roundTrip(c)
	e := newEntry(kind, c.site)
	e.Path, e.HeldBy = stepsOf(s.graph, hops), modOf(c.site)
	e.identity = []string{string(kind)}
	e.situation = situationOf(s.graph, hops)
	e.situation.Object, e.situation.Handle = c.object, c.cycle[0].Kind()
	if len(e.Path) > 0 {
		cut := &e.Path[len(e.Path)-1]
		cut.Cut = true
		e.identity = append(e.identity, stableName(hops))
		if c.object == nil {
			e.Path[0].Holder = cut.Target
		}
	}
	if c.object != nil {
		e.describeObject(c.object.Self())
		e.Message = fmt.Sprintf(`%s "%s" keeps itself alive with a strong reference that nothing else can reset`, e.Class, e.Object)
		return e
	}
	e.Class, e.MadeBy = "shared", modOf(c.site)
	e.Message = fmt.Sprintf("%d counted values own each other, so they are never freed", handles)
	if handles <= 1 {
		e.Message = "a counted value owns itself, so it is never freed"
	}
	if c.cycle[0].Kind() == lifetime.LoadHandle {
		e.Message = "a load handle is held only by its own assets, so they are never freed"
	}
	return e
}
