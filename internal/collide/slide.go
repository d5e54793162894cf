package collide

import (
	"math"

	"sandbox/internal/geom"
)

// A Slider is an upright box that moves until it hits an obstacle, and then slides along it.
type Slider struct {
	// Half is half its width and height.
	Center, Half geom.Point
	// Mask has the layers that stop it.
	Mask Layers
	// Blocks with the same Owner do not stop it.
	Owner uint64
}

func (s *Slider) box() Box { return BoxAround(s.Center, s.Half) }

func (s *Slider) isStoppedBy(b *Block) bool { return s.Mask.Meets(b.Layer) }

// Hits has, for each direction, the ID of the obstacle that was hit in it, or NoHit.
type Hits [4]int

// NoHit is no obstacle's ID.
const NoHit = -1

// NoHits returns the Hits of a move that hit nothing.
func NoHits() Hits { return Hits{NoHit, NoHit, NoHit, NoHit} }

// Slide moves a slider by a distance. No speed takes it through an obstacle.
func (o *Obstacles) Slide(s *Slider, by geom.Point) Hits {
	// It moves across and then down. A long move is cut into steps, so that it stays near a straight line.
	const mostSteps = 32
	steps := 1.0
	if needed := math.Ceil(min(math.Abs(by.X)/s.Half.X, math.Abs(by.Y)/s.Half.Y)); needed > 1 {
		steps = min(needed, mostSteps)
	}
	hits := NoHits()
	across, width := along(Right, by.X/steps)
	down, height := along(Down, by.Y/steps)
	for range int(steps) {
		if id := o.advance(s, across, width); id != NoHit {
			hits[across] = id
		}
		if id := o.advance(s, down, height); id != NoHit {
			hits[down] = id
		}
	}
	return hits
}

// advance moves a slider in one direction, and returns the ID of what stopped it.
func (o *Obstacles) advance(s *Slider, d Direction, distance float64) int {
	if !(distance > 0) {
		return NoHit
	}
	b, found := o.Look(s, d, distance)
	if !found {
		s.Center = s.Center.Plus(d.Vector().Times(distance))
		return NoHit
	}
	if s.putAgainst(d, &b.Box); b.climbs {
		return o.climb(s, d, distance-b.Gap, b)
	}
	return b.ID
}

// putAgainst works the place out from the obstacle's side, so that whole numbers stay whole.
func (s *Slider) putAgainst(d Direction, obstacle *Box) {
	switch d {
	case Down:
		s.Center.Y = obstacle.Top - s.Half.Y
	case Up:
		s.Center.Y = obstacle.Bottom + s.Half.Y
	case Right:
		s.Center.X = obstacle.Left - s.Half.X
	case Left:
		s.Center.X = obstacle.Right + s.Half.X
	}
}

// GiveWay moves a slider out of the blocks that have moved into it. It returns the ID of one that has
// squeezed it against another obstacle, or NoHit.
func (o *Obstacles) GiveWay(s *Slider) (crusher int) {
	const mostPushes = 4
	for range mostPushes {
		pusher, from, ok := o.findPusher(s)
		if !ok {
			break
		}
		box := s.box()
		depth := -box.gapTowards(from, &pusher.Box)
		if behind, found := o.Look(s, from.Opposite(), depth); found && behind.Gap < depth-slack && !behind.climbs {
			o.advance(s, from.Opposite(), depth)
			if pusher.OneWay { // It rises through the slider instead.
				break
			}
			return pusher.ID
		}
		s.putAgainst(from, &pusher.Box)
	}
	return NoHit
}

// findPusher returns a block that has moved into a slider, and the direction in which it was before.
func (o *Obstacles) findPusher(s *Slider) (pusher Block, from Direction, found bool) {
	box := s.box()
	o.gather(s, box)
	for _, b := range o.nearby {
		if b.Moved == (geom.Point{}) {
			continue
		}
		earlier := Block{Box: b.Box.Moved(b.Moved.Times(-1)), Slope: b.Slope}
		if b.Box = b.under(&box); !box.overlaps(&b.Box) {
			continue
		}
		before := earlier.under(&box)
		for d := range Left + 1 {
			if box.gapTowards(d, &before) >= -slack && (d == Down || !b.OneWay) {
				return b, d, true
			}
		}
	}
	return Block{}, 0, false
}

// Unstick moves a slider that was put inside obstacles to the nearest free place, if there is one
// within its own size.
func (o *Obstacles) Unstick(s *Slider) {
	box := s.box()
	around, stuck := o.overlapped(s)
	if !stuck {
		return
	}
	best, least := s.Center, max(box.Right-box.Left, box.Bottom-box.Top)+slack
	for d := range Left + 1 {
		if depth := -box.gapTowards(d, &around); depth < least {
			freed := *s
			freed.putAgainst(d, &around)
			if _, stuck := o.overlapped(&freed); !stuck {
				best, least = freed.Center, depth
			}
		}
	}
	s.Center = best
}

// overlapped returns the box around the obstacles that a slider is inside, other than one-way ones.
func (o *Obstacles) overlapped(s *Slider) (around Box, found bool) {
	box := s.box()
	o.gather(s, box)
	for i := range o.nearby {
		if part := o.nearby[i].under(&box); !o.nearby[i].OneWay && box.overlaps(&part) {
			if !found {
				around, found = part, true
			}
			around = around.Union(part)
		}
	}
	return around, found
}
