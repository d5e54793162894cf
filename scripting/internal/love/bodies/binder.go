package bodies

import (
	"sandbox/internal/physics"
	"sandbox/lifetime"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A binder adds methods to a type whose objects are Ts, each of which wraps a B of Box2D's.
type binder[T core.Object, B any] struct {
	*module
	*core.Type[T]
	// inner raises an error if the object cannot be used as a B.
	inner func(*vm.Call, T) B
}

// method adds a method under each of its names. LÖVE still has the old names of a few.
func (b binder[T, B]) method(call func(*vm.Call, T) int, names ...string) {
	for _, name := range names {
		b.Methods([]core.Method[T]{{Name: name, Call: func(c *vm.Call, self T) (results int) {
			b.Check(physics.Try(func() { results = call(c, self) }))
			return results
		}}})
	}
}

// query adds a method that only needs Box2D's object.
func (b binder[T, B]) query(name string, call func(*vm.Call, B) int) {
	b.method(func(c *vm.Call, self T) int { return call(c, b.inner(c, self)) }, name)
}

// action is query for a method with no results.
func (b binder[T, B]) action(name string, call func(*vm.Call, B)) {
	b.query(name, func(c *vm.Call, inner B) int {
		call(c, inner)
		return 0
	})
}

// number adds getNAME and, unless set is nil, setNAME.
func (b binder[T, B]) number(name string, d dimension, get func(B) float64, set func(B, float64)) {
	b.query("get"+name, func(c *vm.Call, inner B) int { return b.give(c, d, get(inner)) })
	if set != nil {
		b.action("set"+name, func(c *vm.Call, inner B) { set(inner, b.arg(c, 2, d)) })
	}
}

// point is number for an x and a y.
func (b binder[T, B]) point(name string, get func(B) physics.Vec, set func(B, physics.Vec)) {
	b.query("get"+name, func(c *vm.Call, inner B) int { return b.givePoints(c, get(inner)) })
	if set != nil {
		b.action("set"+name, func(c *vm.Call, inner B) { set(inner, b.pointArg(c, 2)) })
	}
}

// flag adds isNAME and, unless set is nil, setNAME.
func (b binder[T, B]) flag(name string, get func(B) bool, set func(B, bool)) {
	b.query("is"+name, func(c *vm.Call, inner B) int { return c.Return(vm.Bool(get(inner))) })
	if set != nil {
		b.action("set"+name, func(c *vm.Call, inner B) { set(inner, core.BoolArg(c, 2)) })
	}
}

// A part is a body, a fixture or a joint, or a whole world.
type part interface {
	core.Object
	world() *world
	// destroy is only called while the world is not locked, and perhaps on a part that is destroyed already.
	destroy()
}

// An ending is a destroy that waits, with the line that asked for it.
type ending struct {
	part part
	site *lifetime.Site
}

// end destroys a part. In the middle of an update that waits for the update's end, which it reports.
func (m *module) end(p part) (waits bool) {
	w := p.world()
	if waits = w.IsLocked(); waits {
		w.doomed = append(w.doomed, ending{p, m.M.Here()})
	} else {
		m.carryOut(ending{part: p})
	}
	return waits
}

// carryOut may call a callback, which may end other parts.
func (m *module) carryOut(e ending) {
	defer func(outer *lifetime.Site) { m.endedAt = outer }(m.endedAt)
	m.endedAt = e.site
	e.part.destroy()
}

// addLifetime adds destroy and isDestroyed.
func addLifetime[T part, B any](b binder[T, B]) {
	b.method(func(_ *vm.Call, self T) int {
		if b.end(self) {
			b.M.Charge(24)
		}
		return 0
	}, "destroy")
	b.MethodsOfDestroyed([]core.Method[T]{{Name: "isDestroyed", Call: func(c *vm.Call, self T) int {
		return c.Return(vm.Bool(self.Base().IsDestroyed()))
	}}})
}

// addUserData adds getUserData and setUserData.
func addUserData[T part, B any](b binder[T, B]) {
	b.method(func(c *vm.Call, self T) int { return c.Return(b.userData().Get(keyOf(self))) }, "getUserData")
	b.method(func(c *vm.Call, self T) int {
		if c.Count() != 2 {
			c.Errorf("Incorrect number of arguments. Got [%d], expected [1-1]", c.Count()-1)
		}
		b.M.Set(b.userData(), keyOf(self), c.Arg(2))
		return 0
	}, "setUserData")
}

const userDataSet = "physics_user_data"

// userData has the user data of every part, by its key.
func (m *module) userData() *vm.Table { return m.Held.Table(userDataSet) }

// keyOf returns a number for an object, by which a table can know it without holding it.
func keyOf(o core.Object) vm.Value { return vm.Number(float64(o.Base().ID())) }

// retire kills a part that has left its world, and lets go of its user data.
func (m *module) retire(p part, set, noun string) {
	if w := p.world(); !w.IsDestroyed() {
		w.Remove(set, p)
	}
	if m.userData().Get(keyOf(p)) != vm.Nil {
		m.M.SetByEngine(m.userData(), keyOf(p), vm.Nil)
	}
	p.Base().DestroyAt(m.endedAt, "Attempt to use destroyed "+noun+".")
}
