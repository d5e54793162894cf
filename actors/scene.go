package actors

import (
	"cmp"
	"slices"
)

// A Scene is what the actors of one world share.
type Scene struct {
	// Clock is the world's time.
	Clock Clock

	stage            *Stage
	casts            []*Cast
	tickers, drawers roster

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

// A Scened entity is a world: what is inside it keeps its scene's time.
type scened interface {
	Entity
	Scene() *Scene
}

// NewScene returns a scene with no actors.
func NewScene(stage *Stage) *Scene {
	return &Scene{
		stage:   stage,
		tickers: roster{callback: Tick, revision: stage.revision},
		drawers: roster{callback: Draw, revision: stage.revision},
	}
}

// A Cast is the live actors of one level, in the order in which they came.
type Cast struct {
	List[*Actor]
	scene *Scene
	level Entity
	// hasAdopted is set once the order in which they came may not be spawn order.
	hasAdopted bool
}

// NewCast returns an empty cast for a level of the scene's world.
func (s *Scene) NewCast(level Entity) *Cast {
	c := &Cast{scene: s, level: level}
	s.casts = append(s.casts, c)
	return c
}

// Disband takes the cast of a dead level out of its scene.
func (c *Cast) Disband() {
	c.scene.casts = slices.DeleteFunc(c.scene.casts, func(other *Cast) bool { return other == c })
}

// Spawn admits a prepared actor, and begins its components' play and then its own.
func (c *Cast) Spawn(a *Actor) {
	a.cast = c
	c.Add(a.stage.Heap, a)
	a.stage.Admit(a, c.level)
	a.begin()
}

// Adopt moves a live actor here from another level, with all that is inside it and their timers.
func (c *Cast) Adopt(a *Actor) {
	heap := a.stage.Heap
	a.cast.remove(a)
	a.cast, c.hasAdopted = c, true
	c.Add(heap, a)
	heap.Move(a, c.level)
	for _, component := range a.components {
		if component.part != nil {
			component.part.leave(false)
			component.part.join(component, c.scene)
		}
	}
	a.rostered = 0
	a.Enrol()
	a.changeClocks()
	for inner := range a.Inside() {
		inner.(Entity).Base().changeClocks()
	}
}

func (c *Cast) remove(a *Actor) {
	c.Remove(a.stage.Heap, a)
	c.scene.tickers.noteGone(a)
	c.scene.drawers.noteGone(a)
}

// Actors returns the cast in spawn order, as a new list.
func (c *Cast) Actors() []*Actor { return inSpawnOrder(slices.Collect(c.All())) }

// Actors returns the live actors of every level in spawn order, as a new list.
func (s *Scene) Actors() []*Actor {
	var all []*Actor
	for _, c := range s.casts {
		all = slices.AppendSeq(slices.Grow(all, c.Len()), c.All())
	}
	return inSpawnOrder(all)
}

// Find returns the first live actor of that name in spawn order, or nil, and how many it looked at.
func (s *Scene) Find(name string) (found *Actor, searched int) {
	for _, c := range s.casts {
		for a := range c.All() {
			if searched++; !a.hasName(name) {
				continue
			}
			if found == nil || a.ID() < found.ID() {
				found = a
			}
			if !c.hasAdopted {
				break // the rest of the cast is younger
			}
		}
	}
	return found, searched
}

func inSpawnOrder(all []*Actor) []*Actor {
	slices.SortFunc(all, func(a, b *Actor) int { return cmp.Compare(a.ID(), b.ID()) })
	return all
}

// Tick ticks the actors in spawn order, each followed by its components, and then runs the movers.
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
}
