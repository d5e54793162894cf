package bodies

import (
	"slices"

	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A contact is not killed when it ends, since no script destroyed it: libraries keep the last one of each
// collider, which is harmless. Only using an ended one is a fault.
type contact struct {
	core.Thing
	home *world
	// inner is nil once the contact has been forgotten.
	inner physics.Contact
}

func (c *contact) hasEnded() bool { return c.inner == nil || !c.home.Has(c.inner) }

// contactFor returns the same object for as long as a contact lasts.
func (w *world) contactFor(inner physics.Contact) *contact {
	c := w.known[inner]
	if c == nil {
		c = &contact{home: w, inner: inner}
		w.m.contacts.New(c)
		w.Add("contacts", c)
		w.known[inner], w.knownOrder = c, append(w.knownOrder, c)
	}
	return c
}

func (w *world) forget(inner physics.Contact) {
	if c := w.known[inner]; c != nil {
		delete(w.known, inner)
		w.Remove("contacts", c)
		c.inner = nil
	}
}

// forgetEndedContacts finds those that Box2D has dropped without a word, as it does if they never touched.
func (w *world) forgetEndedContacts() {
	w.knownOrder = slices.DeleteFunc(w.knownOrder, func(c *contact) bool {
		if c.inner != nil && c.hasEnded() {
			w.forget(c.inner)
		}
		return c.inner == nil
	})
}

func (m *module) defineContact() {
	m.contacts = core.NewType[*contact](m.Game, "Contact")
	b := binder[*contact, physics.Contact]{m, m.contacts, func(c *vm.Call, self *contact) physics.Contact {
		if self.hasEnded() {
			self.Destroy("Attempt to use destroyed contact.")
			core.Arg[*contact](c, 1, "Contact")
		}
		return self.inner
	}}
	b.MethodsOfDestroyed([]core.Method[*contact]{{Name: "isDestroyed", Call: func(c *vm.Call, self *contact) int {
		return c.Return(vm.Bool(self.hasEnded()))
	}}})
	b.flag("Enabled", physics.Contact.IsEnabled, physics.Contact.SetEnabled)
	b.flag("Touching", physics.Contact.IsTouching, nil)
	b.number("Friction", plain, physics.Contact.GetFriction, physics.Contact.SetFriction)
	b.number("Restitution", plain, physics.Contact.GetRestitution, physics.Contact.SetRestitution)
	b.number("TangentSpeed", plain, physics.Contact.GetTangentSpeed, physics.Contact.SetTangentSpeed)
	b.action("resetFriction", func(_ *vm.Call, inner physics.Contact) { inner.ResetFriction() })
	b.action("resetRestitution", func(_ *vm.Call, inner physics.Contact) { inner.ResetRestitution() })
	b.query("getChildren", func(c *vm.Call, inner physics.Contact) int {
		return core.ReturnNumbers(c, inner.GetChildIndexA()+1, inner.GetChildIndexB()+1)
	})
	b.query("getFixtures", func(c *vm.Call, inner physics.Contact) int {
		return c.Return(fixtureOf(inner.GetFixtureA()).Value(), fixtureOf(inner.GetFixtureB()).Value())
	})
	b.query("getNormal", func(c *vm.Call, inner physics.Contact) int {
		_, normal := physics.Manifold(inner)
		return m.give(c, plain, normal.X, normal.Y)
	})
	b.query("getPositions", func(c *vm.Call, inner physics.Contact) int {
		points, _ := physics.Manifold(inner)
		return m.givePoints(c, points...)
	})
}
