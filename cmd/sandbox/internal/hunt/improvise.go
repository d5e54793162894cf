package hunt

import (
	"math"
	"slices"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/internal/gfx"
	"sandbox/scripting"
)

// An improviser carries a replay on, choosing each step from what the game is doing at that moment.
type improviser struct {
	dice
	// controls is what earlier runs have shown, and then this one too.
	controls
	config project.Hunt
	faults bool
	// length is the frames that it adds, left the steps still to make, and pace the most frames between two.
	length, left, pace int
	// holdsKeys is set if it mostly holds the keys that scripts ask about, as one who is going somewhere does.
	isLong, holdsKeys bool
	// shunned are keys that this run does without while it can, and favourites those that it presses most.
	shunned, favourites []string

	engine *scripting.Engine
	run    *outcome
	// from is the first frame that it decides, and next the frame of its next step.
	from, next int
	// sight is the latest frame that was recorded.
	sight gfx.Frame
}

func (h *hunter) newImproviser(d dice) *improviser {
	return &improviser{dice: d, controls: h.corpus.controls, config: h.project.Config.Hunt}
}

func (im *improviser) makeShort() {
	im.length = 60 + im.IntN(180)
	switch {
	case im.oneIn(64):
		im.length *= 24
	case im.oneIn(8):
		im.length *= 5
	}
	im.left, im.pace = 1+im.upTo(24), pick(im.dice, []int{4, 16, 16, 64, im.length})
}

// makeLong often leaves some keys out. A player who always attacks may never die, and one who goes
// left as often as right gets nowhere.
func (im *improviser) makeLong(frames int) {
	im.length, im.left, im.pace, im.isLong = frames, math.MaxInt, pick(im.dice, []int{16, 32, 64, 128}), true
	im.holdsKeys = true
}

func (im *improviser) changeHabits() {
	im.shunned, im.favourites = nil, nil
	if im.isLong && !im.oneIn(3) {
		im.shunned = slices.DeleteFunc(slices.Clone(with(im.Keys, im.proven...)), func(string) bool { return !im.oneIn(3) })
	}
	for range im.upTo(4) {
		im.favourites = with(im.favourites, im.key()...)
	}
}

func (im *improviser) begin(engine *scripting.Engine, run *outcome) {
	im.engine, im.run, im.from = engine, run, run.replay.Frames+1
	run.replay.Frames += im.length
	im.next = im.from + im.upTo(im.pace) - 1
	im.changeHabits()
}

func (im *improviser) beforeFrame() {
	game := im.engine.Game()
	frame := game.Stage.Frame + 1
	// The awkward frames are those just after something has happened for the first time.
	if frame > im.from && im.run.news == frame-1 && im.oneIn(3) {
		im.next = min(im.next, frame+im.upTo(8)-1)
	}
	const framesOfAHabit = 900
	if im.isLong && im.oneIn(framesOfAHabit) {
		im.changeHabits()
	}
	for ; im.left > 0 && im.next == frame; im.left-- {
		im.merge(im.run.controls)
		if step, ok := im.step(); ok {
			step.Frame = frame
			im.run.replay.Steps = append(im.run.replay.Steps, step)
		}
		if !im.oneIn(12) {
			im.next += im.upTo(im.pace)
		}
	}
	im.watch(im.left > 0 && im.next == frame+1 && (im.Pointer || im.Touch || im.run.controls.Pointer))
}

func (im *improviser) step() (replay.Step, bool) {
	if im.faults && (!im.heedsInput() || im.oneIn(3)) {
		return im.fault(), true
	}
	return im.move()
}

// vary changes the steps that led to a lead, most often the last.
func (im *improviser) vary(r *replay.Replay) {
	step := &r.Steps[len(r.Steps)-1]
	switch choice := im.IntN(6); {
	case step.IsFault() || choice == 0 || choice <= 2 && step.Press == nil:
		i := im.IntN(len(r.Steps))
		r.Steps = slices.Delete(r.Steps, i, i+1)
	case choice == 1:
		step.Press = with(im.key(), step.Press...)
	case choice == 2:
		step.Press = with(step.Press, im.key()...)
	case choice == 3:
		step.For, step.Times, step.Every = max(step.For, 8)*2, 0, 0
	default:
		step.Times, step.Every = max(step.Times, 1)+im.upTo(16), max(step.Every, step.For+1+im.upTo(8))
	}
}
