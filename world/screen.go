package world

import (
	"sandbox/actors"
	"sandbox/internal/display"
	"sandbox/internal/geom"
	"sandbox/internal/gfx"
)

// Screen is what the game draws on and plays through. The zero Screen is blank, silent and 960 by 540.
type Screen struct {
	// Canvas, if set, receives each frame's drawing during [Game.Step].
	Canvas actors.Canvas
	// Speaker, if set, plays the game's sounds.
	Speaker actors.Speaker
	// Requests is what the game asks of its window.
	Requests display.Requests

	width, height int
	painter       *gfx.Painter
}

// Resize sets the size that scripts see, in window units.
func (s *Screen) Resize(width, height int) { s.width, s.height = width, height }

// Size returns the size that scripts see.
func (s *Screen) Size() (width, height int) {
	if s.width <= 0 || s.height <= 0 {
		return 960, 540
	}
	return s.width, s.height
}

// Area is Size as a rectangle.
func (s *Screen) Area() geom.Rect {
	width, height := s.Size()
	return geom.Rect{W: float64(width), H: float64(height)}
}

// Graphics returns what scripts draw with. It reaches the canvas only while a frame is being drawn.
func (s *Screen) Graphics() *gfx.Painter {
	if s.painter == nil {
		s.painter = &gfx.Painter{Background: gfx.Color{A: 1}}
		s.painter.Display = func() gfx.Sink { return s.Canvas }
		s.painter.Begin(nil, s.Area())
	}
	return s.painter
}

// View returns the transform from a world to the window, through its camera if it has one.
func (w *World) View() geom.Transform { return w.scene.View(w.game.Screen.Area()) }
