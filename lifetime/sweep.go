package lifetime

import (
	"slices"

	"sandbox/internal/grow"
)

// condemn moves the unmarked objects from the table's list to the collection's.
func (h *Heap) condemn() bool {
	c := &h.cycle
	if c.read == 0 { // Nearly all the dead are about to be listed.
		c.condemned = slices.Grow(c.condemned, h.stats.Dead)
	}
	for ; c.read < len(h.objects); c.read++ {
		if !h.spend(visitCost) {
			return false
		}
		o := h.objects[c.read]
		h.objects[c.read] = nil
		if o.mark != h.tracer.epoch {
			h.countOut(o)
			c.condemned = grow.Append(c.condemned, o)
			continue
		}
		h.objects[c.write] = o
		c.write++
		if o.doom != nil {
			c.result.countDoomed(o.doom.Frame, o.doom.Frame >= h.NewDoomsFrom)
		}
	}
	h.objects = h.objects[:c.write]
	c.result.Freed = len(c.condemned)
	return true
}

func (h *Heap) countOut(o *Object) {
	if o.state == Live {
		h.stats.Live--
	} else {
		h.stats.Dead--
	}
	o.state = Collected
}

func (c *Collection) countDoomed(frame int, isNew bool) {
	if isNew {
		if c.NewlyDoomed++; c.NewlyDoomed == 1 || frame < c.FirstNewDoom {
			c.FirstNewDoom = frame
		}
	}
	if c.Doomed == 0 {
		c.FirstDoom = frame
	}
	c.Doomed++
	c.FirstDoom, c.LastDoom = min(c.FirstDoom, frame), max(c.LastDoom, frame)
}

func (h *Heap) eachCondemned(visit func(*Object)) bool {
	c := &h.cycle
	for ; c.read < len(c.condemned); c.read++ {
		if !h.spend(destroyCost) {
			return false
		}
		visit(c.condemned[c.read])
	}
	return true
}

func (h *Heap) delete(o *Object) {
	h.cycle.condemned[h.cycle.read] = nil
	h.freeSlot(o.slot)
	o.leaveOuter()
	if h.OnDelete != nil {
		h.OnDelete(o.self)
	}
}
