package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

func contactCallbacks() []string {
	return []string{"beginContact", "endContact", "preSolve", "postSolve"}
}

const filterCallback = "contactFilter"

func defineCallbacks(b binder[*world, *world]) {
	for method, names := range [...][]string{contactCallbacks(), {filterCallback}} {
		noun := [...]string{"Callbacks", "ContactFilter"}[method]
		b.action("set"+noun, func(c *vm.Call, w *world) {
			for i, name := range names {
				if c.Arg(2+i) != vm.Nil {
					c.Function(2 + i)
				}
				w.setCallback(name, c.Arg(2+i))
			}
		})
		b.query("get"+noun, func(c *vm.Call, w *world) int {
			for _, name := range names {
				c.Push(w.callback(name))
			}
			return len(names)
		})
	}
}

// allCallbacks has the callbacks of every world, by its key.
func (m *module) allCallbacks() *vm.Table { return m.Held.Table("physics_callbacks") }

func (w *world) setCallback(name string, fn vm.Value) {
	m := w.m.M
	if w.callbacks == nil {
		w.callbacks = m.NewTable(0, 4)
		m.Set(w.m.allCallbacks(), keyOf(w), w.Registered(w.callbacks))
	}
	m.SetString(w.callbacks, name, fn)
}

func (w *world) dropCallbacks() {
	if w.callbacks != nil {
		w.m.M.SetByEngine(w.m.allCallbacks(), keyOf(w), vm.Nil)
		w.callbacks = nil
	}
}

func (w *world) callback(name string) vm.Value {
	if w.callbacks == nil {
		return vm.Nil
	}
	return w.callbacks.GetString(name)
}

func (w *world) connectHooks() {
	w.Hooks = physics.Hooks{
		Filter: w.shouldCollide, End: w.endContact,
		Begin:     func(c physics.Contact) { w.tell("beginContact", c, nil) },
		PreSolve:  func(c physics.Contact) { w.tell("preSolve", c, nil) },
		PostSolve: func(c physics.Contact, impulse *physics.Impulse) { w.tell("postSolve", c, impulse) },
	}
}

func (w *world) shouldCollide(first, second *physics.Fixture) bool {
	a, b := first.GetFilterData(), second.GetFilterData()
	switch filter := w.callback(filterCallback); {
	case a.GroupIndex != 0 && a.GroupIndex == b.GroupIndex:
		return a.GroupIndex > 0
	case a.MaskBits&b.CategoryBits == 0 || b.MaskBits&a.CategoryBits == 0:
		return false
	case filter != vm.Nil:
		return vm.Truthy(w.m.M.Call1(filter, fixtureOf(first).Value(), fixtureOf(second).Value()))
	}
	return true
}

// tell calls one of the contact callbacks, if it is set.
func (w *world) tell(name string, c physics.Contact, impulse *physics.Impulse) {
	fn := w.callback(name)
	if fn == vm.Nil {
		return
	}
	args := make([]vm.Value, 0, 7)
	args = append(args, fixtureOf(c.GetFixtureA()).Value(), fixtureOf(c.GetFixtureB()).Value(), w.contactFor(c).Value())
	for i := 0; impulse != nil && i < impulse.Count; i++ {
		args = append(args, w.m.number(length, impulse.NormalImpulses[i]), w.m.number(length, impulse.TangentImpulses[i]))
	}
	w.m.M.Call1(fn, args...)
}

func (w *world) endContact(c physics.Contact) {
	w.tell("endContact", c, nil)
	w.forget(c)
}

// endContacts tells of the contacts that a body is about to lose: those of one fixture, or with nil all.
// Box2D would do so halfway through changing its lists, which a callback might then change too.
func (w *world) endContacts(b *body, only *physics.Fixture) {
	// A callback may update the world, and so make more contacts touch.
	for !b.IsDestroyed() {
		var ending []physics.Contact
		for edge := b.inner.GetContactList(); edge != nil; edge = edge.Next {
			w.m.M.Spend(1)
			if c := edge.Contact; c.IsTouching() && (only == nil || c.GetFixtureA() == only || c.GetFixtureB() == only) {
				ending = append(ending, c)
			}
		}
		if ending == nil {
			return
		}
		for _, c := range ending {
			if w.Has(c) && c.IsTouching() {
				physics.Separate(c)
				w.endContact(c)
			}
		}
	}
}
