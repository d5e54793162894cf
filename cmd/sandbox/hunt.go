package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"sandbox/cmd/sandbox/internal/hunt"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/lifetime/report"
)

type huntCommand struct {
	Path     string        `arg:"" optional:"" default:"." help:"A project's folder, a mod's folder or one Lua file."`
	Runs     *int          `placeholder:"N" help:"Make this many runs: by default 1000, or as many as fit in --duration."`
	Duration time.Duration `placeholder:"TIME" help:"Start no more runs after this long, such as 10m."`
	Seed     int64         `default:"1" placeholder:"S" help:"Choose the runs. Hunts with different seeds make different ones."`
	Out      string        `default:"replays" placeholder:"DIR" help:"Write the replays into this folder (default: replays)."`
	NoFaults bool          `help:"Use input alone: inject no destroy, unload, travel, collection or slow load."`
	Jobs     int           `placeholder:"N" help:"Make this many runs at a time: by default, one for each core."`
	Set      []string      `placeholder:"KEY=VALUE" sep:"none" help:"Override a setting of config.toml, such as mod.killcam.leaky=true. Repeatable."`
	reportFlags
	savesFlag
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
	defer runtime.KeepAlive(make([]byte, 64<<20))
	options := cmd.options()
	bar := newHuntBar(c.err, options.Runs, cmd.Duration)
	options.OnProgress = bar.show
	result, err := hunt.Run(ctx, p, options)
	bar.clear()
	if err != nil {
		return err
	}
	r, unsaved := cmd.save(result, p)
	if err := errors.Join(cmd.write(c, r), unsaved); err != nil {
		return err
	}
	// Ctrl-C is a usual way to end a hunt, so that counts against it only if no run was made.
	return verdictOf(r.Failed(cmd.Strict), r.Hunt.Runs == 0)
}

func (cmd *huntCommand) options() hunt.Options {
	const usualRuns = 1000
	options := hunt.Options{Seed: cmd.Seed, Runs: usualRuns, NoFaults: cmd.NoFaults, Workers: cmd.Jobs}
	if cmd.Jobs == 0 {
		options.Workers = runtime.GOMAXPROCS(0)
	}
	if cmd.Duration > 0 {
		enough := make(chan struct{})
		time.AfterFunc(cmd.Duration, func() { close(enough) })
		options.Runs, options.Enough = hunt.MaxRuns, enough
	}
	if cmd.Runs != nil {
		options.Runs = *cmd.Runs
	}
	return options
}

// save writes the replays. The report is good even if that failed.
func (cmd *huntCommand) save(result *hunt.Result, p *project.Project) (r *report.Report, unsaved error) {
	r = &report.Report{Hunt: &result.Hunt, Frames: result.Frames, ObjectsCreated: result.Objects, Interrupted: result.Hunt.Interrupted}
	for _, catch := range result.Catches {
		f, story := catch.Finding, catch.Replay.Story()
		f.Allowed = slices.Contains(p.Config.Report.Allow, f.Fingerprint)
		f.Replay = &report.Replay{Steps: catch.Replay.Words(), Story: story, NeedsFault: catch.Replay.NeedsFault()}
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
	words := []string{"sandbox", "check", cmd.Path, "--replay", replay}
	if cmd.Path == "." {
		words = slices.Delete(words, 2, 3)
	}
	plain := regexp.MustCompile(`^[\pL\pN_./:-]+$`)
	for i, word := range words {
		if words[i] = filepath.ToSlash(word); !plain.MatchString(words[i]) {
			words[i] = "'" + strings.ReplaceAll(words[i], "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
