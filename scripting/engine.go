// Package scripting runs a game's Lua: it binds the engine's API, loads mods and drivers, and turns
// their errors into findings. A binding checks its arguments and calls the engine; the rules live
// in packages world, actors and lifetime.
package scripting

import (
	"fmt"
	"time"

	"sandbox/lifetime"
	"sandbox/lifetime/audit"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/stdlib"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// An Engine is one game with its Lua state. It belongs to one goroutine; many can run side by side.
type Engine struct {
	options Options
	heap    *lifetime.Heap
	m       *vm.Machine
	game    *world.Game
	stdlib  *stdlib.Library

	// api has the engine's globals, which every realm gets a copy of.
	api *vm.Table
	// kept has the values that only Go refers to.
	kept   *vm.Table
	realms []*realm
	// sources gives the lines of each file that has been loaded.
	sources map[string]func() []string

	classes   classes
	calls     calls
	types     userTypes
	listeners listeners
	routes    routes
	topLevels topLevels
	console   console
	graphics  graphics
	parts     parts
	assets    assets
	// sharedFrom finds the block of a shared table, until its value is freed.
	sharedFrom map[vm.Value]lifetime.SharedFrom[vm.Value]
}

// New returns an engine in which no script has run.
func New(options Options) (*Engine, error) {
	if options.Cache == nil {
		options.Cache = &Cache{}
	}
	e := &Engine{options: options, heap: lifetime.NewHeap(), sources: map[string]func() []string{}}
	e.startMachine()
	e.defineClasses()
	game, err := world.NewGame(options.Game, world.Host{
		Heap: e.heap, GameClass: &e.classes.game.Class, WorldClass: &e.classes.world.Class,
		Here: e.m.Here, Excerpt: e.excerpt, MaxDepth: options.Limits.EventDepth,
	})
	if err != nil {
		return nil, err
	}
	e.game = game
	e.heap.OnCreate, e.heap.OnDelete = e.created, e.deleted
	if options.Verify {
		e.heap.Verify = e.reportMissed
	}
	e.defineAPI()
	for i := range options.Mods {
		e.newRealm(&options.Mods[i])
	}
	e.heap.AddRoot(&e.listeners)
	e.heap.AddRoot(&e.routes)
	e.heap.AddRoot(e.kept.Node())
	e.heap.AddRoot(e.m.Roots())
	e.heap.AddStack(e.m.Stacks())
	return e, nil
}

// startTime is what os.time gives in frame 0. It follows the seed, so that the habitual
// math.randomseed(os.time()) does too. Seed 1 gives the start of the year 2000.
func startTime(seed int64) float64 {
	const year2000, span = 946684800, 999_999_937 // a prime, so that no two ranges of a hunt coincide
	return float64(year2000 + uint64(seed-1)%span)
}

func (e *Engine) startMachine() {
	limits := e.options.Limits
	e.m = vm.New(e.heap, vm.Limits{
		Instructions: limits.Instructions, DriverInstructions: limits.DriverInstructions,
		Memory: limits.Memory, StringSize: limits.StringSize,
		CallDepth: limits.CallDepth, CoroutineDepth: limits.CoroutineDepth,
		SourceSize: limits.SourceSize, SourceNesting: limits.SourceNesting,
	})
	start := time.Now()
	e.stdlib = stdlib.New(e.m, stdlib.Options{
		Output: e.options.Output, Seed: e.options.Seed,
		Clock:   func() float64 { return time.Since(start).Seconds() },
		Time:    func() float64 { return startTime(e.options.Seed) + e.game.Time() },
		Collect: e.collect,
	})
	e.api, e.kept = e.m.NewTable(0, 32), e.m.NewTable(32, 0)
	e.keep(e.api.Value())
}

// keep holds a value for as long as the engine lasts.
func (e *Engine) keep(v vm.Value) { e.m.Poke(e.kept, vm.Number(e.kept.Len()+1), v) }

func (e *Engine) defineAPI() {
	e.m.Poke(e.api, vm.String("game"), valueOf(e.game))
	e.defineObjects()
	e.defineActors()
	e.defineWorlds()
	e.defineTies()
	e.defineRefs()
	e.definePointers()
	e.defineCollector()
	e.defineInput()
	e.defineAssets()
	e.defineGraphics()
	e.defineComponents()
}

func (e *Engine) reportMissed(missed lifetime.Node) {
	identity := missed.Identify()
	e.game.Auditor.Record(audit.Fault{
		Kind: report.ScriptError, Site: identity.Site, Frame: e.game.Stage.Frame, Class: "Game", Name: "gc.verify",
		Message: fmt.Sprintf("a sliced collection missed a reachable %s (gc.verify)", audit.Label(identity)),
		Help:    "This is a fault in Sandbox, not in the script. Set gc.slice = 0 to avoid it.",
	})
}

// Game returns the game, to step it, feed it input and read its report.
func (e *Engine) Game() *world.Game { return e.game }

// End ends the run, with its last frames, its teardown and its last check, and returns the report.
func (e *Engine) End() *report.Report {
	e.game.WaitOutGrace()
	e.game.Shutdown()
	return e.game.Report()
}
