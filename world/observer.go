package world

import "sandbox/lifetime"

// An Observer follows a run without changing it. Any of its functions may be nil.
type Observer struct {
	// Frame is called as each frame ends.
	Frame func()
	// Travel is called when a travel has ended the old world, before the new one begins play.
	Travel func()
	// Ending is called once, when play is over and before the frames that wait out the grace.
	Ending func()
}

// Observe adds an observer for the rest of the run.
func (g *Game) Observe(o Observer) { g.observers = append(g.observers, o) }

func (g *Game) notify(pick func(Observer) func()) {
	for _, o := range g.observers {
		if call := pick(o); call != nil {
			call()
		}
	}
}

// Scripts is what the audit and a second run ask of a game's scripting language.
type Scripts interface {
	// Instructions counts what scripts have run so far, and Callbacks the engine's calls into them.
	Instructions() int64
	Callbacks() int64
	// Unbilled estimates what their calls of the engine have cost beyond that, in instructions.
	Unbilled() int64
	// InDriver reports whether the running code is a driver's own, and not a function that it called.
	InDriver() bool
	// IsRunning reports whether any script is running.
	IsRunning() bool
	// Travel opens a level as a script last did, and reports whether it could.
	Travel(level string) bool
	// KeepRoutes holds, for good and with no blame, all that Travel needs to go where it can go now.
	KeepRoutes()
	// ObserveStores reports each store or removal of a reference. Either node may be nil.
	ObserveStores(func(old, stored lifetime.Node, site *lifetime.Site))
	// HitLimit reports whether a callback has hit a limit.
	HitLimit() bool
	// ReadClock reports whether a script has read the wall clock. After StopClock it reads game time.
	ReadClock() bool
	StopClock()
}

// SetScripts must be called before any script runs.
func (g *Game) SetScripts(scripts Scripts) { g.scripts = scripts }

// Scripts returns what SetScripts was given, or nil.
func (g *Game) Scripts() Scripts { return g.scripts }

// FrameWork estimates what a frame costs besides its scripts and collections, in instructions.
func (g *Game) FrameWork() int {
	const frame, widget = 100, 60
	work := frame + widget*g.Viewport.Len()
	for w := range g.worlds.All() {
		work += w.scene.FrameWork()
	}
	return work
}

// PlayOn says that the game will be stepped past its end, so scripts must not be able to stop it.
func (g *Game) PlayOn() { g.playsOn = true }

// PlaysOn reports whether PlayOn has been called.
func (g *Game) PlaysOn() bool { return g.playsOn }

// Stop is Quit for a game whose scripts will do nothing in any further frame.
func (g *Game) Stop() { g.quitRequested, g.stopped = true, true }

// IsStopped reports whether Stop has been called.
func (g *Game) IsStopped() bool { return g.stopped }
