package world

import (
	"sandbox/actors"
	"sandbox/internal/geom"
)

func (g *Game) draw() {
	painter, window := g.Screen.Graphics(), g.Screen.Area()
	painter.Begin(actors.SinkOf(g.Screen.Canvas), window)
	if g.main != nil {
		g.main.Draw(window)
	}
	g.Subsystems.Draw()
	g.Viewport.Draw()
	painter.Begin(nil, window)
}

// Draw draws the world's levels, actors and subsystems as the window would show them, shrunk to fit an
// area. It does nothing, and reports false, for a world that is not in play or is being drawn already.
func (w *World) Draw(area geom.Rect) bool {
	if w.drawing || !w.inPlay || !w.IsLive() {
		return false
	}
	screen, stage := &w.game.Screen, w.game.Stage
	painter := screen.Graphics()
	outer := painter.Inset(area, screen.Area(), w.View())
	w.drawing = true
	stage.Enter()
	defer func() {
		w.drawing = false
		painter.Restore(outer)
		stage.Exit()
	}()
	for l := range w.levels.All() {
		l.Draw()
	}
	w.scene.Paint(painter)
	w.Subsystems.Draw()
	return true
}
