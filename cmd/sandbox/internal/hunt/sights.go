package hunt

import (
	"math"

	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/internal/geom"
)

// watch has the next frame recorded, if it is wanted, since players click on what is drawn.
func (im *improviser) watch(wanted bool) {
	screen := &im.engine.Game().Screen
	if screen.Canvas = nil; wanted {
		screen.Canvas = &im.sight
	}
}

// place returns a place in the window: on something drawn, on an actor, at an edge that a script has
// compared the pointer with, or anywhere.
func (im *improviser) place() []float64 {
	game, s := im.engine.Game(), im.sight.Landmarks()
	area := game.Screen.Area()
	var at geom.Point
	switch choice, all := im.IntN(5), replay.Actors(game); {
	case choice <= 1 && len(s.Shapes) > 0:
		at = s.Shapes[len(s.Shapes)-im.upTo(len(s.Shapes))] // buttons are drawn last, over any number of tiles
	case choice <= 2 && len(s.Labels) > 0:
		at = pick(im.dice, s.Labels)
	case choice == 3 && len(all) > 0 && game.World() != nil:
		if place, ok := pick(im.dice, all).Place(); ok {
			at = game.World().View().Apply(geom.Point{X: place.X, Y: place.Y})
		}
	}
	if at == (geom.Point{}) || !area.Contains(at) {
		at = geom.Point{X: im.nearEdge(im.edges[0], area.W), Y: im.nearEdge(im.edges[1], area.H)}
	}
	return []float64{math.Floor(at.X), math.Floor(at.Y)}
}

func (im *improviser) nearEdge(edges []float64, size float64) float64 {
	if len(edges) == 0 || im.oneIn(4) {
		return im.Float64() * size
	}
	return min(max(pick(im.dice, edges)+pick(im.dice, []float64{-2, 2}), 0), size-1)
}
