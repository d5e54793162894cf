//go:build !headless

package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"time"

	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/playtest"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/cmd/sandbox/internal/window"
	"sandbox/internal/saves"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

type runCommand struct {
	projectFlags
	reportFlags
	snapshotFlags
	profileFlag
	replayFlag
	savesFlag
	soakFlag
	Record     outputFile `placeholder:"FILE" xor:"replay" writes:"a replay" help:"Save the run as a replay."`
	Frames     *uint      `placeholder:"N" help:"Close the window after this many frames."`
	Screenshot outputFile `placeholder:"FILE" writes:"an image" help:"Save the window's last picture as a PNG file."`
}

func (cmd *runCommand) Run(ctx context.Context, c console) error {
	deck, err := cmd.tape(c)
	if err != nil {
		return err
	}
	if deck.Record = cmd.Record != ""; deck.Record {
		if err := checkFolderOf(string(cmd.Record)); err != nil {
			return err
		}
	}
	deck.Live, deck.Soak = true, cmd.soak()
	if err := window.CheckDisplay(); err != nil {
		return err
	}
	w := &window.Window{Frames: cmd.Frames}
	var picture image.Image
	if cmd.Screenshot != "" {
		w.Screenshot = func(last image.Image) { picture = last }
	}
	s, err := playtest.Start(playtest.Options{
		Load: func() (*project.Project, error) {
			p, err := cmd.loadFor(deck.Play, cmd.projectFlags)
			if err == nil {
				cmd.root = p.Root
			}
			return p, err
		},
		Prepare: func(p *project.Project) (saves.Backing, error) { return cmd.prepare(c, p, deck.Play) },
		Pulse:   cmd.leaveIfStuck(ctx, c),
		Tape:    deck, Output: cmd.scriptOutput(c), Canvas: &w.Canvas, Speaker: &w.Speaker,
		Streaming: cmd.Frames == nil && deck.Play == nil, Snapshots: cmd.Snapshots, Profiled: cmd.Profile != "",
		OnReloadError: c.printError, OnRestart: func(r *report.Report, root string) { cmd.showEarlier(c, r, root) },
	})
	if err != nil {
		return err
	}
	playErr := w.Play(ctx, s)
	if errors.Is(playErr, window.ErrNoDisplay) {
		return playErr
	}
	interrupted := ctx.Err() != nil
	r, err := s.End(func(engine *scripting.Engine) (*report.Report, error) {
		_, err := cmd.end(engine)
		progress, clearProgress := showSecondRun(c.err)
		defer clearProgress()
		return s.Settle(ctx, progress), err
	})
	r.Interrupted = r.Interrupted || interrupted
	err = errors.Join(playErr, err, cmd.write(c, r), cmd.saveRecords(s.Run))
	if picture != nil {
		err = errors.Join(err, writeWhole(string(cmd.Screenshot), func(file io.Writer) error { return png.Encode(file, picture) }))
	}
	if err != nil {
		return err
	}
	// Ctrl-C is a usual way to close the window, unless the run was to have a set length.
	return verdictOf(r.Failed(cmd.Strict), interrupted && (cmd.Frames != nil || deck.Play != nil))
}

// prepare gives a project what only a game that is played has: a fresh seed, and the player's saves.
func (cmd *runCommand) prepare(c console, p *project.Project, played *replay.Replay) (saves.Backing, error) {
	if game := &p.Config.Game; launch.DrawSeed(p, time.Now()) {
		// The game goes on even if this is lost.
		_, _ = fmt.Fprintf(c.err, "seed %d; repeat it with --seed %[1]d --set game.date=%d\n", game.Seed, game.Date)
	}
	if played != nil || cmd.Saves != "" {
		return cmd.readSaves(p, played)
	}
	folder, err := launch.UserSaves(p)
	if err == nil {
		err = launch.ReadSaves(p, folder)
	}
	if err != nil { // a game that never saves must still start
		_, _ = fmt.Fprintf(c.err, "warning: saves will not last beyond this run: %s\n", report.Printable(err.Error()))
		p.Saved = nil
		return nil, nil
	}
	return folder, nil
}

// saveRecords writes the profile and the replay of a run that has ended.
func (cmd *runCommand) saveRecords(run *playtest.Run) error {
	cmd.started = run.Profile
	err := cmd.writeProfile()
	if cmd.Record != "" {
		if run.Tape.Recorded != nil {
			run.Tape.Recorded.Saves = run.Engine.Saves().Seen()
		}
		err = errors.Join(err, writeWhole(string(cmd.Record), func(file io.Writer) error { return run.Tape.Recorded.Write(file) }))
	}
	return err
}

// showEarlier prints what a run found before it was restarted, out of the way of the last run's report.
func (cmd *runCommand) showEarlier(c console, r *report.Report, root string) {
	if len(r.Findings)+len(r.Warnings) > 0 {
		_, _ = io.WriteString(c.err, "Before the restart:\n\n") // the game goes on even if this is lost
		_ = (&reportFlags{Format: report.Text, Strict: cmd.Strict, root: root}).write(console{c.err, c.err}, r)
	}
}

// checkFolderOf finds a mistyped name before a run is played, and not when it is to be saved.
func checkFolderOf(file string) error {
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		return fmt.Errorf("%s cannot be written: it is a folder", file)
	}
	if info, err := os.Stat(filepath.Dir(file)); err != nil || !info.IsDir() {
		return fmt.Errorf("%s cannot be written: there is no folder %s", file, filepath.Dir(file))
	}
	return nil
}
