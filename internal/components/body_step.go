package components

import (
	"sandbox/actors"
	"sandbox/internal/geom"
	"sandbox/internal/physics"
)

// push gives the solver what scripts have changed, before a step of that length.
func (b *Body) push(dt float64) {
	if b.isSteered = b.Type == physics.Kinematic && b.body != nil && *b.place != b.shown.place; b.isSteered {
		b.shown.place = *b.place
	}
	if b.prepare() && b.isSteered {
		steer(b.body, toMeters(b.position().Plus(b.Velocity.Times(dt))), b.place.Angle+float64(b.Spin*dt), dt)
	}
}

// prepare makes the solver's body or brings it up to date. It reports false if there can be none.
func (b *Body) prepare() bool {
	if b.FixedRotation {
		b.Spin = 0 // The solver would only keep the spin from changing.
	}
	now := motion{*b.place, b.Velocity, b.Spin}
	if b.system == nil || !isReasonable(now.place.X, now.place.Y, now.place.Angle, now.velocity.X, now.velocity.Y, now.spin) {
		b.destroy()
		return false
	}
	if b.body == nil {
		b.body = b.system.needSimulation().NewBody(b.Type, toMeters(b.position()), now.place.Angle)
		b.surface, b.shown = surface{owner: &b.member}, motion{place: now.place}
	}
	body := b.body
	// The solver keeps no speed for a static body, and a kinematic one's is given anew in each step.
	givesSpeed := b.Type == physics.Kinematic || b.Type != body.GetType()
	physics.SetBodyType(body, b.Type)
	body.SetFixedRotation(b.FixedRotation)
	if wanted := b.blueprint(); wanted != b.built {
		b.build(wanted)
	}
	b.surface.setLayers(body, b.Layer, b.Mask)
	if body.M_gravityScale != b.Gravity {
		body.SetAwake(true)
	}
	body.M_gravityScale, body.M_linearDamping, body.M_angularDamping = b.Gravity, b.Drag, b.SpinDrag
	body.SetBullet(b.Bullet)

	if now.place != b.shown.place {
		wake(body)
		body.SetTransform(toMeters(b.position()), now.place.Angle)
	}
	if now.velocity != b.shown.velocity || givesSpeed {
		body.SetLinearVelocity(toMeters(now.velocity))
	}
	if now.spin != b.shown.spin || givesSpeed {
		body.SetAngularVelocity(now.spin)
	}
	b.shown = now
	return true
}

func (b *Body) build(wanted blueprint) {
	b.body.DestroyFixture(b.body.GetFixtureList())
	if shape := wanted.shape(); shape != nil {
		fixture := physics.NewFixture(b.body, shape, wanted.Mass/physics.Mass(shape, 1).Mass)
		fixture.SetFriction(wanted.Friction)
		fixture.SetRestitution(wanted.Bounce)
		fixture.SetUserData(&b.surface)
		b.surface.inner, b.surface.outer = physics.Radii(shape)
	} else {
		b.body.SetMassData(&physics.MassData{Mass: wanted.Mass})
	}
	b.body.SetAwake(true)
	b.built = wanted
}

// pull gives the actor and the script what the solver has worked out.
func (b *Body) pull() {
	if b.body == nil || b.Type == physics.Static {
		return
	}
	// A body that only follows its actor leaves the actor's place exactly as it was set.
	if b.Type == physics.Dynamic || b.Velocity != (geom.Point{}) || b.Spin != 0 {
		position := toUnits(b.body.GetPosition())
		*b.place = actors.Place{X: position.X, Y: position.Y, Angle: b.body.GetAngle()}
	}
	b.shown.place = *b.place
	b.pullVelocity()
}

func (b *Body) pullVelocity() {
	if b.Type == physics.Dynamic {
		b.Velocity, b.Spin = toUnits(b.body.GetLinearVelocity()), b.body.GetAngularVelocity()
		b.shown.velocity, b.shown.spin = b.Velocity, b.Spin
	}
}

// pointOr returns a place in the world, or with nil the body's centre of mass.
func (b *Body) pointOr(at *geom.Point) physics.Vec {
	if at == nil {
		return b.body.GetWorldCenter()
	}
	return toMeters(*at)
}

// ApplyImpulse changes a dynamic body's velocity at once, by the impulse over its mass.
func (b *Body) ApplyImpulse(impulse geom.Point, at *geom.Point) {
	if b.Type == physics.Dynamic && b.prepare() {
		b.body.ApplyLinearImpulse(toMeters(impulse), b.pointOr(at), true)
		b.pullVelocity()
	}
}

// takesForce is false while the world's time is stopped, since no step would use a force up.
func (b *Body) takesForce() bool {
	return b.Type == physics.Dynamic && b.prepare() && b.system.scene.Clock.Scale() != 0
}

// ApplyForce pushes a dynamic body during the next step.
func (b *Body) ApplyForce(force geom.Point, at *geom.Point) {
	if b.takesForce() {
		b.body.ApplyForce(toMeters(force), b.pointOr(at), true)
	}
}

// ApplyTorque turns a dynamic body during the next step.
func (b *Body) ApplyTorque(torque float64) {
	if b.takesForce() {
		b.body.ApplyTorque(torque/(unitsPerMeter*unitsPerMeter), true)
	}
}
