package world

import (
	"slices"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
)

func (g *Game) deathAt(site *lifetime.Site, reason string) *lifetime.Death {
	return &lifetime.Death{Site: site, Frame: g.Stage.Frame, Reason: reason}
}

func (g *Game) unload(l *Level, site *lifetime.Site) {
	g.Stage.Heap.Pin(l)
	defer g.Stage.Heap.Unpin()
	endCrowd := g.Stage.SkipIfNoneArrived(func() bool { return endActors(l.Actors(), nil, actors.Unloaded) })
	g.Stage.EndAll(func() bool { return endCrowd() || l.EndPlay(actors.Unloaded) || g.endWidgets(l, actors.Unloaded) })
	g.bury(l, g.deathAt(site, actors.Unloaded))
	g.Stage.ResumeAbandoned()
	g.Emit("level_unloaded", l)
}

func (g *Game) tearDown(w *World, site *lifetime.Site) {
	g.checkTeardowns(g.endWorld(w, g.deathAt(site, actors.Teardown), nil))
}

func (g *Game) travel(j *journey, site *lifetime.Site) {
	var teardowns []audit.Teardown
	if g.main != nil {
		teardowns = append(teardowns, g.endWorld(g.main, g.deathAt(site, actors.Travel), j))
	}
	j.moveKept() // those from other worlds
	g.main = j.to
	j.to.enterPlay()
	g.timeline.travel = true
	if teardowns != nil {
		g.checkTeardowns(teardowns...)
	}
}

func (g *Game) checkTeardowns(teardowns ...audit.Teardown) {
	g.Stage.ResumeAbandoned()
	g.collectAndCheck(audit.Check{Teardowns: teardowns})
}

// endWorld ends the play of everything in a world, except what a journey keeps, and kills it.
func (g *Game) endWorld(w *World, death *lifetime.Death, j *journey) audit.Teardown {
	g.Emit("world_end", w, actors.Text(death.Reason))
	// Kept actors stay until the rest has ended, so that every end_play sees the world as it was.
	g.Stage.EndAll(g.roundOfEnding(w, death.Reason, j.kept()))
	j.moveKept()
	if g.endWidgets(w, death.Reason) {
		endSome := g.roundOfEnding(w, death.Reason, nil)
		g.Stage.EndAll(func() bool { return endSome() || g.endWidgets(w, death.Reason) })
	}
	g.bury(w, death)
	if g.main == w {
		g.main = nil
	}
	return audit.Teardown{ID: w.id, World: w}
}

// roundOfEnding returns a function that ends a world's actors in play or, with none, its levels or its
// subsystems, and reports whether any ended.
func (g *Game) roundOfEnding(w *World, reason string, kept map[*actors.Actor]bool) func() bool {
	endCrowd := g.Stage.SkipIfNoneArrived(func() bool { return endActors(w.scene.Actors(), kept, reason) })
	return func() bool { return endCrowd() || w.endLevels(reason) || w.Subsystems.End(reason) }
}

func (w *World) endLevels(reason string) (ended bool) {
	for _, l := range slices.Backward(w.Levels()) {
		ended = l.EndPlay(reason) || ended
	}
	return ended
}

func endActors(all []*actors.Actor, kept map[*actors.Actor]bool, reason string) (ended bool) {
	for _, a := range all {
		if !kept[a] {
			ended = a.End(reason) || ended
		}
	}
	return ended
}

// endWidgets ends the play of the widgets whose chain of outers leads to a level or world.
func (g *Game) endWidgets(outer actors.Entity, reason string) (ended bool) {
	const few = 64
	if g.Viewport.Len() > few && !hasWidgetOnScreen(outer) {
		return false // so that many levels and many widgets do not cost their product
	}
	for widget := range g.Viewport.All() {
		if widget.Enclosing(outer.Base().Class().Kind) == outer {
			ended = widget.EndPlay(reason) || ended
		}
	}
	return ended
}

func hasWidgetOnScreen(outer actors.Entity) bool {
	for inner := range outer.Lifetime().Inside() {
		if widget, ok := inner.(*actors.Widget); ok && widget.IsInViewport() {
			return true
		}
	}
	return false
}

// bury kills a level or world and everything inside it.
func (g *Game) bury(outer actors.Entity, death *lifetime.Death) {
	g.Stage.Kill(outer, death)
	for inner := range outer.Lifetime().Inside() {
		g.Stage.Kill(inner.(actors.Entity), death)
	}
}

func (j *journey) kept() map[*actors.Actor]bool {
	if j == nil {
		return nil
	}
	kept := map[*actors.Actor]bool{}
	for _, weak := range j.keep {
		if a, live := weak.Get(); live {
			kept[a] = true
		}
	}
	return kept
}

func (j *journey) moveKept() {
	if j == nil {
		return
	}
	for _, weak := range j.keep {
		if a, live := weak.Get(); live && a.Scene() != j.to.scene {
			j.to.first.spawned.Adopt(a)
		}
	}
}
