package components

import (
	"math"
	"slices"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/internal/collide"
	"sandbox/internal/components"
	"sandbox/internal/geom"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// defaultGravity is that of characters and rigid bodies, in units a second squared.
const defaultGravity = 980

// Character returns the class of require("sandbox.character").
func Character(rt *object.Runtime) vm.Value {
	type self = *components.Character
	isStopped := func(d collide.Direction) func(*vm.Call, self) int {
		return func(c *vm.Call, ch self) int { return c.Return(vm.Bool(ch.Touching(d) != nil)) }
	}
	onRival := func(body *actors.Component) {
		rt.Game.Audit().Record(audit.Fault{
			Kind: report.ScriptError, Object: body, Site: body.Origin().Site, Frame: rt.Game.Stage.Frame, Name: "character",
			Message: "a Character and a dynamic RigidBody both move " + body.Owner().Name() + ", so their speeds and their gravity add up",
			Help:    `Give the body type = "kinematic", so that it follows the Character, or destroy the Character to let the body take over.`,
		})
	}
	return class[self]{
		name: "Character", base: "Component",
		build: func(*actors.Scene) self { return &components.Character{OnRival: onRival} },
		fields: slices.Concat(
			figure(func(ch self) *actors.Figure { return &ch.Figure }),
			velocityFields(func(ch self) *geom.Point { return &ch.Velocity }),
			[]field[self]{
				number("gravity", defaultGravity, anyNumber(), func(ch self) *float64 { return &ch.Gravity }),
				optional("max_fall", math.Inf(1), span{0, math.Inf(1), "a number, 0 or more"}, func(ch self) *float64 { return &ch.MaxFall }),
				number("bounce", 0, share(), func(ch self) *float64 { return &ch.Bounce }),
				number("jump_grace", 0.1, notNegative(), func(ch self) *float64 { return &ch.JumpGrace }),
				layers(rt, "mask", vm.Nil, func(ch self) *actors.LayerSource { return &ch.Mask }),
			},
		),
		attach: func(ch self, component, owner *object.Instance) {
			if actor := owner.Entity.(*actors.Actor); components.Of(actor.Scene()).HasCharacter(actor) {
				rt.M.Errorf("%s has a Character already, and only one can move it", owner.Object)
			}
			linkVelocity(rt, component, &ch.Velocity)
		},
		methods: []method[self]{
			{"is_on_floor", isStopped(collide.Down)},
			{"is_on_ceiling", isStopped(collide.Up)},
			{"is_at_ledge", func(c *vm.Call, ch self) int { return c.Return(vm.Bool(ch.IsAtLedge())) }},
			{"floor", func(c *vm.Call, ch self) int { return c.Return(actorValue(ch.Touching(collide.Down))) }},
			{"wall", func(c *vm.Call, ch self) int {
				for _, side := range []collide.Direction{collide.Right, collide.Left} {
					if wall := ch.Touching(side); wall != nil {
						return c.Return(actorValue(wall), vm.Number(side.Vector().X))
					}
				}
				return c.Return(vm.Nil)
			}},
			{"jump", func(c *vm.Call, ch self) int { return c.Return(vm.Bool(ch.Jump(finiteArg(c, 2)))) }},
			{"drop_through", func(c *vm.Call, ch self) int { return c.Return(vm.Bool(ch.DropThrough())) }},
		},
	}.define(rt).Table.Value()
}

func velocityFields[B any](velocity func(B) *geom.Point) []field[B] {
	return []field[B]{
		number("vx", 0, unbounded(), func(b B) *float64 { return &velocity(b).X }),
		number("vy", 0, unbounded(), func(b B) *float64 { return &velocity(b).Y }),
	}
}

func linkVelocity(rt *object.Runtime, component *object.Instance, velocity *geom.Point) {
	rt.M.Link(component.Table, "vx", &velocity.X)
	rt.M.Link(component.Table, "vy", &velocity.Y)
}

// Solid returns the class of require("sandbox.solid").
func Solid(rt *object.Runtime) vm.Value {
	type self = *components.Solid
	return class[self]{
		name: "Solid", base: "Component",
		build: func(*actors.Scene) self { return &components.Solid{} },
		fields: slices.Concat(
			figure(func(s self) *actors.Figure { return &s.Figure }),
			point("offset", func(s self) *geom.Point { return &s.Offset }),
			[]field[self]{
				choice("slope", "none", components.SlopeNames(), func(s self, i int) { s.Slope = components.Slope(i) }),
				flag("one_way", func(s self) *bool { return &s.OneWay }),
				layers(rt, "layer", vm.Number(1), func(s self) *actors.LayerSource { return &s.Layer }),
			},
		),
	}.define(rt).Table.Value()
}
