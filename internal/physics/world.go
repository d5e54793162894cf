// Package physics simulates rigid bodies with Box2D, in metres, kilograms and seconds. It makes that
// library safe to use from many engines at once, turns its panics into errors, bounds its memory and
// mends its faults. Bodies, fixtures and joints are the library's own.
package physics

import (
	"fmt"

	"github.com/ByteArena/box2d"
)

// The library's types, by shorter names.
type (
	Vec     = box2d.B2Vec2
	Body    = box2d.B2Body
	Fixture = box2d.B2Fixture
	Contact = box2d.B2ContactInterface
	Impulse = box2d.B2ContactImpulse
	Filter  = box2d.B2Filter
	Bounds  = box2d.B2AABB
)

// About how much memory each thing takes, with its share of the world's search tree.
const (
	WorldBytes   = 3000
	BodyBytes    = 290
	FixtureBytes = 350
	JointBytes   = 600
	ContactBytes = 400
)

// The types of body, as the library numbers them.
const (
	Static uint8 = iota
	Kinematic
	Dynamic
)

// BodyTypeNames returns the name of each type of body.
func BodyTypeNames() []string { return []string{"static", "kinematic", "dynamic"} }

// Hooks are how a world tells of its contacts. Any may be nil. They must not make or destroy anything
// in that world. If one panics, the rest of that step is lost.
type Hooks struct {
	// Filter reports whether two fixtures may collide. Without it, all do.
	Filter func(a, b *Fixture) bool
	// PreSolve may disable the contact for one step.
	Begin, End, PreSolve func(Contact)
	PostSolve            func(Contact, *Impulse)
	// IsFast reports whether a body has moved so far in a step that it may have passed through something.
	// Without it, any body may have.
	IsFast func(*Body) bool
}

// A World is a set of bodies that collide. Step it, and destroy its bodies, through its own methods.
type World struct {
	box2d.B2World
	Hooks Hooks

	stepping bool
	// crowded is set when a contact was refused for want of room.
	crowded bool
}

// NewWorld returns an empty world.
func NewWorld(gravity Vec) *World {
	fillContactTable()
	w := &World{B2World: box2d.MakeB2World(gravity)}
	w.SetContactFilter(listener{w})
	w.SetContactListener(listener{w})
	return w
}

// NewBody adds a body with no fixtures. Its place must be finite.
func (w *World) NewBody(bodyType uint8, position Vec, angle float64) *Body {
	def := box2d.MakeB2BodyDef()
	def.Type, def.Position, def.Angle = bodyType, position, angle
	return w.CreateBody(&def)
}

// NewFixture gives a body a copy of a shape.
func NewFixture(body *Body, shape Shape, density float64) *Fixture {
	def := box2d.MakeB2FixtureDef()
	// The library's default filter has no bits, so that it would meet nothing.
	def.Shape, def.Density, def.Filter = shape, density, box2d.MakeB2Filter()
	return body.CreateFixtureFromDef(&def)
}

// SetBodyType changes a body's type.
func SetBodyType(body *Body, bodyType uint8) {
	if body.GetType() == bodyType {
		return
	}
	body.SetType(bodyType)
	// The library drops the body's contacts, but asks for new ones in a copy of its search tree.
	for f := body.GetFixtureList(); f != nil; f = f.GetNext() {
		f.Refilter()
	}
}

// Has reports whether a contact is still one of the world's. A contact that has left the list keeps its
// links, but its neighbour no longer leads to it.
func (w *World) Has(c Contact) bool {
	if before := c.GetPrev(); before != nil {
		return before.GetNext() == c
	}
	return w.M_contactManager.M_contactList == c
}

// Separate marks a contact as not touching, so that no hook is called when it is destroyed.
func Separate(c Contact) { c.SetFlags(c.GetFlags() &^ box2d.B2Contact_Flag.E_touchingFlag) }

// The most pairs that a world looks at in one step, and the most contacts that it keeps. A pile of bodies
// in one place would otherwise take time and memory that grow with the square of their number.
const (
	maxPairs    = 4_000_000
	maxContacts = 100_000
)

// A PileError says that too many bodies are in one place.
type PileError struct{}

func (PileError) Error() string {
	return fmt.Sprintf("too many bodies are in one place: a world has room for %d contacts", maxContacts)
}

// Step moves the world on. The iterations are those of the solver, for velocities and for positions.
func (w *World) Step(dt float64, velocityIterations, positionIterations int) error {
	if w.hasTooManyNewPairs() {
		return PileError{}
	}
	w.stepping, w.crowded = true, false
	// The library would lock the world only after it has called the filter for new fixtures.
	w.M_flags |= box2d.B2World_Flags.E_locked
	lockCounters()
	defer func() {
		unlockCounters()
		w.stepping = false
		w.M_flags &^= box2d.B2World_Flags.E_locked // A panic leaves it set.
	}()
	w.M_continuousPhysics = w.Hooks.IsFast == nil
	err := Try(func() {
		if w.B2World.Step(dt, velocityIterations, positionIterations); !w.M_continuousPhysics && dt > 0 {
			w.M_flags |= box2d.B2World_Flags.E_locked
			w.sweepFastBodies(dt, velocityIterations)
		}
	})
	if err != nil {
		return err
	}
	if w.crowded {
		return PileError{}
	}
	return nil
}

// hasTooManyNewPairs counts the neighbours of what was made or moved since the last step.
func (w *World) hasTooManyNewPairs() bool {
	tree := &w.M_contactManager.M_broadPhase
	if tree.M_moveCount*tree.M_proxyCount <= maxPairs {
		return false
	}
	pairs := 0
	for _, id := range tree.M_moveBuffer[:tree.M_moveCount] {
		if id != box2d.E_nullProxy && pairs <= maxPairs {
			tree.Query(func(int) bool { pairs++; return true }, tree.GetFatAABB(id))
		}
	}
	return pairs > maxPairs
}

// A listener passes the library's calls on to a world's hooks.
type listener struct{ *World }

// leaveLibrary lets other worlds step while a hook runs, which may take long, or step one itself.
func (l listener) leaveLibrary() {
	if l.stepping {
		unlockCounters()
	}
}

func (l listener) enterLibrary() {
	if l.stepping {
		lockCounters()
	}
}

func (l listener) ShouldCollide(a, b *Fixture) bool {
	if l.M_contactManager.M_contactCount >= maxContacts {
		l.crowded = true
		return false
	}
	l.leaveLibrary()
	defer l.enterLibrary()
	return l.Hooks.Filter == nil || l.Hooks.Filter(a, b)
}

func (l listener) tell(hook func(Contact), c Contact) {
	if hook != nil {
		l.leaveLibrary()
		defer l.enterLibrary()
		hook(c)
	}
}

func (l listener) BeginContact(c Contact)                 { l.tell(l.Hooks.Begin, c) }
func (l listener) EndContact(c Contact)                   { l.tell(l.Hooks.End, c) }
func (l listener) PreSolve(c Contact, _ box2d.B2Manifold) { l.tell(l.Hooks.PreSolve, c) }

func (l listener) PostSolve(c Contact, impulse *Impulse) {
	if l.Hooks.PostSolve != nil {
		l.tell(func(c Contact) { l.Hooks.PostSolve(c, impulse) }, c)
	}
}
