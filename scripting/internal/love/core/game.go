// Package core is what the bindings of LÖVE's modules share: the running game, its objects, its queue
// of events and its clock.
package core

import (
	"io/fs"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
	"sandbox/scripting/internal/object"
)

// A Game is one start of a LÖVE game. Each module's Open adds its functions to it.
type Game struct {
	*modules.Loader
	// Love is the global love.
	Love *vm.Table
	// Held has what LÖVE itself holds, such as the current font. Reports show its names in paths.
	Held Holder
	// Files is what love.filesystem reads: the saves, the game's own files and whatever is mounted.
	Files fs.FS
	// NewFileData returns a FileData that takes the bytes over.
	NewFileData func(name string, bytes []byte) vm.Value
	// RequirePath lists where require looks, as in "?.lua;?/init.lua".
	RequirePath string
	// Realm has the globals of the script that is running: the game's, or a thread's.
	Realm  *modules.Realm
	Events Events
	Clock  Clock
	Hooks  Hooks
	// Catalog lists every function and method, for the manual.
	Catalog []Entry
	// Unfocused is set while the window does not have the keyboard.
	Unfocused bool
	// Thread is the coroutine of the love.thread that is running, or nil.
	Thread *vm.Coroutine
	// Identity is the name that the game has given to its folder of saves.
	Identity string

	classes  Classes
	madeFrom map[string][]lifetime.Weak[actors.Entity]
}

// Classes has the engine's class for each of LÖVE's types. They outlast a restart, as every class does.
type Classes map[string]*object.Class

// Hooks let a module take part in the game's loop. Each list is called in the order of its entries.
type Hooks struct {
	// BeforeFrame runs at the start of a frame, and AfterFrame when the game has presented it or has
	// failed. Both also run around the loading of the game, which is before the first frame.
	BeforeFrame, AfterFrame []func()
	// Resized runs when the game sets the mode of its window.
	Resized []func()
	// Recovering runs when a game goes on after an error, which may have come in the middle of anything.
	Recovering []func()
	// Stopped runs when the game quits or is about to start again.
	Stopped []func()
	// Present ends the frame. The binding of love.graphics.present returns its result.
	Present func(*vm.Call) int
}

// Run calls each of a list of hooks.
func Run(hooks []func()) {
	for _, hook := range hooks {
		hook()
	}
}

// NewGame returns a game with no modules. The host holds what LÖVE does, and must be in play.
func NewGame(loader *modules.Loader, host *actors.Subsystem, classes Classes) *Game {
	g := &Game{
		Loader: loader, Love: loader.M.NewTable(0, 48), RequirePath: "?.lua;?/init.lua", Identity: "game",
		classes: classes, madeFrom: map[string][]lifetime.Weak[actors.Entity]{},
	}
	g.Held = Holder{m: loader.M, table: object.InstanceFor(host).Table}
	g.Held.KeepValue("love", g.Love.Value())
	g.Events = Events{queue: g.Held.Table("events"), m: loader.M}
	return g
}

// NewList returns a new Lua list of values.
func (g *Game) NewList(values ...vm.Value) vm.Value {
	list := g.M.NewTable(len(values), 0)
	for i, v := range values {
		g.M.SetInt(list, i+1, v)
	}
	return list.Value()
}

// Reserve counts bytes that are about to be filled against the limits on memory and on instructions.
func (g *Game) Reserve(bytes int) {
	const bytesPerStep = 128
	g.M.Charge(bytes)
	g.M.Spend(bytes / bytesPerStep)
}

// NewString returns bytes as a Lua string, within the limits on strings, memory and instructions.
func (g *Game) NewString(bytes []byte) vm.Value {
	g.M.CheckString(len(bytes))
	g.Reserve(len(bytes))
	return vm.String(string(bytes))
}
