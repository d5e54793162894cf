package components

import (
	"math"
	"slices"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/internal/components"
	"sandbox/internal/geom"
	"sandbox/internal/physics"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// RigidBody returns the class of require("sandbox.rigid_body").
func RigidBody(rt *object.Runtime) vm.Value {
	type self = *components.Body
	onFault := func(c *actors.Component, err error) {
		rt.Game.Audit().Record(audit.Fault{
			Kind: report.ScriptError, Object: c, Site: c.Origin().Site, Frame: rt.Game.Stage.Frame, Name: "physics", Message: err.Error(),
			Help: "The rigid bodies of that world do not move properly while it lasts. Spread them out, and keep their sizes, masses and speeds moderate.",
		})
	}
	return class[self]{
		name: "RigidBody", base: "Component",
		build: func(*actors.Scene) self { return &components.Body{OnFault: onFault} },
		fields: slices.Concat(
			figure(func(b self) *actors.Figure { return &b.Figure }),
			velocityFields(func(b self) *geom.Point { return &b.Velocity }),
			[]field[self]{
				choice("type", "dynamic", physics.BodyTypeNames(), func(b self, i int) { b.Type = uint8(i) }),
				{"points", vm.Nil, setCorners},
				number("spin", 0, unbounded(), func(b self) *float64 { return &b.Spin }),
				number("mass", 1, span{1e-6, largest, "a finite number above 0"}, func(b self) *float64 { return &b.Mass }),
				number("friction", 0.5, notNegative(), func(b self) *float64 { return &b.Friction }),
				number("bounce", 0, share(), func(b self) *float64 { return &b.Bounce }),
				number("gravity", defaultGravity, anyNumber(), func(b self) *float64 { return &b.Gravity }),
				number("drag", 0, notNegative(), func(b self) *float64 { return &b.Drag }),
				number("spin_drag", 0, notNegative(), func(b self) *float64 { return &b.SpinDrag }),
				flag("fixed_rotation", func(b self) *bool { return &b.FixedRotation }),
				flag("bullet", func(b self) *bool { return &b.Bullet }),
				layers(rt, "layer", vm.Number(1), func(b self) *actors.LayerSource { return &b.Layer }),
				layers(rt, "mask", vm.Nil, func(b self) *actors.LayerSource { return &b.Mask }),
			},
		),
		attach: func(b self, component, owner *object.Instance) {
			if actor := owner.Entity.(*actors.Actor); components.Of(actor.Scene()).HasBody(actor) {
				rt.M.Errorf("%s has a RigidBody already; for a second shape, weld another actor to it with a Joint", owner.Object)
			}
			linkVelocity(rt, component, &b.Velocity)
			rt.M.Link(component.Table, "spin", &b.Spin)
		},
		methods: []method[self]{
			{"apply_impulse", pushing((*components.Body).ApplyImpulse)},
			{"apply_force", pushing((*components.Body).ApplyForce)},
			{"apply_torque", func(c *vm.Call, b self) int {
				b.ApplyTorque(finiteArg(c, 2))
				return 0
			}},
			{"touching", func(c *vm.Call, b self) int {
				return c.Return(object.ListOf(rt, b.Touching(), object.OptClassArg(c, 2, rt.Classes.Actor)))
			}},
		},
	}.define(rt).Table.Value()
}

// pushing returns a method that takes a vector, and then perhaps the place at which it acts.
func pushing(apply func(b *components.Body, push geom.Point, at *geom.Point)) func(*vm.Call, *components.Body) int {
	return func(c *vm.Call, b *components.Body) int {
		var at *geom.Point
		if c.Arg(4) != vm.Nil {
			at = new(pointArg(c, 4))
		}
		apply(b, pointArg(c, 2), at)
		return 0
	}
}

func setCorners(b *components.Body, f object.Field) error {
	numbers, ok := numbersIn(f.Value, anyNumber(), 6, 2*physics.MaxCorners)
	if f.Value != vm.Nil && (!ok || len(numbers)%2 != 0) {
		return f.MustBe("a list {x1, y1, x2, y2, ...} of 3 to 8 corners")
	}
	var corners []geom.Point
	for pair := range slices.Chunk(numbers, 2) {
		corners = append(corners, geom.Point{X: pair[0], Y: pair[1]})
	}
	if b.SetCorners(corners) != nil {
		return f.MustBe("corners that are not all in one line")
	}
	return nil
}

// Joint returns the class of require("sandbox.joint").
func Joint(rt *object.Runtime) vm.Value {
	type self = *components.Joint
	motorSpeed := optional("motor_speed", 0, anyNumber(), func(j self) *float64 { return &j.MotorSpeed })
	defined := class[self]{
		name: "Joint", base: "Component",
		build: func(*actors.Scene) self { return &components.Joint{} },
		fields: slices.Concat(
			point("anchor", func(j self) *geom.Point { return &j.Anchor }),
			point("other", func(j self) *geom.Point { return &j.OtherAnchor }),
			point("axis", func(j self) *geom.Point { return &j.Axis }),
			[]field[self]{
				choice("type", "hinge", components.JointTypeNames(), func(j self, i int) { j.Type = components.JointType(i) }),
				actorField("other", (*components.Joint).SetOther),
				flag("collide", func(j self) *bool { return &j.Collide }),
				optional("length", 0, notNegative(), func(j self) *float64 { return &j.Length }),
				number("spring", 0, notNegative(), func(j self) *float64 { return &j.Spring }),
				number("damping", 0.5, notNegative(), func(j self) *float64 { return &j.Damping }),
				optional("lower", math.Inf(-1), anyNumber(), func(j self) *float64 { return &j.Lower }),
				optional("upper", math.Inf(1), anyNumber(), func(j self) *float64 { return &j.Upper }),
				{"motor_speed", vm.Nil, func(j self, f object.Field) error {
					err := motorSpeed.set(j, f)
					if err == nil {
						j.HasMotor = f.Value != vm.Nil
					}
					return err
				}},
				optional("motor_force", largest, notNegative(), func(j self) *float64 { return &j.MotorForce }),
				optional("break_force", 0, notNegative(), func(j self) *float64 { return &j.BreakForce }),
			},
		),
		methods: []method[self]{
			{"is_attached", func(c *vm.Call, j self) int { return c.Return(vm.Bool(j.IsAttached())) }},
		},
	}.define(rt)
	defined.Declare("other")
	return defined.Table.Value()
}
