package hunt

import (
	"context"
	"fmt"
	"io"
	"slices"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/lifetime/audit"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

// A plan is a run to make: a replay, which an improviser may then carry on.
type plan struct {
	*replay.Replay
	improviser *improviser
	// depth is for the replay's round trips; zero stands for the least.
	depth replay.Depth
}

// An outcome is what one run did.
type outcome struct {
	// replay repeats it.
	replay *replay.Replay
	// findings has the warnings too.
	findings        []report.Finding
	ties            map[string]audit.Tie
	trips           replay.Verdict
	frames, objects int
	*trail
	// err is why the mods did not load.
	err       error
	cancelled bool
}

func (h *hunter) play(ctx context.Context, p plan) (o *outcome) {
	o = &outcome{replay: p.Clone(), trail: &trail{}}
	defer func() {
		if failure := recover(); failure != nil {
			o.fail(fmt.Errorf("a fault in Sandbox itself stopped the run: %v", failure))
		}
		o.cancelled = ctx.Err() != nil
	}()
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
	player := replay.NewPlayer(o.replay, engine)
	o.follow(engine)
	if err := launch.Load(h.project, engine); err != nil {
		o.fail(err)
		return o
	}
	o.look(false)
	o.replay.Frames = max(o.replay.Frames, game.Stage.Frame) // a single script may run frames itself
	if p.improviser != nil {
		p.improviser.begin(engine, o)
	}
	for !player.IsOver() && ctx.Err() == nil {
		if p.improviser != nil {
			p.improviser.beforeFrame()
		}
		due := player.Feed()
		game.Step()
		o.look(slices.ContainsFunc(due, func(s replay.Step) bool { return s.Press != nil }))
	}
	if game.QuitRequested() {
		o.replay = o.replay.Until(game.Stage.Frame)
	}
	o.leave()
	o.trips = player.MakeTrips(ctx, p.depth)
	if ctx.Err() == nil {
		r := engine.End()
		o.findings, o.ties = slices.Concat(r.Findings, r.Warnings), game.Auditor.Ties()
		o.frames, o.objects = r.Frames, r.ObjectsCreated
	}
	return o
}

// fail makes a finding of an error that ends a run. Mods that load with one seed may not with another.
func (o *outcome) fail(err error) {
	f := launch.FindingOf(err)
	f.Help = fmt.Sprintf("The run could not go on. Its game.seed was %d.", o.replay.Seed)
	o.err, o.findings, o.trail = err, []report.Finding{f}, &trail{}
}
