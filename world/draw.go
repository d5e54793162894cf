package world

func (g *Game) draw() {
	if g.main != nil {
		g.main.Draw()
	}
	g.Subsystems.Draw()
	g.Viewport.Draw()
}

// Draw calls draw on the world's levels, actors and subsystems.
func (w *World) Draw() {
	for l := range w.levels.All() {
		l.Draw()
	}
	w.scene.Draw()
	w.Subsystems.Draw()
}
