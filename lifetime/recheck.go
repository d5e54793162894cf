package lifetime

// HeaderOf returns what makes a node the one that it is. Two Go values can be the same node, as an
// object and its scripted side are, so a map of nodes must be keyed by this.
func HeaderOf(n Node) *Header {
	if n == nil {
		return nil
	}
	return n.header()
}

// Recheck sets, for each node in targets, whether holder has a strong reference to it now. It
// returns the number of references that it looked at.
func Recheck(holder Node, targets map[*Header]bool) (work int) {
	for target := range targets {
		targets[target] = false
	}
	check := &recheck{targets: targets}
	holder.Trace(&Tracer{graph: check})
	return check.work + len(targets)
}

type recheck struct {
	targets map[*Header]bool
	work    int
}

func (c *recheck) addEdge(target, _ Node, _ int, weak bool) {
	c.work++
	if _, asked := c.targets[target.header()]; asked && !weak {
		c.targets[target.header()] = true
	}
}
