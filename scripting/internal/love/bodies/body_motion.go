package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

func defineBodyPlace(b binder[*body, *physics.Body]) {
	b.point("Position", (*physics.Body).GetPosition, nil)
	b.number("X", length, func(inner *physics.Body) float64 { return inner.GetPosition().X }, nil)
	b.number("Y", length, func(inner *physics.Body) float64 { return inner.GetPosition().Y }, nil)
	b.number("Angle", plain, (*physics.Body).GetAngle, nil)
	b.query("getTransform", func(c *vm.Call, inner *physics.Body) int {
		return b.givePoints(c, inner.GetPosition()) + b.give(c, plain, inner.GetAngle())
	})
	placing := func(name string, change func(c *vm.Call, position *physics.Vec, angle *float64)) {
		b.action(name, func(c *vm.Call, inner *physics.Body) {
			position, angle := inner.GetPosition(), inner.GetAngle()
			change(c, &position, &angle)
			assertUnlocked(c, inner)
			inner.SetTransform(position, angle)
		})
	}
	placing("setX", func(c *vm.Call, p *physics.Vec, _ *float64) { p.X = b.arg(c, 2, length) })
	placing("setY", func(c *vm.Call, p *physics.Vec, _ *float64) { p.Y = b.arg(c, 2, length) })
	placing("setPosition", func(c *vm.Call, p *physics.Vec, _ *float64) { *p = b.pointArg(c, 2) })
	placing("setAngle", func(c *vm.Call, _ *physics.Vec, angle *float64) { *angle = c.Number(2) })
	placing("setTransform", func(c *vm.Call, p *physics.Vec, angle *float64) { *p, *angle = b.pointArg(c, 2), c.Number(4) })

	mapping := func(name string, through func(*physics.Body, physics.Vec) physics.Vec) {
		b.query(name, func(c *vm.Call, inner *physics.Body) int { return b.givePoints(c, through(inner, b.pointArg(c, 2))) })
	}
	mapping("getWorldPoint", (*physics.Body).GetWorldPoint)
	mapping("getWorldVector", (*physics.Body).GetWorldVector)
	mapping("getLocalPoint", (*physics.Body).GetLocalPoint)
	mapping("getLocalVector", (*physics.Body).GetLocalVector)
	mapping("getLinearVelocityFromWorldPoint", (*physics.Body).GetLinearVelocityFromWorldPoint)
	mapping("getLinearVelocityFromLocalPoint", (*physics.Body).GetLinearVelocityFromLocalPoint)
	mappingAll := func(name string, through func(*physics.Body, physics.Vec) physics.Vec) {
		b.query(name, func(c *vm.Call, inner *physics.Body) (results int) {
			count := c.Count()
			if count < 3 {
				c.Errorf("Incorrect number of arguments. Got [%d], expected at least [2]", count-1)
			}
			for i := 2; i < count; i += 2 {
				results += b.givePoints(c, through(inner, b.pointArg(c, i)))
			}
			return results
		})
	}
	mappingAll("getWorldPoints", (*physics.Body).GetWorldPoint)
	mappingAll("getLocalPoints", (*physics.Body).GetLocalPoint)
}

func defineBodyMotion(b binder[*body, *physics.Body]) {
	b.point("LinearVelocity", (*physics.Body).GetLinearVelocity, (*physics.Body).SetLinearVelocity)
	b.number("AngularVelocity", plain, (*physics.Body).GetAngularVelocity, (*physics.Body).SetAngularVelocity)
	b.number("LinearDamping", plain, (*physics.Body).GetLinearDamping, (*physics.Body).SetLinearDamping)
	b.number("AngularDamping", plain, (*physics.Body).GetAngularDamping, (*physics.Body).SetAngularDamping)
	b.number("GravityScale", plain, (*physics.Body).GetGravityScale, (*physics.Body).SetGravityScale)

	// Each of these may end with a boolean that says whether to wake the body.
	turning := func(name string, apply func(*physics.Body, float64, bool)) {
		b.action(name, func(c *vm.Call, inner *physics.Body) { apply(inner, b.arg(c, 2, area), core.OptBoolArg(c, 3, true)) })
	}
	turning("applyTorque", (*physics.Body).ApplyTorque)
	turning("applyAngularImpulse", (*physics.Body).ApplyAngularImpulse)
	pushing := func(name string, apply func(inner *physics.Body, push, at physics.Vec, wake bool)) {
		b.action(name, func(c *vm.Call, inner *physics.Body) {
			push := b.pointArg(c, 2)
			switch _, endsWithBool := vm.AsBool(c.Arg(4)); {
			case c.Count() <= 3 || c.Count() == 4 && endsWithBool:
				apply(inner, push, inner.GetWorldCenter(), core.OptBoolArg(c, 4, true))
			case c.Count() >= 5:
				apply(inner, push, b.pointArg(c, 4), core.OptBoolArg(c, 6, true))
			default:
				c.Errorf("Wrong number of parameters.")
			}
		})
	}
	pushing("applyForce", (*physics.Body).ApplyForce)
	pushing("applyLinearImpulse", (*physics.Body).ApplyLinearImpulse)
}

func defineBodyMass(b binder[*body, *physics.Body]) {
	b.number("Mass", plain, (*physics.Body).GetMass, nil)
	b.number("Inertia", area, (*physics.Body).GetInertia, nil)
	b.point("WorldCenter", (*physics.Body).GetWorldCenter, nil)
	b.point("LocalCenter", (*physics.Body).GetLocalCenter, nil)
	b.action("resetMassData", func(_ *vm.Call, inner *physics.Body) { inner.ResetMassData() })
	massOf := func(inner *physics.Body) (data physics.MassData) {
		inner.GetMassData(&data)
		return data
	}
	b.query("getMassData", func(c *vm.Call, inner *physics.Body) int { return b.giveMass(c, massOf(inner), area) })
	weighing := func(name string, change func(*vm.Call, *physics.MassData)) {
		b.action(name, func(c *vm.Call, inner *physics.Body) {
			data := massOf(inner)
			change(c, &data)
			assertUnlocked(c, inner)
			inner.SetMassData(&data)
		})
	}
	weighing("setMass", func(c *vm.Call, data *physics.MassData) { data.Mass = c.Number(2) })
	weighing("setInertia", func(c *vm.Call, data *physics.MassData) { data.I = b.arg(c, 2, area) })
	weighing("setMassData", func(c *vm.Call, data *physics.MassData) {
		*data = physics.MassData{Center: b.pointArg(c, 2), Mass: c.Number(4), I: b.arg(c, 5, area)}
	})
}
