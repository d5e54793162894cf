package main

import (
	"context"
	"errors"
	"io"
	"strings"

	"sandbox/cmd/sandbox/internal/fix"
	"sandbox/cmd/sandbox/internal/launch"
	"sandbox/cmd/sandbox/internal/project"
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/cmd/sandbox/internal/specs"
	"sandbox/internal/saves"
	"sandbox/lifetime/report"
	"sandbox/scripting"
)

type fixCommand struct {
	checkCommand
	Write  bool `help:"Apply the edits, as well as printing them."`
	Rename bool `help:"Also correct misspelt names, which changes how the game plays."`
}

func (cmd *fixCommand) Run(ctx context.Context, c console) error {
	options, err := cmd.prepare(ctx, c)
	if err != nil {
		return err
	}
	var result *fix.Result
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		result, err = fix.Run(ctx, options)
	}()
	select {
	case <-finished:
	case <-ctx.Done(): // no run has anything to save, so none is waited for
	}
	if ctx.Err() != nil {
		return errors.New("interrupted before the edits were proved, so nothing was written")
	}
	if err := errors.Join(err, cmd.writeProfile()); err != nil {
		return err
	}
	var unwritten error
	if cmd.Write {
		unwritten = result.Write()
	}
	if err := errors.Join(cmd.show(c, result, cmd.Write && unwritten == nil), unwritten); err != nil {
		return err
	}
	return verdictOf(result.Left() > 0, false)
}

func (cmd *fixCommand) prepare(ctx context.Context, c console) (options fix.Options, err error) {
	deck, err := cmd.tape(c)
	if err != nil {
		return options, err
	}
	p, err := cmd.loadFor(deck.Play, cmd.projectFlags)
	if err != nil {
		return options, err
	}
	if cmd.about(p); cmd.Write && !p.OnDisk {
		return options, errors.New(cmd.Path + " is an archive, which --write cannot edit; unpack it, or leave out --write")
	}
	// The runs start from the saves, and leave them as they are.
	if _, err := cmd.readSaves(p, deck.Play); err != nil {
		return options, err
	}
	deck.Soak = cmd.soak()
	options = fix.Options{
		Project: p, Deck: deck, Strict: cmd.Strict, Rename: cmd.Rename, Start: cmd.startProfile, End: cmd.end,
		Engine: func(p *project.Project) scripting.Options {
			engine := launch.Options(p, io.Discard)
			engine.Snapshots = cmd.Snapshots
			return engine
		},
		Play: func(p *project.Project, engine *scripting.Engine, tape *replay.Tape) error {
			return cmd.playFrames(p, engine, tape, launch.NewBrake(ctx))
		},
	}
	if p.OnDisk && p.Script == "" {
		options.Specs = &specs.Options{Paths: []string{cmd.Path}, Settings: cmd.settings(), Saves: saves.Folder(cmd.Saves)}
	}
	return options, nil
}

// show prints the patch, which is this command's text format. Any other format is the check's report, with the fixes in it.
func (cmd *fixCommand) show(c console, result *fix.Result, written bool) error {
	if cmd.Format != report.Text && !cmd.hasFile() {
		return cmd.write(c, result.Report)
	}
	patch := result.Patch(cmd.shownRoot(), written)
	var doc document = result.Report
	if cmd.Format == report.Text {
		doc = plainText(patch)
	}
	unsaved := cmd.saveOnce(doc)
	if obeysEscapes(c.out) {
		patch = forTerminal(patch)
	}
	_, err := io.WriteString(c.out, patch)
	return errors.Join(unsaved, err)
}

// plainText is a document that is the same in every format.
type plainText string

func (t plainText) Write(w io.Writer, _ report.Format, _ report.Options) error {
	_, err := io.WriteString(w, string(t))
	return err
}

// forTerminal keeps the source in a patch from steering a terminal.
func forTerminal(patch string) string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\t", "    ").Replace(patch), "\n")
	for i, line := range lines {
		lines[i] = report.Printable(line)
	}
	return strings.Join(lines, "\n")
}
