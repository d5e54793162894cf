package main

import (
	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/internal/saves"
)

// savesFlag is for a command that runs a game which may have saves.
type savesFlag struct {
	Saves string `placeholder:"DIR" help:"Keep the game's saves in this folder. Specs and hunts start from it, and leave it as it is."`
}

// readSaves has a project start from the replay's saves, or else the folder's. It returns where the run's
// own saves go, which is nil if they stay in memory.
func (f savesFlag) readSaves(p *project.Project, played *replay.Replay) (saves.Backing, error) {
	switch {
	case played != nil:
		p.Saved = played.Saves
	case f.Saves != "":
		return saves.Folder(f.Saves), launch.ReadSaves(p, saves.Folder(f.Saves))
	}
	return nil, nil
}
