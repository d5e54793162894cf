package world

import (
	"slices"

	"sandbox/internal/audit"
	"sandbox/lifetime"
)

// waitsForMethod reports whether the check of a surviving world should wait. In a frame, a teardown
// happens after the method that asked for it has returned. Between frames it happens at once, while
// the method has yet to clear its fields, so the verdict waits for the driver's next step instead.
func (g *Game) waitsForMethod() bool {
	survives := func(t audit.Teardown) bool { return !t.World.Lifetime().WasCollected() }
	return !g.InFrame() && g.scripts != nil && g.scripts.IsRunning() && !g.scripts.InDriver() &&
		slices.ContainsFunc(g.collector.unchecked, survives)
}

// checkWaitingTeardowns is called before each frame.
func (g *Game) checkWaitingTeardowns() {
	if c := &g.collector; c.unchecked != nil {
		teardowns := c.unchecked
		c.unchecked = nil
		g.Audit().Check(lifetime.Collection{Sliced: true}, audit.Check{Frame: g.Stage.Frame, Teardowns: teardowns})
	}
	g.recordClocks()
}

// putsOffTeardowns keeps a game that leaks a world on every travel from slowing with each. Once many
// in a row have leaked, several travels share one collection.
func (g *Game) putsOffTeardowns(check audit.Check) bool {
	const many, share = 64, 4
	c := &g.collector
	if check.Teardowns == nil || check.Quit || c.leaked < many || len(c.uncollected) >= c.leaked/share {
		return false
	}
	c.uncollected = append(c.uncollected, check.Teardowns...)
	c.leaked++
	return true
}

func (g *Game) countLeaked(teardowns []audit.Teardown) {
	for _, teardown := range teardowns {
		if g.collector.leaked++; teardown.World.Lifetime().WasCollected() {
			g.collector.leaked = 0
		}
	}
}
