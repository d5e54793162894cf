// Package components has the behaviors of the components that scripts get by require: animated sprites,
// particles, cameras that follow, characters, solids, rigid bodies and joints. It joins the services that
// know nothing of actors, such as collide and physics, to the actors of a scene.
package components

import (
	"slices"

	"sandbox/actors"
	"sandbox/internal/collide"
	"sandbox/internal/geom"
)

// A System runs the behaviors of one scene. It holds none of them: each leaves when its component dies.
type System struct {
	scene      *actors.Scene
	animations list[*Animation]
	emitters   list[*Emitter]
	cameras    list[*Follow]
	characters list[*Character]
	solids     list[*Solid]
	grids      list[*Tiles]
	bodies     list[*Body]
	joints     list[*Joint]
	// An actor has at most one character and one body. These maps are never walked.
	characterOf map[*actors.Actor]*Character
	bodyOf      map[*actors.Actor]*Body

	obstacles collide.Obstacles
	// surfaces has the solid or grid for each obstacle's ID.
	surfaces []*member
	// simulation is nil while the scene has no rigid bodies.
	simulation *simulation
	// events wait for the end of the step, so that no script runs in the middle of one.
	events []event
}

// Of returns a scene's system, which it makes on first use.
func Of(scene *actors.Scene) *System {
	if scene.System == nil {
		scene.System = &System{scene: scene, characterOf: map[*actors.Actor]*Character{}, bodyOf: map[*actors.Actor]*Body{}}
	}
	return scene.System.(*System)
}

// Step moves the bodies and then the characters, which may stand on them. What only shows comes last.
func (s *System) Step(dt float64) {
	s.stepBodies(dt)
	s.stepCharacters(dt)
	for _, a := range s.animations.all() {
		a.step(dt)
	}
	for _, e := range s.emitters.all() {
		e.step(dt)
	}
	for _, f := range s.cameras.all() {
		f.step(dt)
	}
	s.announce()
}

// An event is for an actor. If it has another actor, that is its first argument.
type event struct {
	name         string
	actor, other *actors.Actor
	args         []actors.Value
}

func (s *System) queue(name string, actor, other *actors.Actor, numbers ...float64) {
	if !actor.HasListeners(name) {
		return
	}
	e := event{name: name, actor: actor, other: other}
	if other != nil {
		e.args = append(e.args, other)
	}
	for _, n := range numbers {
		e.args = append(e.args, actors.Number(n+0)) // Adding 0 turns a negative zero into 0.
	}
	s.events = append(s.events, e)
}

// announce fires each event whose actors are still live, as overlaps do.
func (s *System) announce() {
	heap, events := s.scene.Stage().Heap, s.events
	s.events = nil
	for _, e := range events {
		held := e.actor
		if e.other != nil {
			held = e.other
		}
		if e.actor.IsLive() && held.IsLive() {
			heap.Pin(held)
			e.actor.Emit(e.name, e.args...)
			heap.Unpin()
		}
	}
}

// A member is what every behavior has.
type member struct {
	// system is nil while the behavior is in no scene.
	system    *System
	component *actors.Component
	actor     *actors.Actor
	place     *actors.Place
	// slot is its index in its list.
	slot int
}

func (m *member) base() *member { return m }

func (m *member) position() geom.Point { return geom.Point{X: m.place.X, Y: m.place.Y} }

// enter returns the system of the component's scene.
func (m *member) enter(c *actors.Component) *System {
	m.system, m.component, m.actor = Of(c.Owner().Scene()), c, c.Owner()
	m.place = m.actor.Anchor(actors.Place{})
	return m.system
}

// A list has the behaviors of one kind, in the order in which they joined.
type list[T interface {
	comparable
	base() *member
}] struct {
	// members has a zero where one has left, which gaps counts.
	members []T
	gaps    int
}

func (l *list[T]) add(m T) {
	m.base().slot = len(l.members)
	l.members = append(l.members, m)
}

func (l *list[T]) remove(m T) {
	var gap T
	l.members[m.base().slot], m.base().system = gap, nil
	if l.gaps++; l.gaps > len(l.members)/2 {
		l.all()
	}
}

// all closes the gaps, and returns a list that is good until a behavior joins or leaves.
func (l *list[T]) all() []T {
	if l.gaps > 0 {
		var gap T
		l.members, l.gaps = slices.DeleteFunc(l.members, func(m T) bool { return m == gap }), 0
		for i, m := range l.members {
			m.base().slot = i
		}
	}
	return l.members
}
