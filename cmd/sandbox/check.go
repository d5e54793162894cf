package main

import (
	"context"
	"errors"
	"math"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

type checkCommand struct {
	projectFlags
	reportFlags
	snapshotFlags
	replayFlag
	profileFlag
	savesFlag
	soakFlag
	Frames *uint `placeholder:"N" xor:"replay" help:"Frames to run after loading: by default 600 for a project and none for a single file."`
}

func (cmd *checkCommand) Run(ctx context.Context, c console) error {
	deck, err := cmd.tape(c)
	if err != nil {
		return err
	}
	p, err := cmd.loadFor(deck.Play, cmd.projectFlags)
	if err != nil {
		return err
	}
	cmd.about(p)
	backing, err := cmd.readSaves(p, deck.Play)
	if err != nil {
		return err
	}
	brake := launch.NewBrake(ctx)
	options := launch.Options(p, cmd.scriptOutput(c))
	options.Snapshots, options.Pulse = cmd.Snapshots, brake.Pulse
	options.Cache, deck.Soak = &scripting.Cache{}, cmd.soak()
	engine, err := scripting.New(options)
	if err != nil {
		return err
	}
	engine.Saves().PersistTo(backing)
	cmd.startProfile(engine)

	var r *report.Report
	var playErr error
	progress, clearProgress := showSecondRun(c.err)
	ending := brake.Run(func() {
		tape := deck.Attach(p, engine)
		if r, playErr = cmd.play(p, engine, tape, brake); r != nil {
			r = tape.Settle(ctx, p, options, progress).Report
		}
	})
	clearProgress()
	switch ending {
	case launch.Stuck:
		return cmd.conclude(c, &report.Report{Interrupted: true}, nil)
	case launch.Stopped:
		return cmd.conclude(c, soFar(engine), cmd.writeProfile())
	case launch.Finished:
	}
	if r == nil {
		cmd.beforeFailure = soFar(engine)
		return errors.Join(playErr, cmd.writeProfile())
	}
	return cmd.conclude(c, r, errors.Join(playErr, cmd.writeProfile()))
}

// play makes the run. There is no report if a script's error stopped it.
func (cmd *checkCommand) play(p *project.Project, engine *scripting.Engine, tape *replay.Tape, brake *launch.Brake) (*report.Report, error) {
	if err := cmd.playFrames(p, engine, tape, brake); err != nil {
		return nil, err
	}
	return cmd.end(engine)
}

// playFrames loads the game and plays it to its last frame, but does not end it.
func (cmd *checkCommand) playFrames(p *project.Project, engine *scripting.Engine, tape *replay.Tape, brake *launch.Brake) error {
	if err := launch.Load(p, engine); err != nil {
		return err
	}
	game := engine.Game()
	for frame := uint(0); frame < cmd.frames(p) && !game.QuitRequested() && !tape.IsOver(); frame++ {
		brake.Pulse()
		tape.BeforeFrame()
		game.Step()
	}
	tape.End()
	return nil
}

func (cmd *checkCommand) frames(p *project.Project) uint {
	const forProject = 600
	switch {
	case cmd.Frames != nil:
		return *cmd.Frames
	case cmd.Replay != "":
		return math.MaxUint
	case p.Script != "":
		return 0
	}
	return forProject
}

// soFar returns the report of a run that cannot go on. It runs no script.
func soFar(engine *scripting.Engine) *report.Report {
	r := engine.Game().Report()
	r.Interrupted = true
	return r
}
