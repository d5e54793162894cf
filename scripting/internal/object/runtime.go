// Package object has classes, objects and their fields as Lua sees them, and the helpers with which
// the bindings add to them.
package object

import (
	"reflect"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/calls"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/options"
	"sandbox/world"
)

// A Runtime is a game whose objects have a Lua side. Every binding is given one.
type Runtime struct {
	*calls.Runner
	Classes classes
	// Recorder is set while a file that may be reloaded runs its main chunk.
	Recorder Recorder
	// OnUnknownName, if set, is told of each function that a class or object is given, and of each
	// field of a built-in component that the engine does not read.
	OnUnknownName func(class *Class, name string, value vm.Value)
	// OnPropertyStore, if set, is told of each property that is given a value.
	OnPropertyStore func(name string)

	containers containers
	referrers  map[*Instance]*actors.Referrers
	// reserved has the engine methods of every class.
	reserved nameFilter

	// metatables has the metatable for each Go type of payload, and shared each value of [Shared].
	metatables map[reflect.Type]*vm.Table
	shared     map[reflect.Type]any
}

// A Recorder notes what a file's main chunk does, so that a reload can take its place and not add to it.
type Recorder interface {
	// Extend returns the class that super:extend(name) is to give.
	Extend(name string, super *Class) *Class
	// CallOnce stands in for a call of an engine method. From is the class or file that it is given.
	CallOnce(c *vm.Call, method string, from vm.Value, call func() int) int
	// Started is given the way to cancel a new timer, task, subscription or listener.
	Started(cancel func())
}

// NewRuntime makes the engine's base classes, and the game.
func NewRuntime(options options.Options) (*Runtime, error) {
	rt := &Runtime{
		Runner:     calls.NewRunner(options),
		referrers:  map[*Instance]*actors.Referrers{},
		metatables: map[reflect.Type]*vm.Table{}, shared: map[reflect.Type]any{},
	}
	rt.defineClasses()
	var err error
	rt.Game, err = world.NewGame(options.Game, world.Host{
		Heap: rt.Heap, GameClass: &rt.Classes.Game.Class, WorldClass: &rt.Classes.World.Class,
		Here: rt.M.Here, Excerpt: rt.Sources.Excerpt, MaxDepth: options.Limits.EventDepth,
	})
	if err != nil {
		return nil, err
	}
	rt.Heap.OnCreate = func(managed lifetime.Managed) { InstanceFor(managed.(actors.Entity)).adoptProperties() }
	rt.Heap.OnDelete = func(managed lifetime.Managed) { InstanceFor(managed.(actors.Entity)).delete() }
	rt.M.SetByEngine(rt.Globals, vm.String("game"), ValueOf(rt.Game))
	return rt, nil
}

// Shared returns the runtime's one T, which starts as zero. It is for state that several bindings
// use, when any of them may be the first to be required.
func Shared[T any](rt *Runtime) *T {
	value, ok := rt.shared[reflect.TypeFor[T]()].(*T)
	if !ok {
		value = new(T)
		rt.shared[reflect.TypeFor[T]()] = value
	}
	return value
}
