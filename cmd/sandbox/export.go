package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"sandbox/cmd/internal/dist"
	"sandbox/cmd/sandbox/internal/export"
	"sandbox/lifetime/report"
)

type exportCommand struct {
	Path    string   `arg:"" optional:"" default:"." help:"A project's folder, a mod's folder or a LÖVE game."`
	Targets []string `name:"target" placeholder:"SYSTEM" help:"Export for linux, windows, darwin or web; this system by default. Add /amd64 or /arm64 to choose the processor. Repeatable."`
	Out     string   `default:"dist" placeholder:"DIR" help:"Put the game's folder and its zip here; dist by default."`
	Debug   bool     `help:"Keep the overlay, the inspector and the console, for playtesters."`
	Icon    string   `placeholder:"FILE" help:"A PNG or JPEG file for the icon, in place of the project's icon.png."`
	Runtime string   `placeholder:"PATH" help:"The release archive for the target, or a folder that has it."`
	Seed    *int64   `placeholder:"N" help:"Start every run from this seed, and not from a fresh one."`
	Set     []string `placeholder:"KEY=VALUE" sep:"none" help:"Override a setting of config.toml in the exported game. Repeatable."`
}

func (cmd *exportCommand) Run(ctx context.Context, c console) error {
	targets, err := export.ParseTargets(cmd.Targets)
	if err != nil {
		return err
	}
	tell := func(text string) {
		for line := range strings.SplitSeq(text, "\n") {
			_, _ = io.WriteString(c.err, report.Printable(line)+"\n") // the export goes on even if this is lost
		}
	}
	// A game that sets no seed here gets a fresh one, whatever it is tested with.
	sets := settingFlags{Seed: cmd.Seed, Set: append([]string{`game.seed="random"`}, cmd.Set...)}.settings()
	game, err := export.Read(ctx, export.Options{Path: cmd.Path, Sets: sets, Icon: cmd.Icon, Debug: cmd.Debug, Tell: tell})
	if err != nil {
		return err
	}
	self, _ := os.Executable() // without it, the runtime must come from elsewhere
	runtimes := export.Runtimes{Given: cmd.Runtime, Self: self, SelfPlays: hasWindow, Tell: tell}
	for _, target := range targets {
		if err := cmd.write(ctx, c, game, runtimes, target); err != nil {
			return err
		}
	}
	return nil
}

func (cmd *exportCommand) write(ctx context.Context, c console, game *export.Game, runtimes export.Runtimes, target dist.Target) error {
	runtime, err := runtimes.Find(ctx, game.RuntimeFor(target))
	if err != nil {
		return err
	}
	written, err := game.Write(cmd.Out, target, runtime)
	if err != nil {
		return err
	}
	next := "Send the zip. It is played by unpacking it and starting " + written.Start + "."
	if target == dist.Web() {
		next = "Upload the zip to itch.io, or the folder to any web server. To try it here:\n" +
			"  python3 -m http.server --bind 127.0.0.1 --directory " + report.Printable(shellWord(written.Folder))
	}
	_, err = fmt.Fprintf(c.out, "Wrote %s and %[1]s.zip (%.1f MB).\n%s\n", report.Printable(written.Folder), float64(written.ZipSize)/1e6, next)
	return err
}
