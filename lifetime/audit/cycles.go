package audit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

func (a *Auditor) hasNewCycle(cycles [][]*lifetime.Handle) bool {
	maps.DeleteFunc(a.cycles, func(d *lifetime.Handle, _ *entry) bool { return !d.IsHeld() })
	return slices.ContainsFunc(cycles, func(cycle []*lifetime.Handle) bool { return a.cycles[cycle[0]] == nil })
}

// strandedCycles picks, in each cycle of handles, the one that the finding is about: its oldest
// strong reference or, with none, a handle to its oldest value.
func (s *survey) strandedCycles(cycles [][]*lifetime.Handle) []*culprit {
	var stranded []*culprit
	for _, cycle := range cycles {
		chosen := slices.MinFunc(cycle, func(x, y *lifetime.Handle) int { return cmp.Compare(age(x), age(y)) })
		v, found := s.graph.Find(chosen)
		if !found || s.clean.Has(v) {
			continue // a finalizer has reset or stored it
		}
		for id, edge := range s.graph.Edges(v) {
			c := &culprit{edge: id, target: edge.To, object: s.graph.Object(edge.To), cycle: cycle}
			if c.site = s.graph.Describe(id).Site; c.object == nil {
				c.site = s.graph.Node(edge.To).Identify().Site
			}
			stranded = append(stranded, c)
		}
	}
	return stranded
}

func age(d *lifetime.Handle) int {
	if block, ok := d.Target().(*lifetime.Block); ok {
		return block.Number()
	}
	return 0
}

func (a *Auditor) chargeCycle(s *survey, c *culprit, check Check) {
	if c.entry = a.cycles[c.cycle[0]]; c.entry != nil {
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
	a.cycles[c.cycle[0]] = c.entry
	if c.object != nil {
		c.entry.count(c.object.Self())
	} else {
		c.entry.Count++
	}
	a.block(c)
}

// describeCycle draws the way from the handle's target back to it. The step to cut is the field
// that holds that handle.
func (s *survey) describeCycle(c *culprit, kind report.Kind) *entry {
	reach := s.graph.NewReach()
	reach.From(c.target, func(_ lifetime.EdgeID, edge lifetime.Edge) bool { return !s.clean.Has(edge.To) })
	var hops []hop
	if handle := s.graph.Edge(c.edge).From; reach.Has(handle) {
		hops = hopsOf(s.graph, append(reach.PathTo(handle), c.edge))
	}

	e := newEntry(kind, c.site)
	e.Path, e.HeldBy = stepsOf(s.graph, hops), modOf(c.site)
	e.identity = []string{string(kind)}
	reference := "the last reference of the cycle"
	if cut := len(e.Path) - 2; cut >= 0 {
		step := &e.Path[cut]
		step.Cut = true
		e.identity = append(e.identity, stableName(hops[:len(hops)-1]))
		reference = fmt.Sprintf("the %s %s", step.Via, step.Name)
		if step.Line != 0 {
			reference += fmt.Sprintf(" (%s:%d)", step.File, step.Line)
		}
	}
	if c.object != nil {
		e.describeObject(c.object.Self())
		e.Message = fmt.Sprintf(`%s "%s" keeps itself alive with a strong reference that nothing else can reset`, e.Class, e.Object)
		e.Help = fmt.Sprintf("A ref.strong is a root wherever it is stored. Make %s a plain field or a ref.weak, "+
			"or have an owner outside the object keep the handle and reset it.", reference)
		return e
	}
	e.Class, e.MadeBy = "shared", modOf(c.site)
	e.Message = "counted values own each other, so they are never freed"
	if len(c.cycle) == 1 {
		e.Message = "a counted value owns itself, so it is never freed"
	}
	e.Help = fmt.Sprintf("Weaken %s: store p:weak() there, and pin() it for each use.", reference)
	return e
}
