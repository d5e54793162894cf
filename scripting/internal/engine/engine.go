// Package engine puts the runtime, the loader and the bindings together.
package engine

import (
	"fmt"

	"sandbox/internal/audit"
	"sandbox/internal/lean"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/advice"
	"sandbox/scripting/internal/api"
	"sandbox/scripting/internal/love"
	"sandbox/scripting/internal/mistakes"
	"sandbox/scripting/internal/modules"
	"sandbox/scripting/internal/object"
	"sandbox/scripting/internal/options"
	"sandbox/scripting/internal/witness"
)

// An Engine is one game with its Lua state.
type Engine struct {
	*modules.Loader
	Routes *api.Routes
	// Love is nil unless the game is written for LÖVE.
	Love *love.Player
}

// New returns an engine in which no script has run.
func New(options options.Options) (*Engine, error) {
	rt, err := object.NewRuntime(options)
	if err != nil {
		return nil, err
	}
	e := &Engine{Loader: modules.NewLoader(rt)}
	if options.Verify {
		e.Heap.Verify = e.reportMissed
	}
	bound := api.Define(e.Loader)
	api.DefineOwnership(rt)
	e.Routes = bound.Routes
	e.startBlame()
	if options.IsLove() {
		e.Love = love.NewPlayer(e.Loader, options.Mods[0].Files)
	} else {
		for i := range options.Mods {
			e.NewRealm(&options.Mods[i])
		}
	}
	// The mods' roots come first, so that of two paths of one length a report shows the script's.
	for _, root := range bound.Roots {
		e.Heap.AddRoot(root)
	}
	e.AddRoots()
	return e, nil
}

// startBlame gives the audit its adviser and, in a traced run, its witness.
func (e *Engine) startBlame() {
	if lean.Build { // which shows no findings
		return
	}
	adviser := advice.New(e.Runtime)
	e.Game.Audit().SetAdviser(adviser)
	if plan := e.Options.Trace; plan != nil {
		w := witness.New(e.M, e.Game.Stage, plan)
		e.M.Observe(w)
		e.Game.Audit().SetWitness(w)
		adviser.CleanupOf = w.CleanupOf
	}
	if !e.Options.IsLove() {
		mistakes.Of(e.Runtime).Start(e.Runtime)
	}
}

// LoadMods runs the mods, or boots the LÖVE game.
func (e *Engine) LoadMods() error {
	if e.Love != nil {
		return e.Love.Start()
	}
	return e.Loader.LoadMods()
}

// Reload runs a changed file again. A LÖVE game that an error had stopped then goes on.
func (e *Engine) Reload(file string) error {
	err := e.Loader.Reload(file)
	if err == nil && e.Love != nil {
		e.Love.Reloaded()
	}
	return err
}

func (e *Engine) reportMissed(missed lifetime.Node) {
	identity := missed.Identify()
	e.Game.Audit().Record(audit.Fault{
		Kind: report.ScriptError, Site: identity.Site, Frame: e.Game.Stage.Frame, Class: "Game", Name: "gc.verify",
		Message: fmt.Sprintf("a sliced collection missed a reachable %s (gc.verify)", audit.Label(identity)),
		Help:    "This is a fault in Sandbox, not in the script. Set gc.slice = 0 to avoid it.",
	})
}

// End ends the run, with its last frames, its teardown and its last check, and returns the report.
func (e *Engine) End() *report.Report {
	e.Game.WaitOutGrace()
	e.Game.Shutdown()
	return e.Game.Report()
}
