package hunt

import (
	"fmt"
	"io"
	"slices"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/internal/audit"
	"sandbox/internal/rerun"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

// An outcome is what one run did.
type outcome struct {
	// These are as in its plan.
	kind      runKind
	secondRun secondRun

	// replay repeats it.
	replay *replay.Replay
	// findings has the warnings too. suspects are the pile-ups that only a second run could confirm.
	findings, suspects []report.Finding
	// stalled are the suspects that stopped gaining in its second run, but let go of nothing.
	stalled         []report.Finding
	ties            map[string]audit.Namesake
	trips           replay.Verdict
	frames, objects int
	quit            bool
	// isUnfair is set if it destroyed what it may not. Nothing is learnt from it.
	isUnfair bool
	// due has the steps of the frame that is being played, and hadFault is set from the first fault on.
	due      []replay.Step
	hadFault bool
	// addedWork is what its second run cost.
	addedWork int
	trail
	// settle makes the second run of one that has suspects. It holds the whole engine, and may be called once.
	settle func() rerun.Settlement
	// confirms is the run whose second run this was, if it is a confirmation, or that a restart was added to.
	confirms *outcome
	// err is why the mods did not load.
	err       error
	cancelled bool
}

// framesToQuit is the longest that a game is taken to need to act on a step that quits it.
const framesToQuit = 2

// quitAfter reports whether the game quit just after a step, and so most likely because of it.
func (o *outcome) quitAfter(step replay.Step) bool {
	return o.quit && o.replay.Frames-step.Frame <= framesToQuit
}

// run plays a plan on the calling goroutine.
func (h *hunter) run(p plan) (o *outcome) {
	o = &outcome{kind: p.kind, secondRun: p.secondRun, confirms: p.confirms, replay: p.Clone()}
	defer func() {
		if failure := recover(); failure != nil {
			o.fail(fmt.Errorf("a fault in Sandbox itself stopped the run: %v", failure))
		}
		o.cancelled = h.ctx.Err() != nil
	}()
	if first := p.confirms; p.kind == confirmation {
		o.frames, o.work, o.ties = first.frames, first.work, first.ties
		o.takeSettlement(p.settle())
		return o
	}
	options := launch.Options(h.project, io.Discard)
	options.Seed, options.Cache = p.Seed, &h.cache
	engine, err := scripting.New(options)
	if err != nil {
		o.fail(err)
		return o
	}
	game := engine.Game()
	defer game.Assets.Close()
	defer func() { o.replay.Saves = engine.Saves().Seen() }()
	soak := rerun.NoSoak()
	if p.looksForPileUps() {
		soak = h.Soak
	}
	recording, player := rerun.Record(game, soak), replay.NewPlayer(o.replay, engine)
	o.follow(engine, &h.sources)
	h.watchDestroys(p, o)
	if err := launch.Load(h.project, engine); err != nil {
		o.fail(err)
		return o
	}
	h.playFrames(p, o, player)
	o.leave()
	if p.secondRun != noSecondRun {
		p.depth = replay.Confirm // as `sandbox check` makes them
	}
	o.trips = player.MakeTrips(h.ctx, p.depth)
	if h.ctx.Err() != nil || o.isUnfair {
		o.frames = game.Stage.Frame
		return o
	}
	r := engine.End()
	o.findings, o.ties = slices.Concat(r.Findings, r.Warnings), game.Audit().Namesakes()
	o.frames, o.objects = r.Frames, r.ObjectsCreated
	settle := func() rerun.Settlement {
		return recording.Settle(h.ctx, o.replay.Recipe(h.ctx, h.project, options), nil)
	}
	// A long life costs much to play again, and is long enough itself to show what has levelled off.
	isLong := p.kind == longLife && o.frames >= shortestLife*game.Stage.TickRate
	if p.secondRun != noSecondRun {
		o.takeSettlement(settle())
	} else if o.suspects = recording.Suspects(isLong); o.suspects != nil && p.kind != trial {
		o.settle = settle
	}
	return o
}

func (o *outcome) takeSettlement(s rerun.Settlement) {
	const instructionsPerWork = 1000
	o.findings, o.addedWork = slices.Concat(s.Report.Findings, s.Report.Warnings), int(s.Work/instructionsPerWork)
	o.stalled = s.Stalled
}

func (h *hunter) playFrames(p plan, o *outcome, player *replay.Player) {
	game := o.engine.Game()
	o.look(nil)
	o.replay.Frames = max(o.replay.Frames, game.Stage.Frame) // a single script may run frames itself
	if p.improviser != nil {
		p.improviser.begin(o.engine, o)
	}
	isSearch := p.kind.searches() && p.Trips == nil
	isCutShort := func() bool { return isSearch && (h.isWrappingUp() || o.work > 2*mostLifeWork) }
	for !player.IsOver() && h.ctx.Err() == nil && !isCutShort() {
		if p.improviser != nil {
			p.improviser.beforeFrame()
		}
		o.due = player.Feed()
		o.hadFault = o.hadFault || slices.ContainsFunc(o.due, replay.Step.IsFault)
		game.Step()
		o.look(o.due)
		if p.chase != nil && game.Stage.Frame == o.replay.Frames {
			o.replay.Frames += p.chase.goOn(o.approaches, game.Stage.Frame)
		}
	}
	if o.quit = game.QuitRequested(); o.quit || o.replay.Trips == nil {
		// The player shares this replay, so it is changed in place.
		*o.replay = *until(o.replay, game.Stage.Frame)
	}
}

// fail makes a finding of an error that ends a run. Mods that load with one seed may not with another.
func (o *outcome) fail(err error) {
	f := launch.FindingOf(err)
	f.Help = fmt.Sprintf("The run could not go on. Its game.seed was %d.", o.replay.Seed)
	o.err, o.findings, o.trail = err, []report.Finding{f}, trail{}
}
