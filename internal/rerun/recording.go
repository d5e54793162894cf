// Package rerun settles doubts by playing a run again. Runs repeat exactly, so a second one can go on
// for longer than the first, or watch one object more closely.
//
// [Record] follows the first run. Once that has ended, [Recording.Settle] answers every question
// that it left and returns the final report. [Recording.Again] is the second run itself, for callers
// with questions of their own.
package rerun

import (
	"math"
	"slices"
	"time"

	"sandbox/internal/audit"
	"sandbox/internal/census"
	"sandbox/internal/input"
	"sandbox/lifetime/report"
	"sandbox/world"
)

// Soak says for how much game time a second run follows suspected pile-ups. The zero Soak chooses
// a length by what the game costs to run.
type Soak struct {
	// Fixed makes it Length, and with a Length of 0 nothing is ever suspected.
	Fixed  bool
	Length time.Duration
}

// NoSoak turns pile-ups off.
func NoSoak() Soak { return Soak{Fixed: true} }

// A Recording is what is kept of a first run, to tell whether a second repeats it and what to ask of that.
type Recording struct {
	course
	soak     Soak
	watch    *census.Watch
	suspects []census.Suspect
	// spoiled says why no second run can repeat this one, if that is known.
	spoiled string
}

// Record starts to follow a game in which nothing has loaded yet. It changes nothing in the run.
func Record(game *world.Game, soak Soak) *Recording {
	r := &Recording{soak: soak}
	r.follow(game, false)
	if soak == NoSoak() {
		return r
	}
	stage := game.Stage
	r.watch = census.NewWatch(stage.Heap, census.WatchOptions{
		Interval: stage.TickRate, Slice: audit.SearchSlice, Work: r.scriptWork, Busy: r.auditor.IsSearching,
		Callbacks: game.Scripts().Callbacks,
	})
	game.Observe(world.Observer{
		Frame:  func() { r.watch.Frame(stage.Frame) },
		Travel: func() { r.watch.Travel(stage.Frame) },
		Ending: func() {
			if !game.Scripts().HitLimit() { // such a run has been reported, and may be huge
				r.suspects = r.watch.End(stage.Frame, r.hadInput, r.longestWait())
			}
		},
	})
	return r
}

// longestWait returns the frames of the longest timer that the game or one of its worlds has had.
func (r *Recording) longestWait() int {
	seconds := r.game.Stage.Clock.LongestWait()
	for _, w := range r.game.Worlds() {
		seconds = max(seconds, w.Scene().Clock.LongestWait())
	}
	return r.framesIn(seconds)
}

// Spoil says that something has changed the game which no second run could repeat, such as "a reload".
func (r *Recording) Spoil(cause string) {
	if r.spoiled == "" {
		r.spoiled = cause
	}
}

// Gainers returns the lines that are gaining fastest, while the first run goes on.
func (r *Recording) Gainers() []census.Gainer {
	if r.watch == nil {
		return nil
	}
	return r.watch.Gainers()
}

// Suspects returns the pile-ups that only a second run could confirm, once the first has ended. Their
// classes are only as exact as "Actor" or "timer", and each Count is what the line gained. With
// onlyThroughout, it leaves out the lines that rose in just a part of the run.
func (r *Recording) Suspects(onlyThroughout bool) (findings []report.Finding) {
	for _, suspect := range r.openSuspects() {
		if onlyThroughout && !suspect.Throughout {
			continue
		}
		f := r.auditor.Suspicion(suspect.Line)
		if _, counts := r.watch.Counts(suspect.Line); len(counts) > 0 {
			f.Count = max(counts[len(counts)-1]-counts[0], 1)
		}
		findings = append(findings, f)
	}
	return findings
}

func (r *Recording) openSuspects() []census.Suspect {
	return slices.DeleteFunc(slices.Clone(r.suspects), func(s census.Suspect) bool { return r.auditor.Explains(s.Line) })
}

// A course is the way that one run goes, up to the end of its play.
type course struct {
	game    *world.Game
	auditor *audit.Auditor
	// over is set when play ends. The rest is as it was then.
	over, stopped bool
	// digest sums up the object counts of every frame.
	digest       uint64
	frames       int
	instructions int64
	work         int64

	// frameWork is what the engine has done in frames, besides running scripts and collecting.
	frameWork int64
	hadInput  bool
	// input is what came from outside the game or from its driver, and visits the last travels.
	input  []timedEvent
	visits []visit
}

// A timedEvent was fed after a frame.
type timedEvent struct {
	frame int
	event input.Event
}

// A visit is a travel to a level.
type visit struct {
	level string
	frame int
}

func (c *course) follow(game *world.Game, keepInput bool) {
	c.game, c.auditor = game, game.Audit()
	stage, fed := game.Stage, game.Input.OnFeed
	game.Input.OnFeed = func(event input.Event) {
		// What a game feeds itself in a frame, it will feed itself again.
		if !c.over && !game.InFrame() {
			if c.hadInput = true; keepInput {
				c.input = append(c.input, timedEvent{stage.Frame, event})
			}
		}
		if fed != nil {
			fed(event)
		}
	}
	game.Observe(world.Observer{Frame: c.noteFrame, Travel: c.noteTravel, Ending: func() {
		if !c.over {
			c.noteFrame()
			c.stopped = game.IsStopped()
			c.over, c.frames, c.instructions, c.work = true, stage.Frame, game.Scripts().Instructions(), c.totalWork()
		}
	}})
}

// What things cost, in instructions.
const costOfNewObject, costOfCallback, costOfTracing = 300, 30, 5

func (c *course) noteFrame() {
	stats := c.game.Stage.Heap.Stats()
	c.frameWork += int64(c.game.FrameWork())
	if !c.over {
		const prime = 1099511628211
		for _, n := range [...]int{c.game.Stage.Frame, stats.Created, stats.Live, stats.Dead} {
			c.digest = (c.digest ^ uint64(n)) * prime
		}
	}
}

func (c *course) noteTravel() {
	const remembered = 16
	c.visits = append(c.visits[max(len(c.visits)+1-remembered, 0):], visit{c.game.World().Level().Name(), c.game.Stage.Frame})
}

// scriptWork is what scripts and the collector have cost so far, in instructions. It repeats exactly.
func (c *course) scriptWork() int64 {
	stats, scripts := c.game.Stage.Heap.Stats(), c.game.Scripts()
	return scripts.Instructions() + costOfCallback*scripts.Callbacks() + costOfTracing*int64(stats.Work) + costOfNewObject*int64(stats.Created)
}

// totalWork adds a guess at what moving, colliding and drawing have cost.
func (c *course) totalWork() int64 {
	return c.scriptWork() + c.frameWork + c.game.Stage.TimerWork() + c.game.Scripts().Unbilled()
}

func (c *course) framesIn(seconds float64) int {
	return int(min(math.Ceil(seconds*float64(c.game.Stage.TickRate)), math.MaxInt32))
}
