package actors

import (
	"cmp"
	"slices"
)

// A Scene is what the actors of one world share.
type Scene struct {
	// Clock is the world's time.
	Clock Clock
	// System, if set, runs the behaviors of the scene's components.
	System System

	stage            *Stage
	levels           []*LevelActors
	closedLevels     int
	tickers, drawers callbackList

	movers       batch[*Mover]
	visuals      batch[*Visual]
	colliders    batch[*Collider]
	cameras      batch[*Camera]
	contacts     contacts
	drawOrder    []drawer
	anchorSlab   slab[anchor]
	moverSlab    slab[Mover]
	visualSlab   slab[Visual]
	colliderSlab slab[Collider]
}

// A sceneOwner is a world. The timers of the objects inside it run on its scene's clock.
type sceneOwner interface {
	Entity
	Scene() *Scene
}

// NewScene returns a scene with no actors.
func NewScene(stage *Stage) *Scene {
	return &Scene{
		stage:   stage,
		tickers: callbackList{callback: Tick, revision: stage.revision},
		drawers: callbackList{callback: Draw, revision: stage.revision},
	}
}

// LevelActors is the live actors of one level, in the order in which they came.
type LevelActors struct {
	List[*Actor]
	scene *Scene
	level Entity
	// hasAdopted is set once an actor has moved in from elsewhere, after which the list may not be in spawn order.
	hasAdopted bool
	closed     bool
}

// NewLevelActors returns an empty list for a level of the scene's world.
func (s *Scene) NewLevelActors(level Entity) *LevelActors {
	c := &LevelActors{scene: s, level: level}
	s.levels = append(s.levels, c)
	return c
}

// Close takes the list of a dead level out of its scene.
func (l *LevelActors) Close() {
	// Its actors have all left, so it can wait until there are enough to drop in bulk.
	s := l.scene
	if l.closed, s.closedLevels = true, s.closedLevels+1; s.closedLevels > len(s.levels)/2 {
		s.levels, s.closedLevels = slices.DeleteFunc(s.levels, func(other *LevelActors) bool { return other.closed }), 0
	}
}

// Spawn admits a prepared actor, and begins its components' play and then its own.
func (l *LevelActors) Spawn(a *Actor) {
	a.siblings = l
	l.Add(a.stage.Heap, a)
	a.stage.Admit(a, l.level)
	a.begin()
}

// Adopt moves a live actor here from another level, with all that is inside it and their timers.
func (l *LevelActors) Adopt(a *Actor) {
	heap := a.stage.Heap
	a.siblings.remove(a)
	a.siblings, l.hasAdopted = l, true
	a.stage.arrivals++
	l.Add(heap, a)
	heap.Move(a, l.level)
	for _, component := range a.Components() {
		component.changeScene()
	}
	a.listedFor = 0
	a.refreshAllCallbacks()
	a.changeClocks()
	for inner := range a.Inside() {
		inner.(Entity).Base().changeClocks()
	}
}

func (l *LevelActors) remove(a *Actor) {
	l.Remove(a.stage.Heap, a)
	l.scene.tickers.noteGone(a)
	l.scene.drawers.noteGone(a)
}

// Actors returns the actors in spawn order, as a new list.
func (l *LevelActors) Actors() []*Actor { return inSpawnOrder(slices.Collect(l.All())) }

// Actors returns the live actors of every level in spawn order, as a new list.
func (s *Scene) Actors() []*Actor {
	var all []*Actor
	for _, c := range s.levels {
		all = slices.AppendSeq(slices.Grow(all, c.Len()), c.All())
	}
	return inSpawnOrder(all)
}

// Find returns the first live actor of that name in spawn order, or nil, and how many it looked at.
func (s *Scene) Find(name string) (found *Actor, searched int) {
	for _, c := range s.levels {
		for a := range c.All() {
			if searched++; !a.hasName(name) {
				continue
			}
			if found == nil || a.ID() < found.ID() {
				found = a
			}
			if !c.hasAdopted {
				break // The rest of this level's actors were spawned later.
			}
		}
	}
	return found, searched
}

func inSpawnOrder(all []*Actor) []*Actor {
	slices.SortFunc(all, func(a, b *Actor) int { return cmp.Compare(a.ID(), b.ID()) })
	return all
}

// Tick ticks the actors in spawn order, each followed by its components, and then runs the movers
// and the scene's system.
func (s *Scene) Tick(dt float64) {
	for a := range s.tickers.walk(s) {
		a.Tick(dt)
		if a.byComponent.has(Tick) {
			for _, c := range a.components {
				c.Tick(dt)
			}
		}
	}
	s.move(dt)
	if s.System != nil {
		s.System.Step(dt)
	}
}
