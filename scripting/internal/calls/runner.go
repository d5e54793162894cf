// Package calls is the one way from Go into a script. It runs callbacks and drivers under the
// limits, and turns their errors into findings.
package calls

import (
	"cmp"
	"time"

	"sandbox/actors"
	"sandbox/internal/saves"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/stdlib"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/options"
	"sandbox/scripting/internal/source"
	"sandbox/world"
)

// A Runner calls the scripts of one game.
type Runner struct {
	Options options.Options
	Heap    *lifetime.Heap
	M       *vm.Machine
	Stdlib  *stdlib.Library
	// Game is nil until the classes that it needs exist.
	Game *world.Game
	// Globals has the engine's globals, which every mod gets a copy of.
	Globals  *vm.Table
	Compiler source.Compiler
	Sources  source.Texts
	Saves    *saves.Store
	// ModuleNames lists the engine's modules, for hints.
	ModuleNames []string

	// Depth counts the callbacks that are running inside each other.
	Depth int
	// Owner is the object whose callback is running, or nil.
	Owner actors.Entity
	// Driving is set while a driver runs, and Typing while a line of the console does.
	Driving, Typing bool
	// OnError, if not nil, is given each error of a callback.
	OnError func(*Error)

	// kept has the values that only Go refers to.
	kept      *vm.Table
	strikes   strikes
	crowding  crowding
	clock     wallClock
	callbacks int64
	// unbilled is what [Runner.Unbilled] returns.
	unbilled   int64
	churns     map[churnKey]*churn
	knownHints map[hintKey]string
	// paidWork is the collector's total work when a script last paid for a collection.
	paidWork int
	// lastFault is the message of the last error that was a finding already, and faultFrame its frame.
	lastFault  string
	faultFrame int
}

// NewRunner starts a Lua machine on a new heap.
func NewRunner(options options.Options) *Runner {
	limits := options.Limits
	r := &Runner{Options: options, Heap: lifetime.NewHeap(), Sources: source.Texts{}, Saves: saves.New(options.Saves, limits.SaveSize)}
	r.Compiler = source.Compiler{
		Cache:  cmp.Or(options.Cache, &source.Cache{}),
		Limits: compile.Limits{SourceSize: limits.SourceSize, Nesting: limits.SourceNesting},
	}
	r.M = vm.New(r.Heap, vm.Limits{
		Instructions: limits.Instructions, DriverInstructions: limits.DriverInstructions,
		Memory: limits.Memory, StringSize: limits.StringSize,
		CallDepth: limits.CallDepth, CoroutineDepth: limits.CoroutineDepth,
		SourceSize: limits.SourceSize, SourceNesting: limits.SourceNesting,
	})
	r.M.Pulse = r.Options.Pulse
	r.clock.start = time.Now()
	r.Stdlib = stdlib.New(r.M, stdlib.Options{
		Output: options.Output, Seed: options.Seed,
		Clock:   r.readClock,
		Time:    func() float64 { return r.StartTime() + r.Game.Time() },
		Collect: r.Collect,
	})
	r.Globals, r.kept = r.M.NewTable(0, 32), r.M.NewTable(32, 0)
	r.Keep(r.Globals.Value())
	return r
}

// StartTime returns what os.time gives in frame 0.
func (r *Runner) StartTime() float64 {
	return cmp.Or(float64(r.Options.Date), startTime(r.Options.Seed))
}

// startTime is what os.time gives in frame 0 without a date. It follows the seed, so that the habitual
// math.randomseed(os.time()) does too. Seed 1 gives the start of the year 2000.
func startTime(seed int64) float64 {
	const year2000, span = 946684800, 999_999_937 // a prime, so that no two ranges of a hunt coincide
	return float64(year2000 + uint64(seed-1)%span)
}

// Keep holds a value for as long as the engine lasts.
func (r *Runner) Keep(v vm.Value) { r.M.SetByEngine(r.kept, vm.Number(float64(r.kept.Len()+1)), v) }

// AddRoots tells the collector of the kept values and of the machine's roots and stacks.
func (r *Runner) AddRoots() {
	r.Heap.AddRoot(r.kept.Node())
	r.Heap.AddRoot(r.M.Roots())
	r.Heap.AddStack(r.M.Stacks())
	r.watchCrowding()
}
