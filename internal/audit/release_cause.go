package audit

import "sandbox/lifetime"

// A Turn is one call of the engine's into a script, with all that it calls, or what a driver does
// between two frames.
type Turn struct {
	Number int64
	Frame  int
	// Driver is set for a driver's own lines.
	Driver bool
	// InFrame is set for anything that a frame runs.
	InFrame bool
}

// An act is a removal, an overwriting or a death.
type act struct {
	turn Turn
	site *lifetime.Site
	// stored is what took the node's place, if anything did.
	stored nodeID
	done   bool
}

// A cut is how a hold's path broke.
type cut struct {
	site  *lifetime.Site
	frame int
	// held is the frames for which the object had been doomed, on its holder's clock.
	held float64
	// replaced is set if that happened only to make room for another object, and imposed if the
	// holder had no part in it: a driver did it, or the holder's whole world or level went.
	replaced, imposed bool
}

// Stored tells the trial of a script's store. Old and stored may be nil.
func (t *HoldTrial) Stored(oldNode, storedNode lifetime.Node, site *lifetime.Site, turn func() Turn) {
	if t.doubts == nil {
		return
	}
	old, stored := lifetime.HeaderOf(oldNode), lifetime.HeaderOf(storedNode)
	if _, onPath := t.lastActs[old]; onPath && old != stored {
		t.lastActs[old] = act{turn(), site, stored, true}
	}
	if stored == nil || site == nil {
		return
	}
	for _, d := range t.doubts {
		if !d.stands && d.isGuilty(site) && !d.stored[stored] {
			d.stored[stored], d.storedIn[turn()] = true, true
		}
	}
}

// Killed tells the trial of a death.
func (t *HoldTrial) Killed(object lifetime.Managed, turn func() Turn) {
	if _, onPath := t.lastActs[lifetime.HeaderOf(object)]; onPath {
		t.lastActs[lifetime.HeaderOf(object)] = act{turn: turn(), site: object.Lifetime().Death().Site, done: true}
	}
}

func (d *doubt) isGuilty(site *lifetime.Site) bool {
	return site != nil && site.Line == d.entry.Site.Line && site.File == d.entry.Site.File
}

// cutOf says how a hold's path has broken, or returns nil if it is whole.
func (t *HoldTrial) cutOf(d *doubt, h *hold, frame int) *cut {
	broken, death := t.breakIn(h.last)
	if broken == nil {
		return nil
	}
	// With no act, the engine let go: a timer fired, a task moved on, a widget left the viewport.
	c := &cut{site: broken.site, frame: frame, held: h.framesHeld(frame)}
	if death != nil {
		c.site, c.imposed = death.Site, death.Reason != "destroyed"
	}
	if act := t.lastActs[broken.id()]; act.done {
		c.site, c.frame = act.site, act.turn.Frame
		c.held = max(c.held-float64(frame-c.frame), 0)
		c.imposed = c.imposed || act.turn.Driver
		isOverwritten := broken == h.last && act.stored != nil && (d.isGuilty(act.site) || !d.stored[act.stored])
		c.replaced = isOverwritten || t.makesRoom(d, act)
	}
	c.imposed = c.imposed || t.isTooLong(c.held)
	return c
}
