package components

import (
	"sandbox/actors"
	"sandbox/internal/geom"
)

// A Size is the figure of a character, a solid or a body. Without one of its own, it borrows that of the
// actor's first collider, or else of its first shape or sprite, as that is when it is first needed.
type Size struct {
	actors.Figure

	borrowed actors.Figure
}

func (s *Size) figure(a *actors.Actor) actors.Figure {
	if s.Figure != (actors.Figure{}) {
		return s.Figure
	}
	if s.borrowed == (actors.Figure{}) {
		s.borrowed = figureOf(a)
	}
	return s.borrowed
}

// half returns half the size of the upright box around the figure, whatever the actor's angle.
func (s *Size) half(a *actors.Actor) geom.Point {
	f := s.figure(a)
	if f.W == 0 && f.H == 0 {
		return geom.Point{X: f.Radius, Y: f.Radius}
	}
	return geom.Point{X: f.W, Y: f.H}.Times(0.5)
}

func figureOf(a *actors.Actor) (shown actors.Figure) {
	// The search is bounded, since it is repeated in each frame until it finds something.
	const mostSearched = 16
	all := a.Components()
	for _, c := range all[:min(len(all), mostSearched)] {
		switch part := c.Part().(type) {
		case *actors.Collider:
			return part.Figure
		case *actors.Visual:
			if shown == (actors.Figure{}) {
				shown = part.Outline()
			}
		}
	}
	return shown
}
