package main

import (
	"fmt"
	"path/filepath"

	"sandbox/cmd/sandbox/internal/scaffold"
	"sandbox/lifetime/report"
)

type newCommand struct {
	Dir     string `arg:"" help:"The project's folder. It may exist, but no file in it is ever overwritten."`
	Example string `enum:"chase,platformer,arena,none" default:"chase" help:"The game to start from: chase is small, platformer has Tiled maps, menus and saves, arena is the full example, and none writes only the editor's files."`
}

func (cmd *newCommand) Run(c console) error {
	files, err := scaffold.Project(cmd.Example)
	if err != nil {
		return err
	}
	if err := scaffold.Write(cmd.Dir, files); err != nil {
		return err
	}
	folder := report.Printable(cmd.Dir)
	if filepath.Clean(cmd.Dir) == "." {
		folder = "this folder"
	}
	_, err = fmt.Fprintf(c.out, "Wrote %d files to %s.\n\n%sAn editor with the Lua language server completes the API there.\n",
		len(files), folder, cmd.nextSteps())
	return err
}

func (cmd *newCommand) nextSteps() string {
	if cmd.Example == "none" {
		return ""
	}
	steps := `  sandbox run      # play; saving a script reloads it
  sandbox check    # look for lifetime bugs, without a window
  sandbox test     # run the specs

`
	if filepath.Clean(cmd.Dir) == "." {
		return steps
	}
	return "  cd " + report.Printable(shellWord(cmd.Dir)) + "\n" + steps
}
