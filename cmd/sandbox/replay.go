package main

import (
	"fmt"
	"io"
	"slices"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/lifetime/report"
)

// replayFlag is for a command that can repeat a run.
type replayFlag struct {
	Replay string `placeholder:"FILE" xor:"replay" help:"Repeat a run that was recorded, or that a hunt found."`
}

// tape reads the replay, if there is one.
func (f replayFlag) tape(c console) (options replay.Options, err error) {
	options.Warn = func(text string) {
		_, _ = io.WriteString(c.err, "warning: "+report.Printable(text)+"\n") // the run goes on even if this is lost
	}
	if f.Replay != "" {
		options.Play, err = replay.Read(f.Replay)
	}
	return options, err
}

// loadFor loads the project with a replay's settings, if there is one, and then the command line's.
func (f replayFlag) loadFor(r *replay.Replay, flags projectFlags) (*project.Project, error) {
	p, err := flags.load()
	if r == nil || err != nil {
		return p, err
	}
	if err := p.Close(); err != nil {
		return nil, err
	}
	// The project loads by itself, so a fault now is the replay's.
	if p, err = project.Load(flags.Path, slices.Concat(r.Overrides(), flags.settings())); err != nil {
		return nil, fmt.Errorf("%s: the replay's settings do not fit this project: %w", f.Replay, err)
	}
	return p, nil
}
