package components

import (
	"sandbox/internal/collide"
	"sandbox/internal/components"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

func defineRaycast(rt *object.Runtime) {
	rt.OfferMethods(rt.Classes.World, []object.Method{{Name: "raycast", Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
		ray := collide.NewRay(pointArg(c, 2), pointArg(c, 4))
		actor, looked := components.Of(o.Entity.(*world.World).Scene()).Cast(&ray, rayFilterArg(rt, c, 6))
		if rt.M.Spend(looked); actor == nil {
			return c.Return(vm.Nil)
		}
		at := ray.Point()
		return c.Return(object.ValueOf(actor), vm.Number(at.X), vm.Number(at.Y), vm.Number(ray.Normal.X), vm.Number(ray.Normal.Y))
	}}})
}

func rayFilterArg(rt *object.Runtime, c *vm.Call, i int) (filter components.RayFilter) {
	options := object.FieldsArg(c, i)
	if options == nil {
		return filter
	}
	for key, value := range options.All() {
		switch {
		case object.IsText(key, "ignore"):
			if filter.Ignore = actorOf(value); filter.Ignore == nil {
				c.ArgError(i, "'ignore' must be an actor; got "+object.Describe(value))
			}
		case object.IsText(key, "mask"):
			source, wanted := object.Shared[layerTable](rt).read(value)
			if source == nil {
				c.ArgError(i, "'mask' must be "+wanted)
			}
			filter.Mask = source.Layers()
		default:
			c.ArgError(i, "unknown option "+object.QuoteKey(key)+"; the options are 'mask' and 'ignore'")
		}
	}
	return filter
}
