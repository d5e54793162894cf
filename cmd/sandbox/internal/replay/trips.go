package replay

import (
	"context"

	"sandbox/internal/audit"
	"sandbox/world"
)

// A Verdict is what round trips have shown.
type Verdict int

// The verdicts.
const (
	// Stranded means that the lap stopped leading back to its level.
	Stranded Verdict = iota
	Steady
	Growing
)

// A Depth is the number of trips after which a holder that still gains is reported.
type Depth int

// The depths. Each is the first doubled some times.
const (
	// Suspect is enough to rule most holders out.
	Suspect Depth = 5
	// Screen rules out those that gain by chance, and small pools.
	Screen Depth = 20
	// Confirm gives a large pool the time to fill.
	Confirm Depth = 1280
)

const (
	// Long laps stop at fewestTrips, and a huge heap at once.
	fewestTrips        = 160
	longLaps, hugeHeap = 60_000, 1_000_000 // frames in all; nodes
	// The rest comes after this many trips, when small pools have filled.
	restAfter = 40
)

type tour struct {
	*Player
	ctx    context.Context
	growth *audit.Growth
	// callbacksOnly is set if the lap does more than travel. A player who picks something up on
	// every visit gains objects, and that is no leak.
	callbacksOnly bool
}

// MakeTrips makes the replay's round trips, if it has any, and reports each holder that gains on all
// of them. Call it after the last frame.
func (p *Player) MakeTrips(ctx context.Context, depth Depth) Verdict {
	if p.replay.Trips == nil {
		return Steady
	}
	t := &tour{Player: p, ctx: ctx}
	if !t.trip() { // the first fills what is made only once
		return Stranded
	}
	t.growth = p.game.Audit().WatchGrowth()
	verdict := Growing
	for i := 0; i < int(Suspect) && verdict == Growing; i++ {
		verdict = t.count(1)
	}
	if depth > Suspect && verdict == Growing {
		verdict = t.goOn(int(depth))
	}
	if verdict == Growing {
		t.growth.Raise(p.replay.Trips.Level, p.game.Stage.Frame)
	}
	return verdict
}

// goOn doubles the trips between two counts, since a count reads the whole heap.
func (t *tour) goOn(mostTrips int) Verdict {
	start := t.game.Stage.Frame
	for made := int(Suspect); made < mostTrips && t.growth.Size() < hugeHeap; made *= 2 {
		if made >= fewestTrips && t.game.Stage.Frame-start > longLaps {
			break
		}
		if made == restAfter {
			rested := t.play(nil, 0, t.replay.Trips.Rest)
			if start += t.replay.Trips.Rest; !rested {
				return Stranded
			}
			if verdict := t.count(1); verdict != Growing {
				return verdict
			}
		}
		if verdict := t.count(made); verdict != Growing {
			return verdict
		}
	}
	return t.count(1)
}

func (t *tour) count(trips int) Verdict {
	for range trips {
		if !t.trip() {
			return Stranded
		}
	}
	if t.growth.Count(trips, t.callbacksOnly) {
		return Growing
	}
	return Steady
}

// trip plays the lap until the level has been loaded anew.
func (t *tour) trip() bool {
	lap, from := t.replay.Lap(), t.replay.Trips.From
	length := t.replay.Frames - from + 1
	laps := 8 // one key may lead through several levels
	if len(lap) == 0 {
		laps += 60 * t.game.Stage.TickRate / length
	}
	for before := t.newest(); laps > 0; laps-- {
		if !t.play(lap, from, length) {
			return false
		}
		if t.newest() > before {
			return true
		}
	}
	return false
}

// newest returns the id of the latest loaded level with the trips' name, or 0.
func (t *tour) newest() (id uint64) {
	for _, l := range Levels(t.game) {
		if l.Name() == t.replay.Trips.Level {
			id = max(id, l.ID())
		}
	}
	return id
}

// play runs some frames, numbered from first for the steps. It is false if the run has ended.
func (t *tour) play(steps []Step, first, length int) bool {
	idle, place := 0, placeOf(t.game) // idle counts the acts beyond one for each change of place
	for frame := first; frame < first+length; frame++ {
		if t.game.QuitRequested() || t.ctx.Err() != nil {
			return false
		}
		t.keepPressing()
		for ; len(steps) > 0 && steps[0].Frame == frame; steps = steps[1:] {
			t.take(steps[0])
			idle += max(len(steps[0].Press), 1) * max(steps[0].Times, 1)
		}
		t.game.Step()
		if now := placeOf(t.game); now != place {
			idle, place = idle-1, now
		}
	}
	t.callbacksOnly = t.callbacksOnly || idle > 0
	return true
}

// placeOf changes whenever the main world gains or loses a level, or is replaced.
func placeOf(game *world.Game) (sum uint64) {
	for _, l := range Levels(game) {
		sum += l.ID()
	}
	return sum
}

// Levels returns the main world's levels.
func Levels(game *world.Game) []*world.Level {
	if game.World() == nil {
		return nil
	}
	return game.World().Levels()
}
