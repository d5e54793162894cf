package main

import (
	"io"
	"os"

	"sandbox/lifetime/report"
	"sandbox/lifetime/snapshot"
	"sandbox/scripting"
)

// snapshotFolderFlag is for every command that runs scripts.
type snapshotFolderFlag struct {
	Snapshots string `placeholder:"DIR" help:"Let gc.snapshot(name) write into this folder."`
}

// snapshotFlags are for a command that runs one game.
type snapshotFlags struct {
	Snapshot outputFile `placeholder:"FILE" help:"Write the heap as a .heapsnapshot before the final teardown."`
	snapshotFolderFlag
}

// end ends the run, and takes the snapshot on the way. The report is good even if that failed.
func (f snapshotFlags) end(engine *scripting.Engine) (*report.Report, error) {
	if f.Snapshot == "" {
		return engine.End(), nil
	}
	game := engine.Game()
	game.WaitOutGrace()
	var err error
	name, graph := string(f.Snapshot), game.Stage.Heap.Graph()
	if info, statError := os.Lstat(name); statError == nil && !info.Mode().IsRegular() {
		err = writeWhole(name, func(w io.Writer) error { return snapshot.Write(w, graph) })
	} else {
		err = snapshot.Save(name, graph)
	}
	game.Shutdown()
	return game.Report(), err
}
