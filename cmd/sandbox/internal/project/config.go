package project

import (
	"math"

	"sandbox/internal/saves"
)

// Config is the content of config.toml, but for the mods' settings.
type Config struct {
	Game   Game
	GC     GC
	Report Report
	Hunt   Hunt
	Window Window
	Saves  Saves
	Limits Limits
}

// Game is the [game] table.
type Game struct {
	// Mods names the mods that load, dependencies included, in load order.
	Mods     []string
	TickRate int
	Seed     int64
	// RandomSeed is set by seed = "random". Seed is then 1, unless a window draws a fresh one.
	RandomSeed bool
	// Date is what os.time gives in frame 0. With 0 it follows the seed.
	Date int64
}

// GC is the [gc] table.
type GC struct {
	Interval         float64 // seconds of game time
	EveryFrame       bool
	EliminateGarbage bool
	Slice            int
	Verify           bool
}

// Report is the [report] table.
type Report struct {
	Grace, Patience float64 // seconds of game time
	Allow           []string
}

// Hunt is the [hunt] table.
type Hunt struct {
	SkipKeys []string
	// Destroy and Spare name the classes of actor that the hunt may, and may not, destroy.
	Destroy, Spare []string
}

// Window is the [window] table.
type Window struct {
	Width, Height  int
	Title          string
	VSync, Overlay bool
	// PixelScale, unless it is 0, has the game drawn on whole pixels and the window open so many times as large.
	PixelScale int
}

// Saves is the [saves] table.
type Saves struct {
	// Folder names the game's folder among the user's data. If it is empty, the project's name does.
	Folder string
}

// Limits is the [limits] table. Sizes are in bytes, but for ImageSize, which is pixels a side.
type Limits struct {
	Instructions, DriverInstructions      int64
	Memory, StringSize, AssetSize         int64
	CallDepth, CoroutineDepth, EventDepth int
	SourceSize, SourceNesting             int
	Objects, ImageSize                    int
	SaveSize                              int64
}

// DefaultConfig is the configuration of a project that sets nothing.
func DefaultConfig() Config {
	return Config{
		Game:   Game{Mods: []string{}, TickRate: 60, Seed: 1},
		GC:     GC{Interval: 1, EliminateGarbage: true, Slice: 20_000},
		Report: Report{Grace: 5, Patience: 60, Allow: []string{}},
		Hunt:   Hunt{SkipKeys: []string{}, Destroy: []string{}, Spare: []string{}},
		Window: Window{Width: 960, Height: 540, Title: "Sandbox", VSync: true, Overlay: true},
		Limits: Limits{
			Instructions: 50_000_000, DriverInstructions: 200_000_000,
			Memory: 1 << 30, StringSize: 64 << 20, AssetSize: 256 << 20,
			CallDepth: 7000, CoroutineDepth: 200, EventDepth: 200,
			SourceSize: 4 << 20, SourceNesting: 200,
			Objects: 2_000_000, ImageSize: 8192, SaveSize: saves.DefaultLimit,
		},
	}
}

const modListKey = "game.mods"

// fields binds every key of config.toml to its place in c.
func (c *Config) fields() []field {
	const (
		maxWindow = 16_384
		maxDepth  = 100_000
		lastDate  = 253_402_300_799 // the end of the year 9999
	)
	return []field{
		listField(modListKey, &c.Game.Mods),
		wholeField("game.tick_rate", &c.Game.TickRate, 1, 10_000),
		c.Game.seedField(),
		wholeField("game.date", &c.Game.Date, 0, lastDate),
		secondsField("gc.interval", &c.GC.Interval),
		boolField("gc.every_frame", &c.GC.EveryFrame),
		boolField("gc.eliminate_garbage", &c.GC.EliminateGarbage),
		wholeField("gc.slice", &c.GC.Slice, 0, math.MaxInt32),
		boolField("gc.verify", &c.GC.Verify),
		secondsField("report.grace", &c.Report.Grace),
		secondsField("report.patience", &c.Report.Patience),
		listField("report.allow", &c.Report.Allow),
		listField("hunt.skip_keys", &c.Hunt.SkipKeys),
		listField("hunt.destroy", &c.Hunt.Destroy),
		listField("hunt.spare", &c.Hunt.Spare),
		wholeField("window.width", &c.Window.Width, 1, maxWindow),
		wholeField("window.height", &c.Window.Height, 1, maxWindow),
		wholeField("window.pixel_scale", &c.Window.PixelScale, 0, 64),
		stringField("window.title", &c.Window.Title),
		boolField("window.vsync", &c.Window.VSync),
		boolField("window.overlay", &c.Window.Overlay),
		c.Saves.folderField(),
		wholeField("limits.instructions", &c.Limits.Instructions, 1, math.MaxInt64),
		wholeField("limits.driver_instructions", &c.Limits.DriverInstructions, 1, math.MaxInt64),
		wholeField("limits.memory", &c.Limits.Memory, 1, math.MaxInt64),
		wholeField("limits.string_size", &c.Limits.StringSize, 1, math.MaxInt64),
		wholeField("limits.call_depth", &c.Limits.CallDepth, 1, 1_000_000),
		wholeField("limits.coroutine_depth", &c.Limits.CoroutineDepth, 1, maxDepth),
		wholeField("limits.event_depth", &c.Limits.EventDepth, 1, maxDepth),
		wholeField("limits.source_size", &c.Limits.SourceSize, 1, math.MaxInt32),
		wholeField("limits.source_nesting", &c.Limits.SourceNesting, 1, maxDepth),
		wholeField("limits.objects", &c.Limits.Objects, 1, math.MaxInt32),
		wholeField("limits.image_size", &c.Limits.ImageSize, 1, 65_536),
		wholeField("limits.asset_size", &c.Limits.AssetSize, 1, math.MaxInt64),
		wholeField("limits.save_size", &c.Limits.SaveSize, 1, math.MaxInt64),
	}
}

func (g *Game) seedField() field {
	const random = "random"
	f := wholeField("game.seed", &g.Seed, math.MinInt64, math.MaxInt64)
	setNumber := f.set
	f.want += ` or "random"`
	f.set = func(v value) bool {
		text, _ := v.(string)
		if g.RandomSeed = text == random; g.RandomSeed {
			v = int64(1)
		}
		return setNumber(v)
	}
	f.get = func() value {
		if g.RandomSeed {
			return random
		}
		return g.Seed
	}
	return f
}

func (s *Saves) folderField() field {
	return bind("saves.folder", kindString, `a folder's name, such as "my-game"`, &s.Folder, func(v value) (string, bool) {
		name, ok := v.(string)
		return name, ok && (name == "" || saves.CheckName(name) == nil)
	})
}
