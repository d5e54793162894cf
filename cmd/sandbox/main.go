// Sandbox is a small game engine that finds the line of Lua which keeps a dead object alive.
package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play   runCommand    `cmd:"" name:"run" help:"Play in a window, and report on exit. This is the default."`
	Check  checkCommand  `cmd:"" help:"Run without a window and report lifetime bugs."`
	Test   testCommand   `cmd:"" help:"Run *_spec.lua files, and check each spec for lifetime bugs."`
	Fix    fixCommand    `cmd:"" help:"Edit the scripts to mend what check finds, and prove each edit by playing again."`
	Hunt   huntCommand   `cmd:"" help:"Search for lifetime bugs, and write a short replay for each."`
	New    newCommand    `cmd:"" help:"Write a small working project."`
	Export exportCommand `cmd:"" help:"Write the game as a program or a web page that needs no Sandbox."`
}

// A console is where a command writes.
type console struct {
	out, err io.Writer
}

func main() {
	spareSmallHeaps()
	ctx, c := interruptible()
	playIfExported(ctx)
	os.Exit(run(ctx, os.Args[1:], c))
}

func run(ctx context.Context, args []string, c console) int {
	if len(args) == 0 {
		args = []string{"run"} // as kong's default command, it would take a mistyped one for its path
	}
	exited := false
	parser := kong.Must(&commandLine{}, append(wholeNumberOptions(),
		kong.Name("sandbox"),
		kong.Description("A small game engine that finds the line of Lua which keeps a dead object alive."),
		kong.Vars{"version": "sandbox " + stampedVersion()},
		kong.Writers(c.out, c.err),
		kong.Exit(func(int) { exited = true }), // after --help or --version
		kong.BindTo(ctx, (*context.Context)(nil)),
	)...)
	command, err := parser.Parse(args)
	if exited {
		return exitClean
	}
	if err == nil {
		err = cmp.Or(expandPaths(command), refuseOverwrites(command))
	}
	if err != nil {
		return c.finish(nil, fmt.Errorf("%w; see sandbox --help", err))
	}
	chosen, _ := command.Selected().Target.Addr().Interface().(reporter)
	return c.finish(chosen, command.Run(c))
}
