package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"sandbox/cmd/sandbox/internal/specs"
	"sandbox/internal/saves"
	"sandbox/lifetime/report"
)

type testCommand struct {
	Paths []string `arg:"" optional:"" name:"path" sep:"none" help:"Spec files, or folders to search for them: by default, this one."`
	specs.Selection
	Shuffle bool `help:"Run the specs in an order that the seed decides."`
	Watch   bool `help:"Run again whenever a script, setting or asset changes."`
	settingFlags
	reportFlags
	snapshotFolderFlag
	savesFlag
}

func (cmd *testCommand) Run(ctx context.Context, c console) error {
	if !cmd.Watch {
		return cmd.runOnce(ctx, c)
	}
	return specs.Watch(ctx, cmd.Paths, cmd.isOwnOutput, func() {
		cmd.saved = false
		c.finish(cmd, cmd.runOnce(ctx, c))
		_, _ = fmt.Fprint(c.err, "watching for changes; press Ctrl+C to stop\n\n") // only a courtesy
	})
}

func (cmd *testCommand) isOwnOutput(file string) bool { return isSameFile(file, string(cmd.Output)) }

func (cmd *testCommand) runOnce(ctx context.Context, c console) error {
	result, err := specs.Run(ctx, specs.Options{
		Paths: cmd.Paths, Settings: cmd.settings(), Selection: cmd.Selection,
		Shuffle: cmd.Shuffle, Strict: cmd.Strict, Snapshots: cmd.Snapshots, Saves: saves.Folder(cmd.Saves),
	})
	if err != nil {
		return err
	}
	cmd.root = result.Root
	err = cmd.write(c, &result.Suite)
	cmd.root = "" // a spec's error names its file as the spec does
	if err := errors.Join(err, result.Broken); err != nil {
		return err
	}
	return verdictOf(result.Suite.Failed(), result.Suite.Interrupted)
}

func (cmd *testCommand) target() string { return cmp.Or(cmp.Or(cmd.Paths...), ".") }

func (cmd *testCommand) saveFailure(cause error, target string) error {
	f := cmd.findingOf(cause, target)
	return cmd.saveOnce(&report.Suite{Interrupted: true, Specs: []report.Spec{{
		Name: "the specs could not run", Site: f.Site, Status: report.Failed,
		Failures: []report.Failure{{Message: f.Message, Site: f.Site, Traceback: f.Traceback}},
	}}})
}
