package object

import (
	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// classes has the engine's own classes, and what all classes share.
type classes struct {
	Object, Actor, Component, Level, Widget, Subsystem, World, Game *Class

	// revision grows when a class that has objects changes a callback, metamethod or property.
	revision int
	// inEveryState has the methods that work on a sealed object.
	inEveryState               map[string]bool
	doNothing, index, tostring vm.Value
}

func (rt *Runtime) defineClasses() {
	cs := &rt.Classes
	cs.revision, cs.inEveryState = 1, map[string]bool{}
	cs.doNothing = rt.keptFunction("callback", func(*vm.Call) int { return 0 })
	rt.M.ReserveNames(specialNames()...)
	cs.index = rt.keptFunction("__index", rt.luaIndex)
	cs.tostring = rt.keptFunction("__tostring", rt.luaToString)

	cs.Object = rt.DefineClass("Object", actors.KindObject, nil)
	cs.Actor = rt.DefineClass("Actor", actors.KindActor, cs.Object)
	cs.Component = rt.DefineClass("Component", actors.KindComponent, cs.Object)
	cs.Level = rt.DefineClass("Level", actors.KindLevel, cs.Object)
	cs.Widget = rt.DefineClass("Widget", actors.KindWidget, cs.Object)
	cs.Subsystem = rt.DefineClass("Subsystem", actors.KindSubsystem, cs.Object)
	cs.World = rt.DefineClass("World", actors.KindWorld, cs.Object)
	cs.Game = rt.DefineClass("Game", actors.KindGame, cs.Object)

	rt.defineCallbacks(cs.Object, actors.Init, actors.BeginDestroy, actors.FinishDestroy)
	for _, c := range []*Class{cs.Actor, cs.Component, cs.Level, cs.Widget, cs.Subsystem} {
		rt.defineCallbacks(c, actors.BeginPlay, actors.Tick, actors.Draw, actors.EndPlay)
	}
}

func (rt *Runtime) keptFunction(name string, call func(*vm.Call) int) vm.Value {
	f := rt.M.NewFunction(name, call).Value()
	rt.Keep(f)
	return f
}

// DefineClass adds a class that is a global.
func (rt *Runtime) DefineClass(name string, kind actors.Kind, super *Class) *Class {
	c := rt.NewEngineClass(name, kind, super)
	rt.M.SetByEngine(rt.Globals, vm.String(name), c.Table.Value())
	return c
}

func (rt *Runtime) defineCallbacks(c *Class, callbacks ...actors.Callback) {
	for _, callback := range callbacks {
		rt.M.SetByEngine(c.Table, vm.String(callback.String()), rt.Classes.doNothing)
	}
}

// NewEngineClass makes a class of the engine's that is no global, as a sandbox.NAME module gives.
func (rt *Runtime) NewEngineClass(name string, kind actors.Kind, super *Class) *Class {
	c := rt.NewClass(name, kind, super)
	c.Site = nil // not the line of the script that first required it
	rt.Keep(c.Table.Value())
	return c
}
