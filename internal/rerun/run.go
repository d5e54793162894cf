package rerun

import (
	"sandbox/internal/audit"
	"sandbox/world"
)

// A Recipe plays the first run again in a new engine that prints nothing and touches no file: it
// loads the game and plays it to its last frame, but does not end it.
type Recipe func(Setup) error

// Setup is what a [Recipe] must do with its engine before anything loads.
type Setup struct {
	// Trace, if not nil, goes into the engine's options.
	Trace *audit.TracePlan
	// Attach must be called with the new game.
	Attach func(*world.Game)
}

// A Run is a second run that has played all that the first did, the frames that waited out the grace
// included. Its game may play on, or be shut down.
type Run struct {
	course
	// Difference says why it did not repeat the first. It is empty if it did.
	Difference string

	// playedOn counts the calls of Step, and next is the event to feed next.
	playedOn, next int
}

// Again makes a second run. Setup's Attach may be nil. The error is the recipe's.
func (r *Recording) Again(recipe Recipe, setup Setup) (*Run, error) {
	run := &Run{}
	err := recipe(Setup{setup.Trace, func(game *world.Game) {
		if run.follow(game, true); setup.Attach != nil {
			setup.Attach(game)
		}
	}})
	if err != nil {
		return nil, err
	}
	run.game.WaitOutGrace()
	// A time that is only printed may cost a few instructions more or less.
	const slack = 32
	// A game that stopped itself took other last steps than one that was not let.
	readClock := r.game.Scripts().ReadClock() && r.stopped == run.stopped
	if run.digest != r.digest || readClock && max(run.instructions-r.instructions, r.instructions-run.instructions) > slack {
		run.Difference = r.likelyDifference()
	}
	return run, nil
}

func (r *Recording) likelyDifference() string {
	if r.game.Scripts().ReadClock() {
		return "a script read os.clock"
	}
	return "a file may have changed, or a script read a timing"
}

// Game returns the second run's game.
func (run *Run) Game() *world.Game { return run.game }

// Work returns about how many instructions' worth the run has cost. It repeats exactly.
func (run *Run) Work() int64 { return run.totalWork() }

// Step plays one frame more than the first run did, going round that run's input again and again.
func (run *Run) Step() {
	if lap := run.frames; lap > 0 {
		place := run.playedOn % lap
		if place == 0 {
			if run.playedOn > 0 {
				run.feed(lap)
			}
			run.next = 0
		}
		run.feed(place)
	}
	run.playedOn++
	run.Idle()
}

// Idle plays one frame more than the first run did, with no new input.
func (run *Run) Idle() {
	run.game.Scripts().StopClock()
	run.game.Step()
}

// feed gives the game the events that the first run had been given by the end of a frame.
func (run *Run) feed(frame int) {
	for ; run.next < len(run.input) && run.input[run.next].frame <= frame; run.next++ {
		run.game.Input.Feed(run.input[run.next].event)
	}
}

// Hurry spares the frames to come the audit, and any collecting beyond the usual.
func (run *Run) Hurry() {
	run.auditor.Suspend()
	run.game.Stage.Heap.Verify = nil
	stats := run.game.Stage.Heap.Stats()
	run.paceCollections(stats.Work / max(stats.Collections, 1))
}

// paceCollections leaves the more seconds between two collections, the more references the heap has.
func (run *Run) paceCollections(references int) {
	const referencesPerSecond, longestInterval = 10_000, 10
	config, interval := run.game.GCConfig(), min(1+references/referencesPerSecond, longestInterval)
	config.EveryFrame, config.Interval, config.Slice = false, max(config.Interval, float64(interval)), 0
	run.game.ConfigureGC(config)
}

// Close stops what the run's engine has going on in the background. No frame may run afterwards.
func (run *Run) Close() { run.game.Abandon() }
