// Package scripting runs a game's Lua: it binds the engine's API, loads mods and drivers, and turns
// their errors into findings. It is a facade: the work is done in the packages under internal.
package scripting

import (
	"io/fs"

	"sandbox/internal/saves"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/console"
	"sandbox/scripting/internal/engine"
	"sandbox/world"
)

// An Engine is one game with its Lua state. It belongs to one goroutine; many can run side by side.
type Engine struct {
	inner   *engine.Engine
	console *console.Console
}

// New returns an engine in which no script has run.
func New(options Options) (*Engine, error) {
	inner, err := engine.New(options)
	if err != nil {
		return nil, err
	}
	return &Engine{inner, console.New(inner.Loader)}, nil
}

// Game returns the game, to step it, feed it input and read its report.
func (e *Engine) Game() *world.Game { return e.inner.Game }

// Saves returns the run's saves, to make them last or to learn what it has read.
func (e *Engine) Saves() *saves.Store { return e.inner.Saves }

// LoadMods runs each mod's init.lua, and then the travel that they asked for. Its error is an *Error.
func (e *Engine) LoadMods() error { return e.inner.LoadMods() }

// RunDriver runs a script that may step the game, in globals of its own. It can require the other
// files and every mod. Its error is an *Error.
func (e *Engine) RunDriver(files fs.FS, name string) error { return e.inner.RunDriver(files, name) }

// OnError has fn called with each error of a callback, as it happens.
func (e *Engine) OnError(fn func(*Error)) { e.inner.OnError = fn }

// End ends the run, with its last frames, its teardown and its last check, and returns the report.
func (e *Engine) End() *report.Report { return e.inner.End() }

// Destinations names the levels to which [Engine.Travel] can go now, the latest opened last.
func (e *Engine) Destinations() []string { return e.inner.Routes.Destinations() }

// Travel opens a level as a script last did, with the same fields and kept actors. It reports
// whether that is one of the [Engine.Destinations].
func (e *Engine) Travel(level string) bool { return e.inner.Routes.Travel(level) }
