package actors

import (
	"cmp"
	"slices"

	"sandbox/internal/gfx"
)

// A drawer is an actor with a draw callback, or a component with one.
type drawer struct {
	z     float64
	id    uint64
	actor *Actor
}

func compareDrawers(a, b drawer) int {
	if order := cmp.Compare(a.z, b.z); order != 0 {
		return order
	}
	return cmp.Compare(a.id, b.id)
}

// isBehind is true too for a visual that has left during the walk.
func (v *Visual) isBehind(d drawer) bool {
	return v.scene == nil || compareDrawers(drawer{z: v.z, id: v.actorID}, d) <= 0
}

// Paint draws visuals and actors from the lowest z up, ties in spawn order. At one z, an actor's visuals
// come first, then its draw callback and its components'. It must not be called inside itself.
func (s *Scene) Paint(p *gfx.Painter) {
	var visuals []*Visual
	if p.IsDrawing() {
		visuals = s.visuals.sorted(s, backToFront)
	}
	s.visuals.walking = true
	defer func() {
		s.visuals.walking = false
		clear(s.drawOrder)
	}()
	s.orderDrawers()
	for _, next := range s.drawOrder {
		behind := 0
		for behind < len(visuals) && visuals[behind].isBehind(next) {
			behind++
		}
		drawVisuals(p, visuals[:behind])
		visuals = visuals[behind:]
		a := next.actor
		a.Draw()
		if a.byComponent.has(Draw) {
			for _, c := range a.components {
				c.Draw()
			}
		}
	}
	drawVisuals(p, visuals)
}

// Drawables returns how many visuals and actors Paint visits.
func (s *Scene) Drawables() int {
	return len(s.visuals.parts) - s.visuals.gone + len(s.drawers.actors) - s.drawers.gone
}

func (s *Scene) orderDrawers() {
	s.drawOrder = s.drawOrder[:0]
	for a := range s.drawers.walk(s) {
		next := drawer{id: a.ID(), actor: a}
		if script, ok := a.script.(PlacedScript); ok {
			next.z = script.Depth()
		}
		s.drawOrder = append(s.drawOrder, next)
	}
	slices.SortFunc(s.drawOrder, compareDrawers)
}
