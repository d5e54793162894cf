package hunt

import (
	"math"

	"sandbox/actors"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/world"
)

// sights is a canvas that notes where things are drawn, since that is where players click.
type sights struct {
	actors.Blank
	shapes, labels []actors.Point
}

func (s *sights) Begin(actors.Color) { s.shapes, s.labels = s.shapes[:0], s.labels[:0] }

func (s *sights) Rectangle(area actors.Rect, _ actors.Color) {
	s.shapes = append(s.shapes, area.Center())
}

func (s *sights) Circle(center actors.Point, _, _ float64, _ actors.Color) {
	s.shapes = append(s.shapes, center)
}

func (s *sights) Polygon(points []actors.Point, _ float64, _ actors.Color) {
	near, far := points[0], points[len(points)/2]
	s.shapes = append(s.shapes, actors.Point{X: (near.X + far.X) / 2, Y: (near.Y + far.Y) / 2})
}

func (s *sights) Text(_ string, size float64, at actors.Transform, _ actors.Color) {
	s.labels = append(s.labels, at.Apply(actors.Point{X: size / 2, Y: size / 2}))
}

func (s *sights) Image(_ *actors.Picture, part actors.Rect, at actors.Transform, _ actors.Color) {
	s.shapes = append(s.shapes, at.Apply(actors.Point{X: part.W / 2, Y: part.H / 2}))
}

// choose returns a place in the window: on something drawn, on an actor, or anywhere.
func (s *sights) choose(d dice, game *world.Game) []float64 {
	area := game.Screen.Area()
	var at actors.Point
	switch choice, all := d.IntN(5), replay.Actors(game); {
	case choice <= 1 && len(s.shapes) > 0:
		at = pick(d, s.shapes)
	case choice == 2 && len(s.labels) > 0:
		at = pick(d, s.labels)
	case choice == 3 && len(all) > 0 && game.World() != nil:
		if place, ok := pick(d, all).Place(); ok {
			at = game.World().View().Apply(actors.Point{X: place.X, Y: place.Y})
		}
	}
	if at == (actors.Point{}) || !area.Contains(at) {
		at = actors.Point{X: d.Float64() * area.W, Y: d.Float64() * area.H}
	}
	return []float64{math.Floor(at.X), math.Floor(at.Y)}
}
