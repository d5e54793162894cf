package world

import (
	"sandbox/internal/audit"
	"sandbox/lifetime/report"
)

// Step runs one frame. It must not be called while [Game.CanStep] is false.
func (g *Game) Step() {
	stage := g.Stage
	g.checkWaitingTeardowns()
	stage.Enter()
	outside := g.phase
	g.phase = inFrame
	stage.BeginFrame()
	stage.Audio.Advance()
	// Taken first, so that no timer fires in the frame that made it.
	g.due = stage.Clock.Advance(g.due)
	for w := range g.worlds.All() {
		g.due = w.scene.Clock.Advance(g.due)
	}

	g.Input.deliver()
	g.Assets.library.Deliver()
	g.due = g.due.Run()
	g.tick()
	g.overlap()
	g.draw()
	g.applyChanges()
	if !g.halted {
		g.collectIfDue()
	}

	g.recordFrame()
	g.applyChanges() // what finalizers asked for
	stage.Exit()
	g.phase = outside
	g.Input.EndFrame()
}

// InFrame reports whether a frame is running.
func (g *Game) InFrame() bool { return g.phase == inFrame }

// CanStep is false during a frame, a destroy, a teardown or a collection.
func (g *Game) CanStep() bool { return !g.Stage.IsBusy() }

func (g *Game) tick() {
	dt := 1 / float64(g.Stage.TickRate)
	g.Subsystems.Tick(dt)
	g.eachRunningWorld(func(w *World) { w.tick(dt * w.scene.Clock.Scale()) })
	g.Viewport.Tick(dt)
}

// eachRunningWorld visits the worlds whose time is not stopped, in the order of [Game.Worlds]. None
// can end during a frame.
func (g *Game) eachRunningWorld(visit func(*World)) {
	if w := g.main; w != nil && w.IsLive() && w.scene.Clock.Scale() != 0 {
		visit(w)
	}
	for w := range g.worlds.All() {
		if w != g.main && w.scene.Clock.Scale() != 0 {
			visit(w)
		}
	}
}

func (g *Game) overlap() {
	g.eachRunningWorld(func(w *World) {
		if pile := w.scene.Overlap(); pile != nil {
			g.Audit().Record(audit.Fault{
				Kind: report.ScriptError, Object: pile.Collider, Site: pile.Collider.Origin().Site, Frame: g.Stage.Frame,
				Name: "overlap", Message: pile.Error(),
				Help: "No overlap fires in that world while it lasts. Spread the actors out, or give them a mask that leaves each other out.",
			})
		}
	})
}

func (w *World) tick(dt float64) {
	w.Subsystems.Tick(dt)
	for l := range w.levels.All() {
		l.Tick(dt)
	}
	w.scene.Tick(dt)
}
