// Package components binds the components that are written in Go.
package components

import (
	"sandbox/actors"
	"sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/api/sounds"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

func newPart[T actors.Camera | actors.Sound](*actors.Scene) *T {
	return new(T)
}

// Define adds the classes of component that are globals.
func Define(rt *object.Runtime) {
	zero, one := vm.Number(0), vm.Number(1)
	global := func(name string) *object.Class {
		return rt.DefineClass(name, actors.KindComponent, rt.Classes.Component)
	}
	object.DefinePart(global("Mover"), object.PartDefinition[*actors.Mover]{
		Fields:   []string{"vx", "vy", "drag"},
		Defaults: map[string]vm.Value{"vx": zero, "vy": zero, "drag": zero},
		Build:    (*actors.Scene).NewMover, Set: setMover,
		Attach: func(mover *actors.Mover, component, owner *object.Instance) {
			rt.M.Link(component.Table, "vx", &mover.VX)
			rt.M.Link(component.Table, "vy", &mover.VY)
			owner.Anchor()
		},
	})
	object.DefinePart(global("Shape"), object.PartDefinition[*actors.Visual]{
		Fields:   []string{"radius", "w", "h", "color", "z", "mode", "line_width", "visible"},
		Defaults: map[string]vm.Value{"z": zero, "mode": vm.String("fill"), "line_width": one, "visible": vm.True},
		Build:    (*actors.Scene).NewVisual, Set: setVisual, Attach: placed[*actors.Visual],
	})
	object.DefinePart(global("Sprite"), object.PartDefinition[*actors.Visual]{
		Fields:   []string{"image", "scale", "color", "z", "visible", "flip_x", "flip_y"},
		Defaults: map[string]vm.Value{"scale": one, "z": zero, "visible": vm.True},
		Build:    (*actors.Scene).NewVisual, Set: setVisual, Attach: placed[*actors.Visual],
	})
	collider := object.DefinePart(global("Collider"), object.PartDefinition[*actors.Collider]{
		Fields:   []string{"radius", "w", "h", "layer", "mask"},
		Defaults: map[string]vm.Value{"layer": one},
		Build:    (*actors.Scene).NewCollider, Attach: placed[*actors.Collider],
		Set: func(c *actors.Collider, f object.Field) error { return setCollider(rt, c, f) },
	})
	camera := object.DefinePart(global("Camera"), object.PartDefinition[*actors.Camera]{
		Fields:   []string{"zoom", "rotates"},
		Defaults: map[string]vm.Value{"zoom": one, "rotates": vm.False},
		Build:    newPart[actors.Camera], Set: setCamera, Attach: placed[*actors.Camera],
	})
	sound := object.DefinePart(global("Sound"), object.PartDefinition[*actors.Sound]{
		Fields:   []string{"sound", "volume", "loop"},
		Defaults: map[string]vm.Value{"volume": one, "loop": vm.False},
		Build:    newPart[actors.Sound], Set: setSound,
	})

	defineRaycast(rt)
	rt.OfferMethods(collider, []object.Method{{Name: "overlapping", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
		var others []*actors.Actor
		if o.Object.IsLive() {
			others = o.Entity.(*actors.Component).Owner().Overlapping()
		}
		return c.Return(object.ListOf(rt, others, object.OptClassArg(c, 2, rt.Classes.Actor)))
	}}})
	mapping := func(through func(actors.Transform, actors.Point) actors.Point) func(*vm.Call, *object.Instance) int {
		return func(c *vm.Call, o *object.Instance) int {
			p := through(object.PartOf[*actors.Camera](o).View(rt.Game.Screen.Area()), graphics.PointArg(c, 2))
			return c.Return(vm.Number(p.X), vm.Number(p.Y))
		}
	}
	rt.OfferMethods(camera, []object.Method{
		{Name: "to_world", Needs: object.Unsealed, Call: mapping(actors.Transform.Undo)},
		{Name: "to_screen", Needs: object.Unsealed, Call: mapping(actors.Transform.Apply)},
	})
	rt.OfferMethods(sound, []object.Method{
		{Name: "set_pitch", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
			object.PartOf[*actors.Sound](o).SetPitch(sounds.PitchArg(c, 2))
			return 0
		}},
		{Name: "play", Needs: object.Unsealed, Call: func(_ *vm.Call, o *object.Instance) int {
			object.PartOf[*actors.Sound](o).Start()
			return 0
		}},
		{Name: "stop", Needs: object.Unsealed, Call: func(_ *vm.Call, o *object.Instance) int {
			object.PartOf[*actors.Sound](o).Stop()
			return 0
		}},
		{Name: "is_playing", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
			return c.Return(vm.Bool(object.PartOf[*actors.Sound](o).IsPlaying()))
		}},
	})
}

// placed is the Attach of a part that is where its actor is.
func placed[P actors.Part](_ P, _, owner *object.Instance) { owner.Anchor() }
