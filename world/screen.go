package world

import "sandbox/actors"

// Screen is what the game draws on and plays through. The zero Screen is blank, silent and 960 by 540.
type Screen struct {
	// Canvas, if set, receives each frame's drawing during [Game.Step].
	Canvas actors.Canvas
	// Speaker, if set, plays the game's sounds.
	Speaker actors.Speaker

	width, height int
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

// View returns the transform from a world to the window, through its camera if it has one.
func (w *World) View() actors.Transform { return actors.Identity() }
