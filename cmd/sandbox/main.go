// Sandbox is a small game engine that finds the line of Lua which keeps a dead object alive.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
)

// The exit statuses.
const (
	exitClean       = 0
	exitFindings    = 1
	exitCouldNotRun = 2
)

// errFailed is what a command returns once it has reported findings or failed specs.
var errFailed = errors.New("the run failed")

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play  runCommand   `cmd:"" name:"run" help:"Play in a window, and report on exit. This is the default."`
	Check checkCommand `cmd:"" help:"Run without a window and report lifetime bugs."`
	Test  testCommand  `cmd:"" help:"Run *_spec.lua files, and check each spec for lifetime bugs."`
	Hunt  huntCommand  `cmd:"" help:"Search for lifetime bugs, and write a short replay for each."`
	New   newCommand   `cmd:"" help:"Write a small working project."`
}

// A console is where a command writes.
type console struct {
	out, err io.Writer
}

func main() {
	spareSmallHeaps()
	os.Exit(run(os.Args[1:], console{os.Stdout, os.Stderr}))
}

func run(args []string, c console) int {
	if len(args) == 0 {
		args = []string{"run"} // as kong's default command, it would take a mistyped one for its path
	}
	exited := false
	parser := kong.Must(&commandLine{},
		kong.Name("sandbox"),
		kong.Description("A small game engine that finds the line of Lua which keeps a dead object alive."),
		kong.Vars{"version": "sandbox " + stampedVersion()},
		kong.Writers(c.out, c.err),
		kong.Exit(func(int) { exited = true }), // after --help or --version
	)
	command, err := parser.Parse(args)
	if exited {
		return exitClean
	}
	if err != nil {
		err = fmt.Errorf("%w; see sandbox --help", err)
	} else {
		err = command.Run(c)
	}
	switch {
	case err == nil:
		return exitClean
	case errors.Is(err, errFailed):
		return exitFindings
	}
	c.printError(err)
	return exitCouldNotRun
}
