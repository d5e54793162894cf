package hunt

import (
	"math"

	"sandbox/actors"
	"sandbox/scripting"
)

// Walking through a level runs the same lines all the way, and the engine does the comparing. So the
// hunt also notes the squares of the map that have been visited, and sets out from the rare ones.

// lookAtPlaces follows each actor that is the only one of its class, as a player's usually is.
func (t *trail) lookAtPlaces(frame int) {
	const framesApart, squaresAcross, mostSquares, mostActors = 15, 6, 400, 2000
	game := t.engine.Game()
	w := game.World()
	if frame%framesApart != 0 || frame > latestLead || w == nil || w.Level() == nil || len(t.places) >= mostSquares {
		return
	}
	all := w.Scene().Actors()
	if len(all) > mostActors {
		return
	}
	counts := map[*actors.Class]int{}
	for _, actor := range all {
		counts[actor.Class()]++
	}
	side := game.Screen.Area().W / squaresAcross
	for _, actor := range all {
		if counts[actor.Class()] > 1 {
			continue
		}
		at, ok := actor.Place()
		if !ok || !(math.Abs(at.X)+math.Abs(at.Y) < 1e9) {
			continue
		}
		// A square is named as a block is, so that its leads work alike.
		square := scripting.Block{File: w.Level().Name() + " " + actor.Class().Name, Line: int(math.Floor(at.X / side)), Step: int(math.Floor(at.Y / side))}
		if !t.visited[square] {
			t.visited[square], t.places = true, append(t.places, reached{feature{Block: square}, frame})
		}
	}
}

// learnPlaces takes only what input led to. A bullet or a patrol gets far by itself.
func (c *corpus) learnPlaces(o *outcome) {
	steps, way := o.replay.Steps, lead{run: o.replay}
	for _, r := range o.places {
		for ; way.steps < len(steps) && steps[way.steps].Frame <= r.frame; way.steps++ {
			if steps[way.steps].IsFault() {
				return
			}
		}
		if way.frame = r.frame; way.steps > 0 {
			c.byPlace.offer(r.feature, way)
		}
	}
}
