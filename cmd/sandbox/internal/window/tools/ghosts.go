package tools

import (
	"math"
	"slices"

	"sandbox/actors"
	"sandbox/cmd/sandbox/internal/window/paint"
)

// areaOf returns where an object shows in the window, or where it did when it died.
func (t *Tools) areaOf(e actors.Entity) (rect, bool) {
	switch e := e.(type) {
	case *actors.Component:
		return t.areaOf(e.Owner())
	case *actors.Actor:
		main := t.run.Game().World()
		bounds, placed := e.Bounds()
		if e.IsLive() && (main == nil || e.Scene() != main.Scene()) {
			return rect{}, false
		}
		return t.worldView().Bounds(paint.RectOf(bounds)), placed
	case *actors.Widget:
		for w, area := range t.canvas.Widgets() {
			if w == e {
				return t.GameView().Bounds(area), true
			}
		}
	}
	return rect{}, false
}

// worldView leads from the main world to the tools' units.
func (t *Tools) worldView() paint.Matrix {
	if main := t.run.Game().World(); main != nil {
		return paint.MatrixOf(main.View()).Then(t.GameView())
	}
	return t.GameView()
}

func (t *Tools) drawGhosts(game rect) {
	const mostNamed = 6
	s := &t.sheet
	var holders []string
	for i, g := range t.ghostFinder.ghosts {
		actor, exists := g.actor.GetEvenIfDead()
		if !exists {
			continue
		}
		at, color := t.ghostAt(actor, i, game), t.toneOfGhost(actor)
		holder, placed := rect{}, false
		if entity, live := g.holder.Get(); live {
			holder, placed = t.areaOf(entity)
		}
		isNew := !slices.Contains(holders, g.heldBy)
		if isNew {
			holders = append(holders, g.heldBy)
		}
		if placed && isNew {
			s.Box(color.stroke(1.5), holder.Inset(-4), corner)
		} else if !placed { // it gets a label to stand for it
			text := "held by " + cut(legible(g.heldBy), 28)
			size, row := chipSize(text), float32(slices.Index(holders, g.heldBy))
			holder = rect{X: game.Right() - size.X - 12, Y: game.Y + game.H*0.3 + row*(size.Y+6), W: size.X, H: size.Y}.Inset(4)
			if isNew {
				s.chip(holder.Center(), color, text)
			}
		}
		drawTether(s, at, holder.Inset(-4).Nearest(at), color, t.now)
		drawGhost(s, at.Plus(point{Y: 2 * float32(math.Sin(2*t.now+float64(i)))}), color)
		if i < mostNamed {
			s.chip(at.Plus(point{Y: ghostRadius + 17}), color, cut(legible(actor.Name()), 24))
		}
	}
}

const ghostRadius = 11

// ghostAt keeps a ghost in view. One that was never anywhere waits at the left edge.
func (t *Tools) ghostAt(a *actors.Actor, index int, game rect) point {
	area, placed := t.areaOf(a)
	at := area.Center()
	if !placed || math.IsNaN(float64(at.X+at.Y)) {
		at = point{X: game.X, Y: game.Y + game.H*0.3 + float32(index)*56}
	}
	room := game.Inset(ghostRadius + 8)
	room.H -= lineHeight
	return room.Nearest(at)
}

// toneOfGhost is calm until the ghost is a finding: holding the dead for a moment is normal.
func (t *Tools) toneOfGhost(a *actors.Actor) tone {
	config := t.run.Project.Config
	overdue := float64(t.ghostFinder.judged-a.Doom().Frame) >= config.Report.Grace*float64(config.Game.TickRate)
	if overdue || !a.Enclosing(actors.KindWorld).Lifetime().IsLive() { // a world's teardown gives no grace
		return red
	}
	return dim
}

func drawGhost(s *sheet, at point, color tone) {
	const r, headSteps, folds = ghostRadius, 14, 6
	outline := make([]point, 0, headSteps+folds+2)
	for i := range headSteps + 1 {
		sin, cos := math.Sincos(math.Pi * (1 + float64(i)/headSteps))
		outline = append(outline, at.Plus(point{X: r * float32(cos), Y: r*float32(sin) - 2}))
	}
	s.Circle(color.fill(0.14), at, 2*r)
	s.Polygon(color.fill(0.45), append(outline, at.Plus(point{X: r, Y: r - 2}), at.Plus(point{X: -r, Y: r - 2}))...)
	for i := range folds + 1 {
		outline = append(outline, at.Plus(point{X: r - 2*r*float32(i)/folds, Y: r + 2 - 4*float32(i%2)}))
	}
	s.Polygon(color.stroke(1.5), outline...)
	s.Circle(bright.fill(1), at.Plus(point{X: -4, Y: -2}), 2.2)
	s.Circle(bright.fill(1), at.Plus(point{X: 4, Y: -2}), 2.2)
}

// drawTether draws dashes that creep from the holder to the ghost.
func drawTether(s *sheet, ghost, holder point, color tone, now float64) {
	const dash, period, speed = 7, 12, 20
	holder = s.clip.Nearest(holder)
	way := ghost.Minus(holder)
	length := way.Length() - ghostRadius - 4
	along := func(distance float32) point {
		return holder.Plus(way.Times(min(max(distance, 0), length) / way.Length()))
	}
	for start := float32(math.Mod(now*speed, period)) - period; length > 0 && start < length; start += period {
		s.Line(paint.Stroke(color.color().Faded(0.8), 1.5), along(start), along(start+dash))
	}
	s.Circle(color.fill(1), holder, 3)
}
