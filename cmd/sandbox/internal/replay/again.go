package replay

import (
	"context"
	"io"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/internal/rerun"
	"sandbox/scripting"
)

// Recipe returns the way to play the replay again, unseen, in an engine with the given options.
func (r *Replay) Recipe(ctx context.Context, p *project.Project, options scripting.Options) rerun.Recipe {
	options.Output, options.Snapshots = io.Discard, ""
	return func(setup rerun.Setup) error {
		options.Trace = setup.Trace
		engine, err := scripting.New(options)
		if err != nil {
			return err
		}
		setup.Attach(engine.Game())
		player := NewPlayer(r.Clone(), engine)
		if err := launch.Load(p, engine); err != nil {
			return err
		}
		for !player.IsOver() && ctx.Err() == nil {
			player.Feed()
			engine.Game().Step()
		}
		player.MakeTrips(ctx, Confirm)
		return ctx.Err()
	}
}

// Settle answers the questions that the tape's run left, which must have ended, and returns its
// final report. The options are those of its engine. Progress may be nil.
func (t *Tape) Settle(ctx context.Context, p *project.Project, options scripting.Options, progress rerun.Progress) rerun.Settlement {
	return t.Recording.Settle(ctx, t.played.Recipe(ctx, p, options), progress)
}
