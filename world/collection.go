package world

import (
	"sandbox/lifetime"
	"sandbox/lifetime/audit"
)

// GCConfig says when and how the collector runs.
type GCConfig struct {
	// Interval is the seconds of game time from the end of one collection to the start of the next.
	Interval float64
	// EveryFrame runs a full collection at the end of each frame.
	EveryFrame bool
	// EliminateGarbage clears properties whose target is dead.
	EliminateGarbage bool
	// Slice is the references that an interval's collection traces in a frame; 0 is all.
	Slice int
}

type collector struct {
	config GCConfig
	// finished is the frame in which the last collection did.
	finished int
	// waiting is the teardowns whose check has been put off.
	waiting []audit.Teardown
	// leaked counts the worlds that outlived the collection after their teardown, one after another.
	leaked int
	// patience is in frames.
	patience int
}

func (g *Game) configureChecks(config Config) {
	g.ConfigureGC(config.GC)
	g.collector.patience = framesIn(config.Patience, config.TickRate)
}

// GCConfig returns the collector's settings.
func (g *Game) GCConfig() GCConfig { return g.collector.config }

// ConfigureGC changes the collector's settings.
func (g *Game) ConfigureGC(config GCConfig) {
	g.collector.config = config
	g.Stage.EliminateGarbage = config.EliminateGarbage
}

// Collect runs a full collection and its check. Inside a collection it does nothing.
func (g *Game) Collect() lifetime.Collection { return g.collectAndCheck(audit.Check{}) }

func (g *Game) collectAndCheck(check audit.Check) lifetime.Collection {
	g.Stage.Enter()
	defer g.Stage.Exit()
	if g.putsOffTeardowns(check) {
		return lifetime.Collection{}
	}
	collection, ran := g.Stage.Heap.Collect()
	if ran {
		g.afterCollection(collection, check)
	}
	return collection
}

func (g *Game) collectIfDue() {
	config, heap := g.collector.config, g.Stage.Heap
	due := heap.InProgress() || g.Stage.Frame-g.collector.finished >= framesIn(config.Interval, g.Stage.TickRate)
	switch {
	case config.EveryFrame || due && config.Slice == 0:
		g.Collect()
	case due:
		if collection, finished := heap.Step(config.Slice); finished {
			g.afterCollection(collection, audit.Check{})
		}
	}
}

func (g *Game) afterCollection(collection lifetime.Collection, check audit.Check) {
	g.collector.finished, g.timeline.collection = g.Stage.Frame, true
	g.countLeaked(check.Teardowns)
	check.Frame, check.Teardowns = g.Stage.Frame, append(g.collector.waiting, check.Teardowns...)
	g.collector.waiting = nil
	g.Auditor.Check(collection, check)
	g.Stage.AfterCollection()
}

// putsOffTeardowns keeps a game that leaks a world on every travel from slowing with each. Once many
// in a row have leaked, several travels share one collection.
func (g *Game) putsOffTeardowns(check audit.Check) bool {
	const many, share = 64, 4
	c := &g.collector
	if check.Teardowns == nil || check.Quit || c.leaked < many || len(c.waiting) >= c.leaked/share {
		return false
	}
	c.waiting = append(c.waiting, check.Teardowns...)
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

// checkWaitingTeardowns is called before each frame.
func (g *Game) checkWaitingTeardowns() {}
