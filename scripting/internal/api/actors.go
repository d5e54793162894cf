package api

import (
	"math"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// actorAPI binds the methods of Actor and Widget.
type actorAPI struct{ *object.Runtime }

func (b *actorAPI) define() {
	b.DefineMethods(b.Classes.Actor, []object.Method{
		{Name: "add_component", Needs: object.Live, Call: func(c *vm.Call, o *object.Instance) int {
			component := &actors.Component{}
			b.Prepare(component, object.ClassArg(c, 2, b.Classes.Component), object.FieldsArg(c, 3))
			b.FitPart(object.InstanceFor(component), o)
			o.Entity.(*actors.Actor).AddComponent(component)
			return c.Return(object.ValueOf(component))
		}},
		{Name: "component", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
			actor := o.Entity.(*actors.Actor)
			component := actor.Component(&object.ClassArg(c, 2, b.Classes.Component).Class)
			if b.M.Spend(object.ObjectCost * actor.SearchedFor(component)); component != nil {
				return c.Return(object.ValueOf(component))
			}
			return c.Return(vm.Nil)
		}},
		{Name: "components", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
			return c.Return(object.ListOf(b.Runtime, o.Entity.(*actors.Actor).Components(), object.OptClassArg(c, 2, b.Classes.Component)))
		}},
	})
	b.DefineMethods(b.Classes.Widget, []object.Method{
		{Name: "add_to_viewport", Needs: object.Live, Call: func(c *vm.Call, o *object.Instance) int {
			z := c.OptNumber(2, 0)
			if math.IsNaN(z) {
				c.ArgError(2, "number expected, got nan")
			}
			b.Game.Viewport.Show(o.Entity.(*actors.Widget), z)
			return c.Return(c.Arg(1))
		}},
		{Name: "remove_from_viewport", Needs: object.Unsealed, Call: func(_ *vm.Call, o *object.Instance) int {
			o.Entity.(*actors.Widget).Hide()
			return 0
		}},
		{Name: "is_in_viewport", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
			return c.Return(vm.Bool(o.Entity.(*actors.Widget).IsInViewport()))
		}},
	})
}

// subsystem returns the one of a class for a game or world, which it makes on first use.
func subsystem(rt *object.Runtime, c *vm.Call, outer *object.Instance, all *actors.Subsystems) int {
	class := object.ClassArg(c, 2, rt.Classes.Subsystem)
	subsystem := all.Find(&class.Class)
	if subsystem == nil {
		if !outer.Object.IsLive() {
			rt.FailDead(outer, "call", "subsystem")
		}
		subsystem = &actors.Subsystem{}
		rt.Prepare(subsystem, class, nil)
		all.Start(subsystem, outer.Entity)
	}
	return c.Return(object.ValueOf(subsystem))
}
