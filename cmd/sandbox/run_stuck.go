//go:build !headless

package main

import (
	"context"
	"os"
	"sync/atomic"
	"time"

	"sandbox/cmd/sandbox/internal/playtest"
)

// leaveIfStuck returns a pulse for the window's runs. An interrupted window closes after its frame.
// If a script keeps that from happening, the pulse writes the report so far and ends the process,
// since the window holds the main goroutine and cannot be left any other way.
func (cmd *runCommand) leaveIfStuck(ctx context.Context, c console) func(*playtest.Run) {
	const patience = 2 * time.Second
	var overdue atomic.Bool
	context.AfterFunc(ctx, func() { time.AfterFunc(patience, func() { overdue.Store(true) }) })
	return func(run *playtest.Run) {
		if !overdue.Load() {
			return
		}
		if cmd.Record != "" && run.Tape.Recorded == nil {
			run.Tape.End()
		}
		os.Exit(c.finish(cmd, cmd.conclude(c, soFar(run.Engine), cmd.saveRecords(run))))
	}
}
