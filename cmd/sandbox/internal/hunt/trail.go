package hunt

import (
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/scripting"
	"sandbox/world"
)

// A feature is a block of script that has run at least so often, or for so many presses in a row.
// These lead the hunt on through a counter or a sequence of keys, where each step runs the same lines.
type feature struct {
	scripting.Block
	times, streak int
}

// A tally is what one run knows of a block.
type tally struct {
	count int
	// due is the next count that is a feature.
	due             int
	streak, longest int
}

const longestStreak = 12

// nextCount is the count after times that is a feature.
func nextCount(times int) int {
	const exactUpTo, most = 8, 64
	switch {
	case times < exactUpTo:
		return times + 1
	case times < most:
		return 2 * times
	}
	return 1 << 30
}

// A trail is what a run came across, in order.
type trail struct {
	reached  []reached
	arrivals []arrival
	// asked has the keys that scripts have asked about, and named those that they only name.
	asked, named []string
	// listens is set if scripts may hear of any key, through an event.
	listens, usesMouse, loads bool
	// news is the last frame in which a block ran for the first time.
	news int

	engine  *scripting.Engine
	tallies []tally
	newest  uint64
}

type reached struct {
	feature
	frame int
}

// An arrival is a level's coming into the main world.
type arrival struct {
	level string
	frame int
}

func (t *trail) follow(engine *scripting.Engine) {
	t.engine = engine
	engine.Cover()
	input := &engine.Game().Input
	input.OnAskMouse = func() { t.usesMouse = true }
	input.OnAsk = func(key string) { t.asked = with(t.asked, key) }
	engine.Game().Assets.OnArrive = func(world.Arrival) { t.loads = true }
}

// look is called after loading and after each frame, which may have had a press.
func (t *trail) look(pressed bool) {
	game := t.engine.Game()
	i := 0
	for block, count := range t.engine.Coverage() {
		if i == len(t.tallies) {
			t.tallies, t.news = append(t.tallies, tally{due: 1, longest: 1}), game.Stage.Frame
		}
		b := &t.tallies[i]
		for ; count >= b.due; b.due = nextCount(b.due) {
			t.reached = append(t.reached, reached{feature{Block: block, times: b.due}, game.Stage.Frame})
		}
		if pressed && count == b.count {
			b.streak = 0
		} else if pressed {
			b.streak = min(b.streak+1, longestStreak)
		}
		if b.streak > b.longest {
			b.longest = b.streak
			t.reached = append(t.reached, reached{feature{Block: block, streak: b.streak}, game.Stage.Frame})
		}
		b.count = count
		i++
	}
	for _, level := range replay.Levels(game) {
		if level.ID() > t.newest {
			t.newest, t.arrivals = level.ID(), append(t.arrivals, arrival{level.Name(), game.Stage.Frame})
		}
	}
}

// leave reads the keys that the loaded scripts name: a handler compares its key with them, or
// looks it up in a table.
func (t *trail) leave() {
	constants := t.engine.StringConstants()
	isNamed := func(name string) bool {
		_, found := slices.BinarySearch(constants, name)
		return found
	}
	t.listens = isNamed("key_pressed") || isNamed("key_released")
	if t.listens || isNamed("is_down") || isNamed("pressed") {
		t.named = slices.DeleteFunc(world.Keys(), func(key string) bool { return !isNamed(key) })
	}
	t.engine = nil
}

// with returns a list that has the keys too. It never changes what another holder of the list sees.
func with(list []string, keys ...string) []string {
	for _, key := range keys {
		if !slices.Contains(list, key) {
			list = append(slices.Clip(list), key)
		}
	}
	return list
}
