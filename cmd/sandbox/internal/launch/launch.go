// Package launch turns a project into a running engine, in the same way for every command.
package launch

import (
	"io"

	"sandbox/cmd/sandbox/internal/project"
	"sandbox/scripting"
	"sandbox/world"
)

// Options returns the engine's options for a project whose scripts print to output.
func Options(p *project.Project, output io.Writer) scripting.Options {
	config, limits := p.Config, p.Config.Limits
	options := scripting.Options{
		Game: world.Config{
			TickRate: config.Game.TickRate, Grace: config.Report.Grace, Patience: config.Report.Patience, Allow: config.Report.Allow, MaxObjects: limits.Objects,
			Width: config.Window.Width, Height: config.Window.Height,
			GC: world.GCConfig{
				Interval: config.GC.Interval, EveryFrame: config.GC.EveryFrame,
				EliminateGarbage: config.GC.EliminateGarbage, Slice: config.GC.Slice,
			},
		},
		Seed: config.Game.Seed, Date: config.Game.Date, Saves: p.Saved, Verify: config.GC.Verify, Output: output,
		Limits: scripting.Limits{
			Instructions: limits.Instructions, DriverInstructions: limits.DriverInstructions,
			Memory: limits.Memory, StringSize: limits.StringSize, AssetSize: limits.AssetSize,
			CallDepth: limits.CallDepth, CoroutineDepth: limits.CoroutineDepth, EventDepth: limits.EventDepth,
			SourceSize: limits.SourceSize, SourceNesting: limits.SourceNesting, ImageSize: limits.ImageSize,
			SaveSize: limits.SaveSize,
		},
	}
	for _, mod := range p.Mods {
		options.Mods = append(options.Mods, scripting.Mod{
			Name: mod.Name, Dir: mod.Dir, Files: mod.Files, Depends: mod.Depends, Settings: mod.Settings, Love: mod.Love,
		})
	}
	return options
}

// Load runs a project's mods, or its single script, in a new engine.
func Load(p *project.Project, engine *scripting.Engine) error {
	if p.Script == "" {
		return engine.LoadMods()
	}
	return engine.RunDriver(p.Files, p.Script)
}
