package components

import (
	"slices"

	"sandbox/actors"
	"sandbox/internal/components"
	"sandbox/internal/geom"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// FollowCamera returns the class of require("sandbox.follow_camera").
func FollowCamera(rt *object.Runtime) vm.Value {
	type self = *components.Follow
	asCamera := func(f self, field object.Field) error { return setCamera(&f.Camera, field) }
	defined := class[self]{
		name: "FollowCamera", base: "Camera",
		build: func(*actors.Scene) self { return components.NewFollow(rt.Game.Screen.Area) },
		fields: slices.Concat(point("offset", func(f self) *geom.Point { return &f.Offset }), []field[self]{
			{"zoom", vm.Nil, asCamera},
			{"rotates", vm.Nil, asCamera},
			{"bounds", vm.Nil, setBounds},
			actorField("target", (*components.Follow).SetTarget),
			number("smoothing", 0.1, notNegative(), func(f self) *float64 { return &f.Smoothing }),
			number("dead_zone_w", 0, notNegative(), func(f self) *float64 { return &f.DeadZone.X }),
			number("dead_zone_h", 0, notNegative(), func(f self) *float64 { return &f.DeadZone.Y }),
			flag("whole_pixels", func(f self) *bool { return &f.WholePixels }),
		}),
		methods: []method[self]{
			{"snap", func(_ *vm.Call, f self) int {
				f.Snap()
				return 0
			}},
			{"shake", func(c *vm.Call, f self) int {
				seconds := 0.3
				if c.Arg(3) != vm.Nil {
					seconds = finiteArg(c, 3)
				}
				f.Shake(finiteArg(c, 2), seconds)
				return 0
			}},
		},
	}.define(rt)
	defined.Declare("target")
	return defined.Table.Value()
}

func setBounds(follow *components.Follow, f object.Field) error {
	n, ok := numbersIn(f.Value, anyNumber(), 4, 4)
	switch {
	case ok && n[2] >= 0 && n[3] >= 0:
		follow.Bounds, follow.HasBounds = geom.Rect{X: n[0], Y: n[1], W: n[2], H: n[3]}, true
	case vm.Truthy(f.Value):
		return f.MustBe("a list {x, y, w, h}")
	default:
		follow.HasBounds = false
	}
	return nil
}
