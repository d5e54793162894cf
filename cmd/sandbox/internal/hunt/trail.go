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
	// frame is the latest in which it ran.
	frame int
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
	reached    []reached
	places     []reached
	arrivals   []arrival
	approaches []approach
	functions  []scripting.Function
	controls   controls
	// news is the last frame in which a block ran for the first time.
	news int
	// work is what the run has cost.
	work int

	engine  *scripting.Engine
	sources *keysInSources
	tallies []tally
	// keyBlocks are the blocks that name keys, and pressed is the latest frame with a press.
	keyBlocks   []keyBlock
	pressed     int
	typed       []string
	newestLevel uint64
	destroys    []destroy
	visited     map[scripting.Block]bool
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

type keyBlock struct {
	tally int
	keys  []string
}

func (t *trail) follow(engine *scripting.Engine, sources *keysInSources) {
	t.engine, t.sources, t.visited = engine, sources, map[scripting.Block]bool{}
	engine.Cover()
	game := engine.Game()
	game.Assets.OnArrive = func(world.Arrival) { t.controls.loads = true }
}

// look is called after loading and after each frame, with the steps that began in it.
func (t *trail) look(began []replay.Step) {
	game := t.engine.Game()
	frame, pressed := game.Stage.Frame, false
	for _, step := range began {
		if step.Press != nil {
			pressed, t.pressed = true, frame
		}
		if step.Text != "" {
			t.typed = latest(with(t.typed, step.Text))
		}
	}
	t.lookAtBlocks(frame, pressed)
	t.lookAtValues(frame, len(began) > 0)
	t.lookAtPlaces(frame)
	t.lookAtDestroys()
	t.controls.Interest = game.Input.Interest()
	for _, level := range replay.Levels(game) {
		if level.ID() > t.newestLevel {
			t.newestLevel, t.arrivals = level.ID(), append(t.arrivals, arrival{level.Name(), frame})
		}
	}
}

func (t *trail) lookAtBlocks(frame int, pressed bool) {
	i, blocksRun := 0, 0
	for block, count := range t.engine.Coverage() {
		if i == len(t.tallies) {
			t.meet(block, frame)
		}
		b := &t.tallies[i]
		i, blocksRun = i+1, blocksRun+count
		if count == b.count {
			if pressed {
				b.streak = 0
			}
			continue
		}
		for b.count, b.frame = count, frame; count >= b.due; b.due = nextCount(b.due) {
			t.reached = append(t.reached, reached{feature{Block: block, times: b.due}, frame})
		}
		if pressed {
			b.streak = min(b.streak+1, longestStreak)
		}
		if b.streak > b.longest {
			b.longest = b.streak
			t.reached = append(t.reached, reached{feature{Block: block, streak: b.streak}, frame})
		}
	}
	t.work = loadWork + frame + blocksRun/blocksPerWork
}

// meet takes a block that has run for the first time.
func (t *trail) meet(block scripting.Block, frame int) {
	quoted := t.sources.of(t.engine, block.File)
	if block.Step == 0 {
		t.controls.quoted = with(t.controls.quoted, quoted.all...)
	}
	if keys := quoted.near(block.Line); keys != nil {
		t.keyBlocks = append(t.keyBlocks, keyBlock{len(t.tallies), keys})
	}
	t.tallies, t.news = append(t.tallies, tally{due: 1, longest: 1}), frame
}

// screenKeys returns the keys that the present screen may listen for: those named by the blocks that
// ran in the latest frame, or for the latest press.
func (t *trail) screenKeys() (keys []string) {
	for _, b := range t.keyBlocks {
		if ran := t.tallies[b.tally].frame; ran > 0 && (ran == t.engine.Game().Stage.Frame || ran == t.pressed) {
			keys = with(keys, b.keys...)
		}
	}
	return keys
}

// leave takes what is read only once, and lets go of the engine.
func (t *trail) leave() {
	constants := t.engine.StringConstants()
	k := &t.controls
	k.named = keysInConstants(constants, k.Interest)
	// A handler for keys may be added only later in the game.
	k.AnyKey = k.AnyKey || slices.Contains(constants, "key_pressed") || slices.Contains(constants, "key_released")
	t.functions = t.engine.Functions()
	t.noteClasses()
	t.engine.Game().Stage.OnDestroy = nil
	t.engine, t.tallies, t.keyBlocks, t.destroys = nil, nil, nil, nil
}
