package main

import (
	"context"
	"errors"
	"fmt"

	"sandbox/cmd/sandbox/internal/specs"
)

type testCommand struct {
	Paths []string `arg:"" optional:"" name:"path" default:"." sep:"none" help:"Spec files, or folders to search for them."`
	specs.Selection
	Shuffle bool `help:"Run the specs in an order that the seed decides."`
	Watch   bool `help:"Run again whenever a script, setting or asset changes."`
	settingFlags
	reportFlags
	snapshotFolderFlag
}

func (cmd *testCommand) Run(c console) error {
	if !cmd.Watch {
		return cmd.runOnce(c)
	}
	return specs.Watch(context.Background(), cmd.Paths, func() {
		if err := cmd.runOnce(c); err != nil && !errors.Is(err, errFailed) {
			c.printError(err)
		}
		_, _ = fmt.Fprint(c.err, "watching for changes; press Ctrl+C to stop\n\n") // only a courtesy
	})
}

func (cmd *testCommand) runOnce(c console) error {
	result, err := specs.Run(specs.Options{
		Paths: cmd.Paths, Settings: cmd.settings(), Selection: cmd.Selection,
		Shuffle: cmd.Shuffle, Strict: cmd.Strict, Snapshots: cmd.Snapshots,
	})
	if err != nil {
		return err
	}
	if err := cmd.write(c, &result.Suite, result.Root); err != nil {
		return err
	}
	if result.Broken != nil {
		return result.Broken
	}
	return failIf(result.Suite.Failed())
}
