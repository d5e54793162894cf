package lifetime

// A PropertyHolder is an object with references that the collector clears when their target is
// dead: Unreal's garbage elimination.
type PropertyHolder interface {
	Managed
	// DropDead clears those references, and returns how many it looked at.
	DropDead() int
}

// AddPropertyHolder has DropDead called before each marking, for as long as the holder exists.
func (h *Heap) AddPropertyHolder(holder PropertyHolder) { h.holders = append(h.holders, holder) }

// EliminateGarbage calls every DropDead now, as a collection would.
func (h *Heap) EliminateGarbage() {
	for _, holder := range h.holders {
		if holder != nil && holder.Lifetime().State() != Collected {
			holder.DropDead()
		}
	}
}

// eliminate is the first phase of a collection. It also forgets collected holders.
func (h *Heap) eliminate() bool {
	c := &h.cycle
	for ; c.read < len(h.holders); c.read++ {
		if !h.spend(visitCost) {
			return false
		}
		holder := h.holders[c.read]
		h.holders[c.read] = nil
		if holder.Lifetime().state == Collected {
			continue
		}
		if h.stats.Dead > 0 {
			h.tracer.work += holder.DropDead()
		}
		h.holders[c.write] = holder
		c.write++
	}
	h.holders = h.holders[:c.write]
	return true
}
