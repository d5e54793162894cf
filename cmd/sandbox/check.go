package main

import (
	"errors"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/scripting"
)

type checkCommand struct {
	projectFlags
	reportFlags
	snapshotFlags
	profileFlag
	Frames *uint `placeholder:"N" help:"Frames to run after loading: by default 600 for a project and none for a single file."`
}

func (cmd *checkCommand) Run(c console) (err error) {
	p, err := cmd.load()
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
	if err := launch.Load(p, engine); err != nil {
		return err
	}
	game := engine.Game()
	for frame := uint(0); frame < cmd.frames(p) && !game.QuitRequested(); frame++ {
		game.Step()
	}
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
	case p.Script != "":
		return 0
	}
	return forProject
}
