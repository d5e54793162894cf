package main

import (
	"errors"
	"math"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/scripting"
)

type checkCommand struct {
	projectFlags
	reportFlags
	snapshotFlags
	replayFlag
	profileFlag
	Frames *uint `placeholder:"N" xor:"replay" help:"Frames to run after loading: by default 600 for a project and none for a single file."`
}

func (cmd *checkCommand) Run(c console) (err error) {
	deck, err := cmd.tape(c)
	if err != nil {
		return err
	}
	p, err := cmd.loadFor(deck.Play, cmd.projectFlags)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, p.Close()) }()
	options := launch.Options(p, cmd.scriptOutput(c))
	options.Snapshots = cmd.Snapshots
	engine, err := scripting.New(options)
	if err != nil {
		return err
	}
	cmd.startProfile(engine)
	defer func() { err = errors.Join(err, cmd.writeProfile()) }()
	tape := deck.Attach(p, engine)
	if err := launch.Load(p, engine); err != nil {
		return inFolder(p.Root, err)
	}
	game := engine.Game()
	for frame := uint(0); frame < cmd.frames(p) && !game.QuitRequested() && !tape.IsOver(); frame++ {
		tape.BeforeFrame()
		game.Step()
	}
	tape.End()
	r, unsaved := cmd.end(engine)
	if err := errors.Join(cmd.write(c, r, p.Root), unsaved); err != nil {
		return err
	}
	return failIf(r.Failed(cmd.Strict))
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
