package bodies

import (
	"slices"

	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

type body struct {
	core.Thing
	home  *world
	inner *physics.Body
}

func bodyOf(b *physics.Body) *body { return b.GetUserData().(*body) }

func bodyArg(c *vm.Call, i int) *body { return core.Arg[*body](c, i, "Body") }

func (b *body) world() *world { return b.home }

func (b *body) ExtraBytes() int { return physics.BodyBytes }

// assertUnlocked raises an error in the middle of an update of the body's world.
func assertUnlocked(c *vm.Call, b *physics.Body) {
	assert(c, !b.GetWorld().IsLocked(), "m_world->IsLocked() == false")
}

func (m *module) defineBody() {
	m.bodies = core.NewType[*body](m.Game, "Body")
	m.function("newBody", m.newBody)
	b := binder[*body, *physics.Body]{m, m.bodies, func(_ *vm.Call, b *body) *physics.Body { return b.inner }}
	addLifetime(b)
	addUserData(b)
	defineBodyPlace(b)
	defineBodyMotion(b)
	defineBodyMass(b)
	b.flag("Awake", (*physics.Body).IsAwake, (*physics.Body).SetAwake)
	b.flag("Bullet", (*physics.Body).IsBullet, (*physics.Body).SetBullet)
	b.flag("FixedRotation", (*physics.Body).IsFixedRotation, (*physics.Body).SetFixedRotation)
	b.flag("SleepingAllowed", (*physics.Body).IsSleepingAllowed, (*physics.Body).SetSleepingAllowed)
	b.flag("Active", (*physics.Body).IsActive, nil)
	b.method(func(c *vm.Call, self *body) int {
		active := core.BoolArg(c, 2)
		if assertUnlocked(c, self.inner); active || self.endContacts() {
			self.inner.SetActive(active)
		}
		return 0
	}, "setActive")
	b.query("getType", func(c *vm.Call, inner *physics.Body) int {
		return c.Return(vm.String(physics.BodyTypeNames()[inner.GetType()]))
	})
	b.method(func(c *vm.Call, self *body) int {
		// LÖVE raises no error for an unknown name.
		bodyType := slices.Index(physics.BodyTypeNames(), c.String(2))
		if assertUnlocked(c, self.inner); bodyType >= 0 && uint8(bodyType) != self.inner.GetType() && self.endContacts() {
			physics.SetBodyType(self.inner, uint8(bodyType))
		}
		return 0
	}, "setType")
	defineBodyNeighbours(b)
}

func (m *module) newBody(c *vm.Call) int {
	w := core.Arg[*world](c, 1, "World")
	position := physics.Vec{X: c.OptNumber(2, 0) / m.meter, Y: c.OptNumber(3, 0) / m.meter}
	types := core.Enum{What: "Body type", Names: []string{"static", "dynamic", "kinematic"}}
	bodyType := [...]uint8{physics.Static, physics.Dynamic, physics.Kinematic}[types.OptArg(c, 4, 0)]
	assert(c, !w.IsLocked(), "IsLocked() == false")
	assert(c, position.IsValid(), "bd->position.IsValid()")
	b := &body{home: w}
	c.Push(m.bodies.New(b))
	w.Add("bodies", b)
	b.inner = w.NewBody(bodyType, position, 0)
	b.inner.SetUserData(b)
	return 1
}

func defineBodyNeighbours(b binder[*body, *physics.Body]) {
	b.method(func(c *vm.Call, self *body) int {
		// A collection that is under way may have found the world unreachable, and not yet said so.
		if !self.home.Entity().Base().IsLive() {
			self.home.Finalize()
			bodyArg(c, 1)
		}
		return c.Return(self.home.Value())
	}, "getWorld")
	b.method(func(c *vm.Call, self *body) int { return giveList(b.module, c, self.fixtures()) }, "getFixtures", "getFixtureList")
	b.method(func(c *vm.Call, self *body) int { return giveList(b.module, c, self.joints()) }, "getJoints", "getJointList")
	b.method(func(c *vm.Call, self *body) int {
		var all []*contact
		for edge := self.inner.GetContactList(); edge != nil; edge = edge.Next {
			all = append(all, self.home.contactFor(edge.Contact))
		}
		return giveList(b.module, c, all)
	}, "getContacts", "getContactList")
	b.query("isTouching", func(c *vm.Call, inner *physics.Body) int {
		other := bodyArg(c, 2).inner
		for edge := inner.GetContactList(); edge != nil; edge = edge.Next {
			if edge.Other == other && edge.Contact.IsTouching() {
				return c.Return(vm.True)
			}
		}
		return c.Return(vm.False)
	})
}

func (b *body) fixtures() (all []*fixture) {
	for f := b.inner.GetFixtureList(); f != nil; f = f.GetNext() {
		all = append(all, fixtureOf(f))
	}
	return all
}

func (b *body) joints() (all []*joint) {
	for edge := b.inner.GetJointList(); edge != nil; edge = edge.Next {
		all = append(all, edge.Joint.GetUserData().(*joint))
	}
	return all
}

// endContacts tells of the end of all the body's contacts, and reports whether the body has outlived that.
func (b *body) endContacts() bool {
	b.home.endContacts(b, nil)
	return !b.IsDestroyed()
}

func (b *body) destroy() {
	if !b.endContacts() {
		return
	}
	inner := b.inner
	for _, j := range b.joints() {
		j.retire()
	}
	b.retire()
	b.home.DestroyBody(inner)
}

// retire kills the body and its fixtures, but leaves Box2D's as they are.
func (b *body) retire() {
	for _, f := range b.fixtures() {
		f.retire()
	}
	b.home.m.retire(b, "bodies", "body")
	b.inner = nil
}
