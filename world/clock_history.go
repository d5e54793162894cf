package world

import (
	"maps"
	"slices"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
)

// A clockHistory remembers when a world's time ran slower than the game's, so that the audit can
// measure a grace on it.
type clockHistory struct {
	stage   *actors.Stage
	changes []speedChange
}

// A speedChange says that the frames after one ran at a speed, and how much time had passed by then.
type speedChange struct {
	frame          int
	speed, elapsed float64
}

// at returns the time that had passed by the end of a frame. Before the oldest change that is
// remembered, time ran as the game's.
func (c *clockHistory) at(frame int) float64 {
	after, _ := slices.BinarySearchFunc(c.changes, frame+1, func(change speedChange, frame int) int { return change.frame - frame })
	change := c.changes[max(after-1, 0)]
	if after == 0 {
		change.speed = 1
	}
	return change.elapsed + float64(change.speed*float64(frame-change.frame))
}

// record notes the speed of the frame that is about to run, and forgets what is older than memory frames.
func (c *clockHistory) record(speed float64, memory int) {
	frame, elapsed := c.stage.Frame, 0.0
	if last := len(c.changes) - 1; last >= 0 {
		if c.changes[last].speed == speed {
			return
		}
		elapsed = c.at(frame)
	}
	for len(c.changes) > 1 && elapsed-c.changes[1].elapsed > float64(memory) {
		c.changes = c.changes[1:]
	}
	c.changes = append(c.changes, speedChange{frame, speed, elapsed})
}

// recordClocks is called before each frame. Only a world that has been slowed gets a history.
func (g *Game) recordClocks() {
	histories := g.collector.histories
	for w := range g.worlds.All() {
		speed := min(w.scene.Clock.Scale(), 1)
		if speed < 1 && histories[w] == nil {
			maps.DeleteFunc(histories, func(old *World, _ *clockHistory) bool { return !old.IsLive() })
			histories[w] = &clockHistory{stage: g.Stage}
		}
		if history := histories[w]; history != nil {
			history.record(speed, 2*(g.grace+g.collector.patience))
		}
	}
}

// clockOf returns the clock of an object's world, or nil if it is in none.
func (g *Game) clockOf(object lifetime.Managed) audit.Clock {
	w, inWorld := object.(actors.Entity).Base().Enclosing(actors.KindWorld).(*World)
	if !inWorld {
		return nil
	}
	return worldClock{g, w}
}

// FramesSince returns how much time has passed for an object since a frame of the game, in frames of its world.
func (g *Game) FramesSince(object lifetime.Managed, frame int) float64 {
	if clock := g.clockOf(object); clock != nil {
		return clock.FramesSince(frame)
	}
	return float64(g.Stage.Frame - frame)
}

type worldClock struct {
	game  *Game
	world *World
}

func (c worldClock) FramesSince(frame int) float64 {
	now := c.game.Stage.Frame
	if history := c.game.collector.histories[c.world]; history != nil {
		return history.at(now) - history.at(frame)
	}
	return float64(now - frame)
}
