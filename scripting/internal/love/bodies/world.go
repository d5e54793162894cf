package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

type world struct {
	core.Thing
	*physics.World
	m *module
	// ground is what mouse joints are fixed to. Scripts never see it.
	ground *physics.Body
	// doomed is what was destroyed during the update that is under way.
	doomed []ending
	// callbacks is held by the module, not by the world. It is nil until one is set.
	callbacks *vm.Table
	// known has the contacts that a script has been given and that have not ended. knownOrder may list
	// ended ones too.
	known      map[physics.Contact]*contact
	knownOrder []*contact
}

func (w *world) world() *world { return w }

func (w *world) ExtraBytes() int {
	return physics.WorldBytes + physics.ContactBytes*w.GetContactCount()
}

func (m *module) defineWorld() {
	m.worlds = core.NewType[*world](m.Game, "World")
	m.function("newWorld", func(c *vm.Call) int {
		gravity := physics.Vec{X: c.OptNumber(1, 0) / m.meter, Y: c.OptNumber(2, 0) / m.meter}
		w := &world{World: physics.NewWorld(gravity), m: m, known: map[physics.Contact]*contact{}}
		w.ground = w.NewBody(physics.Static, physics.Vec{}, 0)
		w.SetAllowSleeping(core.OptBoolArg(c, 3, true))
		w.connectHooks()
		return c.Return(m.worlds.New(w))
	})

	b := binder[*world, *world]{m, m.worlds, func(_ *vm.Call, w *world) *world { return w }}
	addLifetime(b)
	b.point("Gravity", (*world).GetGravity, (*world).SetGravity)
	b.flag("Locked", (*world).IsLocked, nil)
	b.flag("SleepingAllowed", func(w *world) bool { return w.M_allowSleep }, (*world).SetAllowSleeping)
	b.number("BodyCount", plain, func(w *world) float64 { return float64(w.GetBodyCount() - 1) }, nil)
	b.number("JointCount", plain, func(w *world) float64 { return float64(w.GetJointCount()) }, nil)
	b.number("ContactCount", plain, func(w *world) float64 { return float64(w.GetContactCount()) }, nil)
	b.method(func(c *vm.Call, w *world) int { return giveList(m, c, w.allBodies()) }, "getBodies", "getBodyList")
	b.method(func(c *vm.Call, w *world) int { return giveList(m, c, w.allJoints()) }, "getJoints", "getJointList")
	b.method(func(c *vm.Call, w *world) int {
		var all []*contact
		for next := w.GetContactList(); next != nil; next = next.GetNext() {
			all = append(all, w.contactFor(next))
		}
		return giveList(m, c, all)
	}, "getContacts", "getContactList")
	b.action("translateOrigin", func(c *vm.Call, w *world) {
		assert(c, !w.IsLocked(), "(m_flags & e_locked) == 0")
		m.M.Spend(w.GetProxyCount() + w.GetBodyCount())
		w.ShiftOrigin(m.pointArg(c, 2))
	})
	b.action("update", func(c *vm.Call, w *world) { w.update(c) })
	defineCallbacks(b)
	defineQueries(b)
}

func (w *world) update(c *vm.Call) {
	dt, velocityIterations, positionIterations := c.Number(2), 8, 3
	if c.Arg(3) != vm.Nil {
		velocityIterations, positionIterations = c.Int(3), c.Int(4)
	}
	assert(c, !w.IsLocked(), "IsLocked() == false")
	// A step costs about as much as this many instructions, so an endless loop of them ends in good time.
	const perBody, perIteration, mostIterations = 50, 10, 1 << 30
	iterations := min(max(velocityIterations, 0), mostIterations) + min(max(positionIterations, 0), mostIterations)
	contacts := w.GetContactCount()
	w.m.M.Spend(perBody*w.GetBodyCount() + perIteration*iterations*(1+contacts+w.GetJointCount()))

	w.m.Check(w.Step(dt, velocityIterations, positionIterations))
	w.m.M.Charge(physics.ContactBytes * max(w.GetContactCount()-contacts, 0))
	w.forgetEndedContacts()
	for len(w.doomed) > 0 {
		next := w.doomed[0]
		w.doomed = w.doomed[1:]
		w.m.carryOut(next)
	}
	w.doomed = nil
}

func (w *world) allBodies() (all []*body) {
	for b := w.GetBodyList(); b != nil; b = b.GetNext() {
		if b != w.ground {
			all = append(all, bodyOf(b))
		}
	}
	return all
}

func (w *world) allJoints() (all []*joint) {
	for j := w.GetJointList(); j != nil; j = j.GetNext() {
		all = append(all, j.GetUserData().(*joint))
	}
	return all
}

// Finalize destroys a world that has been released or collected.
func (w *world) Finalize() { w.m.end(w) }

// destroy calls no callback.
func (w *world) destroy() {
	if w.IsDestroyed() {
		return
	}
	w.DestroyAt(w.m.endedAt, "Attempt to use destroyed world.")
	w.dropCallbacks()
	for _, j := range w.allJoints() {
		j.retire()
	}
	for _, b := range w.allBodies() {
		b.retire()
	}
	for _, c := range w.knownOrder {
		c.inner = nil
	}
	// A destroyed part that a script still holds must not keep the whole simulation.
	w.World, w.ground, w.known, w.knownOrder = &physics.World{}, nil, nil, nil
}
