package hunt

import (
	"slices"

	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/scripting"
	"sandbox/world"
)

// An improviser carries a replay on, choosing each step from what the game is doing at that moment.
type improviser struct {
	dice
	controls
	skipped []string
	faults  bool

	engine *scripting.Engine
	run    *outcome
	// from is the first frame that it decides, and next the frame of its next step.
	from, next int
	// left is the steps still to make, and pace the most frames between two.
	left, pace int
	// favourites are keys that this run presses more than others.
	favourites []string
	sights     sights
}

func (im *improviser) begin(engine *scripting.Engine, run *outcome) {
	im.engine, im.run, im.from = engine, run, run.replay.Frames+1
	length := 60 + im.IntN(180)
	switch {
	case im.oneIn(64):
		length *= 24
	case im.oneIn(8):
		length *= 5
	}
	run.replay.Frames += length
	im.left, im.pace = 1+im.upTo(24), pick(im.dice, []int{4, 16, 16, 64, length})
	im.next = im.from + im.upTo(im.pace) - 1
	for range im.upTo(4) {
		im.favourites = with(im.favourites, im.key()...)
	}
}

func (im *improviser) beforeFrame() {
	game := im.engine.Game()
	frame := game.Stage.Frame + 1
	// The awkward frames are those just after something has happened for the first time.
	if frame > im.from && im.run.news == frame-1 && im.oneIn(3) {
		im.next = min(im.next, frame+im.upTo(8)-1)
	}
	for ; im.left > 0 && im.next == frame; im.left-- {
		if step, ok := im.step(); ok {
			step.Frame = frame
			im.run.replay.Steps = append(im.run.replay.Steps, step)
		}
		if !im.oneIn(12) {
			im.next += im.upTo(im.pace)
		}
	}
	game.Screen.Canvas = nil
	if im.left > 0 && im.next == frame+1 && im.heedsMouse() {
		game.Screen.Canvas = &im.sights
	}
}

func (im *improviser) step() (replay.Step, bool) {
	hasInput := im.listens || im.heedsMouse() || len(im.asked)+len(im.named) > 0
	if im.faults && (!hasInput || im.oneIn(3)) {
		return im.fault(), true
	}
	var step replay.Step
	for chord := pick(im.dice, []int{1, 1, 1, 1, 1, 1, 2, 2, 2, 3}); chord > 0; chord-- {
		step.Press = with(step.Press, im.key()...)
	}
	step.Press = im.notHeld(step.Press)
	if im.heedsMouse() && (step.Press == nil || slices.ContainsFunc(step.Press, isButton) || im.oneIn(4)) {
		step.Mouse = im.sights.choose(im.dice, im.engine.Game())
		if im.oneIn(8) {
			step.Press = nil
		}
	}
	switch {
	case step.Press == nil:
	case im.oneIn(4):
		step.For = 1 + pick(im.dice, []int{im.upTo(64), im.IntN(200)})
	case im.oneIn(10):
		step.Times, step.Every = 1+im.upTo(32), 1+im.upTo(16)
	}
	return step, step.Press != nil || step.Mouse != nil
}

// notHeld leaves out the keys of a hold that is still going on, which a tap would cut short.
func (im *improviser) notHeld(keys []string) []string {
	for _, earlier := range im.run.replay.Steps {
		if earlier.Frame+earlier.For > im.next {
			keys = slices.DeleteFunc(keys, func(key string) bool { return slices.Contains(earlier.Press, key) })
		}
	}
	return with(nil, keys...)
}

func (im *improviser) heedsMouse() bool { return im.usesMouse || im.run.usesMouse }

func isButton(key string) bool { return key == "mouse1" || key == "mouse2" || key == "mouse3" }

// key returns one key, or none if scripts heed none.
func (im *improviser) key() []string {
	lists := [][]string{im.asked, im.proven, im.named, im.favourites, im.favourites}
	if im.run != nil {
		// What this run was asked last is what its present screen heeds.
		lists = append(lists, im.run.asked[max(len(im.run.asked)-3, 0):])
	}
	if im.listens && im.usesMouse {
		lists = append(lists, []string{"mouse1", "mouse1", "mouse2"})
	}
	lists = slices.DeleteFunc(lists, func(list []string) bool { return len(list) == 0 })
	// A handler may work its key out, as tonumber(key) does.
	if im.listens && (len(lists) == 0 || im.oneIn(6)) {
		const lettersAndDigits = 36
		all := world.Keys()
		lists = [][]string{all, all[:lettersAndDigits], all[26:lettersAndDigits]}
	}
	if len(lists) > 0 {
		if key := pick(im.dice, pick(im.dice, lists)); !slices.Contains(im.skipped, key) {
			return []string{key}
		}
	}
	return nil
}

// vary changes the steps that led to a lead, most often the last.
func (im *improviser) vary(r *replay.Replay) {
	last := len(r.Steps) - 1
	step := &r.Steps[last]
	switch choice := im.IntN(6); {
	case step.Press == nil || choice == 0:
		i := im.IntN(len(r.Steps))
		r.Steps = slices.Delete(r.Steps, i, i+1)
	case choice == 1:
		step.Press = with(im.key(), step.Press...)
	case choice == 2:
		step.Press = with(step.Press, im.key()...)
	case choice == 3:
		step.For, step.Times = max(step.For, 8)*2, 0
	default:
		step.Times, step.Every = max(step.Times, 1)+im.upTo(16), max(step.Every, step.For+1+im.upTo(8))
	}
}
