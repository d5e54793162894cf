// Package api binds the engine to Lua, with a file for each Lua table or class, and a package for
// each large subject. A binding checks its arguments and calls the engine, where the rules are.
package api

import (
	"maps"
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/api/assets"
	"sandbox/scripting/internal/api/components"
	"sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/api/pointers"
	"sandbox/scripting/internal/modules"
)

// Bound is what the bindings of one game keep.
type Bound struct {
	Routes *Routes
	// Roots must be added to the heap.
	Roots []lifetime.Node
}

// Define adds the engine's globals, methods and modules.
func Define(loader *modules.Loader) Bound {
	rt := loader.Runtime
	routes, gc := &Routes{rt: rt}, &gcAPI{Runtime: rt}
	rt.Game.SetScripts(scripts{rt.Runner, routes})
	(&classAPI{rt}).define()
	(&objectAPI{rt}).define()
	(&actorAPI{rt}).define()
	(&gameAPI{rt, routes}).define()
	(&worldAPI{rt}).define()
	(&timerAPI{Runtime: rt}).define()
	pointers.Define(rt)
	gc.define()
	(&inputAPI{rt}).define()
	assets.Define(loader)
	graphics.Define(rt)
	components.Define(rt)
	maps.Copy(loader.BuiltIns, builtIns())
	rt.ModuleNames = slices.Sorted(maps.Keys(loader.BuiltIns))
	return Bound{Routes: routes, Roots: []lifetime.Node{&gc.listeners, routes}}
}
