// Package world runs a game: its worlds and levels, travel, the frame, and the collections and checks
// that go with them. It connects the services for assets, input and sound to the game's objects.
// The window, the headless check and the specs all drive a [Game] through the same [Game.Step].
package world

import (
	"math"

	"sandbox/actors"
	"sandbox/internal/audio"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	public "sandbox/lifetime/audit"
	"sandbox/lifetime/report"
)

// Config is a game's settings.
type Config struct {
	TickRate int
	GC       GCConfig
	// Grace is the seconds for which a doomed object may be held.
	Grace float64
	// Patience is the seconds within which a hold must end by itself to be only a slow-release.
	Patience float64
	// Allow lists the fingerprints that do not fail the run.
	Allow      []string
	MaxObjects int
	// Width and Height are the size of the screen; 0 gives the default.
	Width, Height int
}

// A Host is the scripting language that a game runs under.
type Host struct {
	Heap                  *lifetime.Heap
	GameClass, WorldClass *actors.Class
	// Here returns the line of script that is running, or nil.
	Here func() *lifetime.Site
	// Excerpt fills in the source text of a location.
	Excerpt func(*report.Location)
	// MaxDepth limits the generations of objects that end_play may make as things end.
	MaxDepth int
}

// Game is the root of everything in play.
type Game struct {
	actors.Object
	Stage      *actors.Stage
	Auditor    *public.Auditor
	Subsystems actors.Subsystems
	Viewport   actors.Viewport
	Input      Input
	Assets     Assets
	Screen     Screen

	worldClass *actors.Class
	worlds     actors.List[*World]
	main       *World
	phase      phase
	changes    changes
	collector  collector
	timeline   timeline
	observers  []Observer
	scripts    Scripts
	due        actors.Due
	// grace is in frames.
	grace int

	quitRequested, halted bool
	// playsOn is set in a second run that is to go on for longer, and stopped once scripts cannot.
	playsOn, stopped bool
}

// NewGame returns a game with no world.
func NewGame(config Config, host Host) (*Game, error) {
	g := &Game{worldClass: host.WorldClass, grace: framesIn(config.Grace, config.TickRate)}
	g.Stage = &actors.Stage{
		Heap: host.Heap, TickRate: config.TickRate, MaxObjects: config.MaxObjects, MaxDepth: host.MaxDepth,
		Here: host.Here, OnIdle: g.settle, Audio: audio.NewMixer(config.TickRate),
	}
	g.Stage.Audio.Output = func() audio.Output { return audio.OutputOf(g.Screen.Speaker) }
	g.Auditor = public.New(host.Heap, audit.Options{Grace: g.grace, Allow: config.Allow, Excerpt: host.Excerpt})
	g.configureChecks(config)
	g.Screen.Resize(config.Width, config.Height)
	if err := g.Stage.Prepare(g, host.GameClass); err != nil {
		return nil, err
	}
	g.SetName("game")
	g.Stage.Admit(g, nil)
	host.Heap.AddRoot(g)
	g.Assets.start(g)
	g.Input.start(g)
	return g, nil
}

// framesIn returns the number of frames that must start for that much time to pass.
func framesIn(seconds float64, tickRate int) int {
	const roundingError = 1e-6
	return int(min(math.Ceil(float64(seconds*float64(tickRate))-roundingError), math.MaxInt32))
}

// World returns the main world, or nil.
func (g *Game) World() *World { return g.main }

// Worlds returns the worlds in play: the main one first, then the others in the order made.
func (g *Game) Worlds() []*World {
	worlds := make([]*World, 0, g.worlds.Len())
	if g.main != nil && g.main.IsLive() {
		worlds = append(worlds, g.main)
	}
	for w := range g.worlds.All() {
		if w != g.main {
			worlds = append(worlds, w)
		}
	}
	return worlds
}

// Time returns the seconds of game time that have passed.
func (g *Game) Time() float64 { return float64(g.Stage.Frame) / float64(g.Stage.TickRate) }

// Quit asks whoever drives the game to end the run after this frame.
func (g *Game) Quit() { g.quitRequested = true }

// QuitRequested reports whether Quit has been called.
func (g *Game) QuitRequested() bool { return g.quitRequested }

// Report returns what the run has found so far.
func (g *Game) Report() *report.Report {
	r := g.Audit().Report()
	r.Frames, r.Timeline = g.Stage.Frame, g.timeline.all(g.sample())
	return r
}

// Trace lists the game's worlds, subsystems and widgets too.
func (g *Game) Trace(t *lifetime.Tracer) {
	t.Hold(&g.Subsystems, lifetime.PartSlot)
	t.Hold(&g.Viewport, lifetime.PartSlot)
	t.Hold(&g.worlds, lifetime.PartSlot)
	t.Hold(&g.Input.events, lifetime.PartSlot)
	g.Object.Trace(t)
	for i, w := range g.changes.destinations() {
		if w != nil {
			t.Hold(w, i)
		}
	}
}

// Describe describes a world that is about to come into play too.
func (g *Game) Describe(slot int) lifetime.Reference {
	if slot >= 0 {
		return g.changes.destinations()[slot].Membership()
	}
	return g.Object.Describe(slot)
}
