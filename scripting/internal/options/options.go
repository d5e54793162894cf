// Package options has what one run of an engine is given. Package scripting exports its types.
package options

import (
	"io"
	"io/fs"

	"sandbox/internal/audit"
	"sandbox/internal/saves"
	"sandbox/scripting/internal/source"
	"sandbox/world"
)

// Options are everything that one run depends on.
type Options struct {
	Game world.Config
	// Seed seeds math.random.
	Seed int64
	// Date is what os.time gives in frame 0. With 0 it follows the seed.
	Date   int64
	Limits Limits
	// Verify compares each sliced collection with a full one, and reports a difference.
	Verify bool
	// Mods are in load order.
	Mods []Mod
	// Output receives what scripts print.
	Output io.Writer
	// Snapshots is the folder that gc.snapshot writes into. If it is empty, none is written.
	Snapshots string
	// Saves is what the game has saved when the run starts. The run changes only its own copy, unless
	// its store is told to persist.
	Saves saves.Snapshot
	// Reloadable has the engine keep what [Engine.Reload] needs.
	Reloadable bool
	// Trace, if not nil, has findings given their callers and histories, which slows the run.
	Trace *audit.TracePlan
	// ProposeFixes has each finding list the edits that may mend it.
	ProposeFixes bool
	// Cache, if not nil, saves compiling a file again. Many engines may share it.
	Cache *source.Cache
	// Pulse, if not nil, is called often while a script runs or steps the game, so that a host can
	// stop one that is stuck. It may read the report. It must change nothing, and need not return.
	Pulse func()
}

// IsLove reports whether the game is written for LÖVE.
func (o *Options) IsLove() bool { return len(o.Mods) == 1 && o.Mods[0].Love }

// Limits bound what scripts may use. Sizes are in bytes, but for ImageSize, which is pixels a side.
type Limits struct {
	Instructions, DriverInstructions      int64
	Memory, StringSize, AssetSize         int64
	CallDepth, CoroutineDepth, EventDepth int
	SourceSize, SourceNesting             int
	ImageSize                             int
	// SaveSize is for all of the saves together. Zero stands for the default.
	SaveSize int64
}

// A Mod is a folder of scripts and assets, with an init.lua.
type Mod struct {
	Name string
	// Dir goes before the names of its files in messages.
	Dir   string
	Files fs.FS
	// Depends names the mods whose modules it may require.
	Depends []string
	// Settings holds values of the types bool, int64, float64, string, []any and map[string]any.
	Settings map[string]any
	// Love marks a game written for LÖVE, which has a main.lua and is the only mod.
	Love bool
}
