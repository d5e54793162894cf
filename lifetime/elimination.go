package lifetime

// A PropertyHolder is an object with references that the collector clears when their target is
// dead: Unreal's garbage elimination.
type PropertyHolder interface {
	Managed
	// DropDead clears those references, and returns how many it looked at.
	DropDead() int
}

// A containerHolder is a PropertyHolder whose properties may be containers, which DropDead cleans too.
type containerHolder interface {
	// Containers lists the nodes from which DropDead would remove a dead object. It changes nothing.
	Containers(visit func(Node))
}

// WouldClear reports whether an edge leads from a property's container to a dead object, so that
// the next collection will remove it.
func (g *Graph) WouldClear(id EdgeID) bool {
	edge := g.edges[id]
	if o := g.Object(edge.To); o == nil || o.state != Dead {
		return false
	}
	if g.containers == nil {
		g.containers = map[*Header]bool{}
		for _, holder := range g.heap.holders {
			if holder, ok := holder.(containerHolder); ok {
				holder.Containers(func(n Node) { g.containers[n.header()] = true })
			}
		}
	}
	return g.containers[g.nodes[edge.From].header()]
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
