package world

// Step runs one frame. It must not be called while [Game.CanStep] is false.
func (g *Game) Step() {
	stage := g.Stage
	stage.Enter()
	g.inFrame = true
	stage.BeginFrame()
	// Taken first, so that no timer fires in the frame that made it.
	g.due = stage.Clock.Advance(g.due)
	for w := range g.worlds.All() {
		g.due = w.scene.Clock.Advance(g.due)
	}

	g.Input.apply(g)
	g.Assets.deliver()
	g.due = g.due.Run()
	g.tick()
	g.draw()
	g.applyChanges()
	g.collectIfDue()

	g.Auditor.Observe(stage.Frame)
	g.timeline.record(g.sample())
	g.inFrame = false
	stage.Exit()
}

// CanStep is false during a frame, a destroy, a teardown or a collection.
func (g *Game) CanStep() bool { return !g.Stage.IsBusy() }

// InFrame reports whether a frame is running.
func (g *Game) InFrame() bool { return g.inFrame }

func (g *Game) tick() {
	dt := 1 / float64(g.Stage.TickRate)
	g.Subsystems.Tick(dt)
	for _, w := range g.Worlds() {
		if scale := w.scene.Clock.Scale(); scale != 0 {
			w.tick(dt * scale)
		}
	}
	g.Viewport.Tick(dt)
}

func (w *World) tick(dt float64) {
	w.Subsystems.Tick(dt)
	for l := range w.levels.All() {
		l.Tick(dt)
	}
	w.scene.Tick(dt)
}
