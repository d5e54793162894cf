package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"sandbox/cmd/sandbox/internal/hunt"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/lifetime/report"
)

type huntCommand struct {
	Path     string        `arg:"" optional:"" default:"." help:"A project's folder, a mod's folder or one Lua file."`
	Runs     *int          `placeholder:"N" help:"Make this many runs: by default 1000, fewer of a costly game, or as many as fit in --duration."`
	Duration time.Duration `placeholder:"TIME" help:"End the hunt within this long, such as 10m."`
	Seed     int64         `default:"1" placeholder:"S" help:"Choose the runs. Hunts with different seeds make different ones."`
	Out      string        `default:"replays" placeholder:"DIR" help:"Write the replays into this folder (default: replays)."`
	NoFaults bool          `help:"Use input alone: inject no destroy, unload, travel, collection or slow load."`
	Jobs     int           `placeholder:"N" help:"Make this many runs at a time: by default, one for each core."`
	Set      []string      `placeholder:"KEY=VALUE" sep:"none" help:"Override a setting of config.toml, such as mod.killcam.leaky=true. Repeatable."`
	reportFlags
	savesFlag
	soakFlag
}

func (cmd *huntCommand) Validate() error {
	switch info, err := os.Stat(cmd.Out); {
	case cmd.Runs != nil && (*cmd.Runs < 1 || *cmd.Runs > hunt.MaxRuns):
		return fmt.Errorf("--runs must be from 1 to %d", hunt.MaxRuns)
	case cmd.Duration < 0 || cmd.Jobs < 0:
		return errors.New("--duration and --jobs cannot be negative")
	case cmd.Out == "" || err == nil && !info.IsDir():
		return fmt.Errorf("--out must be a folder, which %q is not", cmd.Out)
	}
	return nil
}

func (cmd *huntCommand) target() string { return cmd.Path }

func (cmd *huntCommand) Run(ctx context.Context, c console) error {
	p, err := project.Load(cmd.Path, cmd.Set)
	if err != nil {
		return err
	}
	cmd.about(p)
	if _, err := cmd.readSaves(p, nil); err != nil {
		return err
	}
	// Runs are small and many. Untouched, this takes no memory, and Go collects far less often.
	defer runtime.KeepAlive(make([]byte, 192<<20))
	result, err := cmd.hunt(ctx, c, p)
	if err != nil {
		return err
	}
	for _, class := range result.Unmatched {
		_, _ = fmt.Fprintf(c.err, "warning: hunt.destroy or hunt.spare names %q, but the hunt met no actor of that class\n", class) // the report matters more
	}
	r, unsaved := cmd.save(result, p)
	if err := errors.Join(cmd.write(c, r), unsaved); err != nil {
		return err
	}
	// Ctrl-C is a usual way to end a hunt, so that counts against it only if no run was made.
	return verdictOf(r.Failed(cmd.Strict), r.Hunt.Runs == 0)
}

// hunt keeps to the flags' runs and time. A hunt that the time ends has not been interrupted.
func (cmd *huntCommand) hunt(ctx context.Context, c console, p *project.Project) (*hunt.Result, error) {
	const usualRuns = 1000
	options := hunt.Options{
		Seed: cmd.Seed, Runs: usualRuns, Thrifty: cmd.Runs == nil && cmd.Duration == 0,
		NoFaults: cmd.NoFaults, Soak: cmd.soak(), Workers: cmp.Or(cmd.Jobs, runtime.GOMAXPROCS(0)),
	}
	inTime := ctx
	if cmd.Duration > 0 {
		var stop context.CancelFunc
		inTime, stop = context.WithTimeout(ctx, cmd.Duration)
		defer stop()
		// The last part is for the runs under way to end, and for what they found to be looked into.
		wrapUp, stopWrapUp := context.WithTimeout(ctx, cmd.Duration-min(cmd.Duration/10, 10*time.Second))
		defer stopWrapUp()
		options.Runs, options.WrapUp = hunt.MaxRuns, wrapUp.Done()
	}
	if cmd.Runs != nil {
		options.Runs = *cmd.Runs
	}
	progress := showHuntProgress(c.err, cmd.Duration)
	defer progress.stop()
	options.OnProgress = progress.update
	result, err := hunt.Run(inTime, p, options)
	if err == nil {
		result.Hunt.Interrupted = ctx.Err() != nil || result.Hunt.Runs == 0
	}
	return result, err
}

// save writes the replays. The report is good even if that failed.
func (cmd *huntCommand) save(result *hunt.Result, p *project.Project) (r *report.Report, unsaved error) {
	r = &report.Report{
		Hunt: &result.Hunt, Frames: result.Frames, ObjectsCreated: result.Objects,
		Interrupted: result.Hunt.Interrupted, Suspects: result.Suspects, Unreached: result.Unreached,
	}
	for _, catch := range result.Catches {
		f, story := catch.Finding, catch.Replay.Story()
		f.Allowed = f.Allowed || f.ListedIn(p.Config.Report.Allow)
		f.Replay = &report.Replay{Steps: catch.Replay.Words(), Story: story, NeedsFault: catch.Replay.NeedsFault(), Fault: catch.Fault()}
		name := filepath.Join(cmd.Out, fmt.Sprintf("%s-%s.replay", f.Kind, f.Fingerprint))
		err := os.MkdirAll(cmd.Out, 0o755)
		if err == nil {
			err = writeWhole(name, func(w io.Writer) error {
				return catch.Replay.Write(w, fmt.Sprintf("%s at %s:%d: %s", f.Kind, f.Site.File, f.Site.Line, story))
			})
		}
		if err == nil {
			f.Replay.File, f.Replay.Command = filepath.ToSlash(name), cmd.commandFor(name)
		} else {
			unsaved = fmt.Errorf("a replay was not saved: %w", err)
		}
		if f.Kind.IsWarning() {
			r.Warnings = append(r.Warnings, f)
		} else {
			r.Findings = append(r.Findings, f)
		}
	}
	return r, unsaved
}

func (cmd *huntCommand) commandFor(replay string) string {
	command := "sandbox check "
	if cmd.Path != "." {
		command += shellWord(filepath.ToSlash(cmd.Path)) + " "
	}
	return command + "--replay " + shellWord(filepath.ToSlash(replay))
}
