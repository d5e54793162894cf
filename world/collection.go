package world

import (
	"slices"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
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
	// uncollected is the teardowns that await a collection, and unchecked those that await only a check.
	uncollected, unchecked []audit.Teardown
	// leaked counts the worlds that outlived the collection after their teardown, one after another.
	leaked int
	// patience is in frames.
	patience  int
	histories map[*World]*clockHistory
}

func (g *Game) configureChecks(config Config) {
	g.ConfigureGC(config.GC)
	g.collector.patience = framesIn(config.Patience, config.TickRate)
	g.collector.histories = map[*World]*clockHistory{}
	g.Audit().SetClocks(g.clockOf)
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
	if len(check.Teardowns) > 0 && check.Teardowns[0].World.Lifetime().Death().Reason == actors.Travel {
		defer g.notify(func(o Observer) func() { return o.Travel })
	}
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
	c := &g.collector
	c.finished, g.timeline.collection = g.Stage.Frame, true
	g.countLeaked(check.Teardowns)
	c.unchecked, c.uncollected = slices.Concat(c.unchecked, c.uncollected, check.Teardowns), nil
	if check.Quit || !g.waitsForMethod() {
		check.Frame, check.Teardowns, c.unchecked = g.Stage.Frame, c.unchecked, nil
		g.Audit().Check(collection, check)
	}
	g.Stage.AfterCollection()
}

// Audit returns the Auditor with all that the engine itself may ask of it.
func (g *Game) Audit() *audit.Auditor { return (*audit.Auditor)(g.Auditor) }

// Grace returns the frames for which something doomed may be held.
func (g *Game) Grace() int { return g.grace }

// Patience returns the frames within which a hold must end by itself to be only a slow-release.
func (g *Game) Patience() int { return g.collector.patience }
