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
	"os/signal"
	"path/filepath"
	"syscall"

	"sandbox/cmd/sandbox/internal/playtest"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/window"
	"sandbox/lifetime/report"
)

type runCommand struct {
	projectFlags
	reportFlags
	snapshotFlags
	profileFlag
	replayFlag
	Record     outputFile `placeholder:"FILE" xor:"replay" help:"Save the run as a replay."`
	Frames     *uint      `placeholder:"N" help:"Close the window after this many frames."`
	Screenshot outputFile `placeholder:"FILE" help:"Save the window's last picture as a PNG file."`
}

func (cmd *runCommand) Run(c console) error {
	deck, err := cmd.tape(c)
	if err != nil {
		return err
	}
	if deck.Record = cmd.Record != ""; deck.Record {
		if err := checkFolderOf(string(cmd.Record)); err != nil {
			return err
		}
	}
	if err := window.CheckDisplay(); err != nil {
		return err
	}
	// The first Ctrl-C closes the window, with a report. A second ends the process.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)

	w := &window.Window{Frames: cmd.Frames}
	var picture image.Image
	if cmd.Screenshot != "" {
		w.Screenshot = func(last image.Image) { picture = last }
	}
	s, err := playtest.Start(playtest.Options{
		Load: func() (*project.Project, error) { return cmd.loadFor(deck.Play, cmd.projectFlags) },
		Tape: deck, Output: cmd.scriptOutput(c), Canvas: &w.Canvas, Speaker: &w.Speaker,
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
	r, err := s.End(cmd.end)
	cmd.started = s.Profile
	err = errors.Join(playErr, err, cmd.write(c, r, s.Project.Root), cmd.writeProfile())
	if deck.Record {
		err = errors.Join(err, writeWhole(string(cmd.Record), func(file io.Writer) error { return s.Tape.Recorded.Write(file) }))
	}
	if picture != nil {
		err = errors.Join(err, writeWhole(string(cmd.Screenshot), func(file io.Writer) error { return png.Encode(file, picture) }))
	}
	if err != nil {
		return err
	}
	return failIf(r.Failed(cmd.Strict))
}

// showEarlier prints what a run found before it was restarted, out of the way of the last run's report.
func (cmd *runCommand) showEarlier(c console, r *report.Report, root string) {
	if len(r.Findings)+len(r.Warnings) > 0 {
		_, _ = io.WriteString(c.err, "Before the restart:\n\n") // the game goes on even if this is lost
		_ = reportFlags{Format: report.Text, Strict: cmd.Strict}.write(console{c.err, c.err}, r, root)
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
