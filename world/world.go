package world

import (
	"errors"
	"fmt"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
)

// A World is a set of levels that share a clock.
type World struct {
	actors.Object
	Subsystems actors.Subsystems

	game   *Game
	scene  *actors.Scene
	first  *Level
	levels actors.List[*Level]
	id     audit.WorldID
	// inPlay is false until travel has switched to the world.
	inPlay bool
	// drawing is set while the world is being drawn.
	drawing bool
}

// A Level is a set of actors that are loaded and unloaded together. Its outer is its world.
type Level struct {
	actors.Object
	world   *World
	spawned *actors.LevelActors
}

// ErrNotInPlay is the error for filling a world to which travel has not yet switched.
var ErrNotInPlay = errors.New("this world is not in play yet, since travel waits for the end of the frame, " +
	"of loading, or of the destroy or teardown under way; do this in its level's begin_play")

// newWorld prepares a world for a prepared first level.
func (g *Game) newWorld(first *Level) (*World, error) {
	w := &World{game: g, scene: actors.NewScene(g.Stage), first: first}
	if err := g.Stage.Prepare(w, g.worldClass); err != nil {
		return nil, err
	}
	w.SetName(first.Name())
	return w, nil
}

// admit puts the world and its first level in the object table.
func (w *World) admit() {
	// A create listener may collect before the level is there to be traced.
	first := w.first
	w.first = nil
	w.game.Stage.Heap.Pin(first.Script().Fields())
	w.game.Stage.Admit(w, nil)
	w.game.Stage.Heap.Unpin()
	w.first = first
	w.admitLevel(first)
}

func (w *World) admitLevel(l *Level) {
	l.world, l.spawned = w, w.scene.NewLevelActors(l)
	w.levels.Add(w.game.Stage.Heap, l)
	w.game.Stage.Admit(l, w)
}

// enterPlay lists the world among the game's.
func (w *World) enterPlay() {
	g := w.game
	w.inPlay = true
	// The report keeps every world's name to the end of the run, where no limit counts it.
	w.id = g.Audit().BeginWorld(fmt.Sprintf("%.200s", w.Name()), g.Stage.Frame)
	g.worlds.Add(g.Stage.Heap, w)
}

// begin starts the play of a world that has entered it.
func (w *World) begin() {
	w.game.Stage.Heap.Pin(w)
	defer w.game.Stage.Heap.Unpin()
	if w.IsLive() {
		w.game.Emit("world_begin", w)
	}
	w.first.BeginPlay()
}

// CreateWorld starts a second world, with a prepared level, beside the main one.
func (g *Game) CreateWorld(first *Level) (*World, error) {
	w, err := g.newWorld(first)
	if err != nil {
		return nil, err
	}
	g.Stage.Enter()
	w.enterPlay()
	w.admit()
	g.Stage.Exit()
	w.begin()
	return w, nil
}

// Scene returns what the world's actors share.
func (w *World) Scene() *actors.Scene { return w.scene }

// Level returns the world's first level.
func (w *World) Level() *Level { return w.first }

// Levels returns the loaded levels, in the order loaded.
func (w *World) Levels() []*Level {
	levels := make([]*Level, 0, w.levels.Len())
	for l := range w.levels.All() {
		levels = append(levels, l)
	}
	return levels
}

// CheckInPlay returns [ErrNotInPlay] if travel has not yet switched to the world.
func (w *World) CheckInPlay() error {
	if !w.inPlay {
		return ErrNotInPlay
	}
	return nil
}

// LoadLevel streams a prepared level into a live world that is in play.
func (w *World) LoadLevel(l *Level) {
	stage := w.game.Stage
	stage.Heap.Pin(l)
	defer stage.Heap.Unpin()
	stage.Enter()
	w.admitLevel(l)
	stage.Exit()
	if l.BeginPlay(); l.IsLive() {
		w.game.Emit("level_loaded", l)
	}
}

// Leave takes the world out of the game.
func (w *World) Leave() { w.game.worlds.Remove(w.game.Stage.Heap, w) }

// Trace lists the world's levels and subsystems too. A dead world still has its first level.
func (w *World) Trace(t *lifetime.Tracer) {
	w.Object.Trace(t)
	if w.first != nil && !w.WasCollected() {
		t.Hold(w.first, 0)
	}
	t.Hold(&w.levels, lifetime.PartSlot)
	t.Hold(&w.Subsystems, lifetime.PartSlot)
}

// Describe describes the first level too.
func (w *World) Describe(slot int) lifetime.Reference {
	if slot == 0 {
		return w.first.Membership()
	}
	return w.Object.Describe(slot)
}

// World returns the level's world.
func (l *Level) World() *World { return l.world }

// Actors returns the level's live actors in spawn order, as a new list.
func (l *Level) Actors() []*actors.Actor { return l.spawned.Actors() }

// Spawn puts a prepared actor in a live level of a world that is in play.
func (l *Level) Spawn(a *actors.Actor) {
	g := l.world.game
	g.Stage.Heap.Pin(a)
	defer g.Stage.Heap.Unpin()
	l.spawned.Spawn(a)
	if g.HasListeners("actor_spawned") && a.IsLive() {
		g.Emit("actor_spawned", a)
	}
}

// SpawnAt is Spawn for an actor that a file describes, which reports then give as its origin.
func (l *Level) SpawnAt(a *actors.Actor, site *lifetime.Site) {
	stage := l.world.game.Stage
	here := stage.Here
	// The actor's admission is the first to ask, and what its script does next has lines of its own.
	stage.Here = func() *lifetime.Site {
		stage.Here = here
		return site
	}
	l.Spawn(a)
}

// Leave takes the level out of its world.
func (l *Level) Leave() {
	l.world.levels.Remove(l.world.game.Stage.Heap, l)
	l.spawned.Close()
}

// Trace lists the level's live actors too.
func (l *Level) Trace(t *lifetime.Tracer) {
	l.Object.Trace(t)
	t.Hold(l.spawned, lifetime.PartSlot)
}
