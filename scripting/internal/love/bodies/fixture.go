package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

type fixture struct {
	core.Thing
	body  *body
	inner *physics.Fixture
	// shape is nil until a script asks for it.
	shape *shape
	bytes int
}

func fixtureOf(f *physics.Fixture) *fixture { return f.GetUserData().(*fixture) }

func (f *fixture) world() *world { return f.body.home }

func (f *fixture) ExtraBytes() int { return f.bytes }

func (m *module) defineFixture() {
	m.fixtures = core.NewType[*fixture](m.Game, "Fixture")
	m.function("newFixture", m.newFixture)
	m.function("getDistance", func(c *vm.Call) int {
		distance, onA, onB := physics.Distance(core.Arg[*fixture](c, 1, "Fixture").inner, core.Arg[*fixture](c, 2, "Fixture").inner)
		return m.give(c, length, distance) + m.givePoints(c, onA, onB)
	})

	b := binder[*fixture, *physics.Fixture]{m, m.fixtures, func(_ *vm.Call, f *fixture) *physics.Fixture { return f.inner }}
	addLifetime(b)
	addUserData(b)
	defineFilter(b)
	b.number("Friction", plain, (*physics.Fixture).GetFriction, (*physics.Fixture).SetFriction)
	b.number("Restitution", plain, (*physics.Fixture).GetRestitution, (*physics.Fixture).SetRestitution)
	b.number("Density", plain, (*physics.Fixture).GetDensity, nil)
	b.action("setDensity", func(c *vm.Call, f *physics.Fixture) {
		assert(c, c.Number(2) >= 0, "b2IsValid(density) && density >= 0.0f")
		f.SetDensity(c.Number(2))
	})
	b.flag("Sensor", (*physics.Fixture).IsSensor, (*physics.Fixture).SetSensor)
	b.method(func(c *vm.Call, f *fixture) int { return c.Return(f.body.Value()) }, "getBody")
	b.method(func(c *vm.Call, f *fixture) int {
		if f.shape == nil {
			made := m.newShape(f.inner.GetShape())
			f.Keep("shape", made)
			f.shape = made
		}
		return c.Return(f.shape.Value())
	}, "getShape")
	b.query("getType", func(c *vm.Call, f *physics.Fixture) int { return giveShapeType(c, f.GetShape()) })
	b.query("testPoint", func(c *vm.Call, f *physics.Fixture) int { return c.Return(vm.Bool(f.TestPoint(m.pointArg(c, 2)))) })
	b.query("rayCast", func(c *vm.Call, f *physics.Fixture) int {
		return m.castAt(c, f.GetShape(), f.GetBody().GetTransform(), 7)
	})
	b.query("getMassData", func(c *vm.Call, f *physics.Fixture) int {
		return m.giveMass(c, physics.Mass(f.GetShape(), f.GetDensity()), plain)
	})
	b.query("getBoundingBox", func(c *vm.Call, f *physics.Fixture) int {
		child := c.OptInt(2, 1) - 1
		assert(c, 0 <= child && child < f.M_proxyCount, "0 <= childIndex && childIndex < m_proxyCount")
		return m.giveBounds(c, f.GetShape(), f.GetAABB(child))
	})
}

func (m *module) newFixture(c *vm.Call) int {
	owner, model, density := bodyArg(c, 1), core.Arg[*shape](c, 2, "Shape").inner, c.OptNumber(3, 1)
	assertUnlocked(c, owner.inner)
	if owner.inner.GetType() == physics.Dynamic && density > 0 {
		assert(c, physics.Try(func() { physics.Mass(model, density) }) == nil, "area > b2_epsilon")
	}
	// Box2D adds up the masses of all the body's fixtures again.
	const perChild = 50
	m.M.Spend(perChild*model.GetChildCount() + owner.inner.M_fixtureCount)
	f := &fixture{body: owner, bytes: physics.FixtureBytes*model.GetChildCount() + physics.ShapeBytes(model)}
	c.Push(m.fixtures.New(f))
	owner.home.Add("fixtures", f)
	// The fixture is the body's first even if Box2D then fails a check of its mass.
	before := owner.inner.GetFixtureList()
	defer func() {
		if made := owner.inner.GetFixtureList(); made != before {
			f.inner = made
			made.SetUserData(f)
		} else {
			f.retire()
		}
	}()
	physics.NewFixture(owner.inner, model, density)
	return 1
}

func (f *fixture) destroy() {
	if !f.IsDestroyed() {
		f.world().endContacts(f.body, f.inner)
	}
	if inner := f.inner; !f.IsDestroyed() {
		f.retire()
		f.body.inner.DestroyFixture(inner)
	}
}

func (f *fixture) retire() {
	// Box2D empties a destroyed fixture's shape, which the script may still have.
	if f.shape != nil {
		f.shape.inner = f.shape.inner.Clone()
	}
	f.world().m.retire(f, "fixtures", "fixture")
	f.inner, f.shape = nil, nil
}
