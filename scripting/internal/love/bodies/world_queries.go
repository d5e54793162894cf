package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/lua/vm"
)

// Each query finds all its fixtures before it calls the script, which may then destroy any of them.
func defineQueries(b binder[*world, *world]) {
	const perFixture = 10
	b.action("queryBoundingBox", func(c *vm.Call, w *world) {
		area := physics.Bounds{LowerBound: b.pointArg(c, 2), UpperBound: b.pointArg(c, 4)}
		fn := c.Function(6).Value()
		var found []*fixture
		w.QueryAABB(func(f *physics.Fixture) bool {
			found = append(found, fixtureOf(f))
			return true
		}, area)
		b.M.Spend(perFixture * len(found))
		for _, f := range found {
			if !f.IsDestroyed() && !vm.Truthy(b.M.Call1(fn, f.Value())) {
				return
			}
		}
	})
	b.action("rayCast", func(c *vm.Call, w *world) {
		from, to, fn := b.pointArg(c, 2), b.pointArg(c, 4), c.Function(6).Value()
		assert(c, from != to && from.IsValid() && to.IsValid(), "r.LengthSquared() > 0.0f")
		var hits []rayHit
		w.RayCast(func(f *physics.Fixture, point, normal physics.Vec, fraction float64) float64 {
			hits = append(hits, rayHit{fixtureOf(f), point, normal, fraction})
			return 1
		}, from, to)
		b.M.Spend(perFixture * len(hits))
		b.reportHits(c, fn, hits)
	})
}

type rayHit struct {
	fixture       *fixture
	point, normal physics.Vec
	fraction      float64
}

// reportHits calls a function for each hit that is still on the ray. Its result is the ray's new length, as
// a fraction. With 0 the cast ends, and a negative one changes nothing.
func (m *module) reportHits(c *vm.Call, fn vm.Value, hits []rayHit) {
	most := 1.0
	for _, hit := range hits {
		if hit.fixture.IsDestroyed() || float32(hit.fraction) > float32(most) {
			continue
		}
		result, ok := vm.ToNumber(m.M.Call1(fn, hit.fixture.Value(), m.number(length, hit.point.X), m.number(length, hit.point.Y),
			m.number(plain, hit.normal.X), m.number(plain, hit.normal.Y), m.number(plain, hit.fraction)))
		switch {
		case !ok:
			c.Errorf("Raycast callback didn't return a number!")
		case result == 0:
			return
		case result > 0:
			most = result
		}
	}
}
