package api

import (
	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// objectAPI binds what every object has.
type objectAPI struct{ *object.Runtime }

func (b *objectAPI) define() {
	b.AddFunctions(b.Globals, []object.Function{
		{Name: "is_valid", Call: func(c *vm.Call) int { return c.Return(vm.Bool(isValid(c.Arg(1)))) }},
		{Name: "class_of", Call: func(c *vm.Call) int {
			if o := object.InstanceOf(c.Arg(1)); o != nil {
				return c.Return(o.Class.Table.Value())
			}
			return c.Return(vm.Nil)
		}},
		{Name: "object_id", Call: func(c *vm.Call) int { return c.Return(vm.Number(float64(object.ObjectArg(c, 1).Object.ID()))) }},
	})
	b.DefineMethods(b.Classes.Object, []object.Method{
		{Name: "is_a", Needs: object.AnyState, Call: func(c *vm.Call, o *object.Instance) int {
			return c.Return(vm.Bool(o.Class.IsA(&object.ClassArg(c, 2, b.Classes.Object).Class)))
		}},
		{Name: "is_valid", Needs: object.AnyState, Call: func(c *vm.Call, o *object.Instance) int { return c.Return(vm.Bool(o.Object.IsLive())) }},
		{Name: "destroy", Needs: object.AnyState, Call: luaDestroy},
		{Name: "add_to_root", Needs: object.AnyState, Call: func(_ *vm.Call, o *object.Instance) int {
			b.Heap.AddToRootSet(o.Entity, b.M.Here())
			return 0
		}},
		{Name: "remove_from_root", Needs: object.AnyState, Call: func(_ *vm.Call, o *object.Instance) int {
			b.Heap.RemoveFromRootSet(o.Entity)
			return 0
		}},
		{Name: "is_rooted", Needs: object.AnyState, Call: func(c *vm.Call, o *object.Instance) int { return c.Return(vm.Bool(b.Heap.IsRooted(o.Entity))) }},
	})
}

func isValid(v vm.Value) bool {
	if ref, ok := object.PayloadOf[object.Reference](v); ok {
		return ref.RefersToLive()
	}
	o := object.InstanceOf(v)
	return o != nil && o.Object.IsLive()
}

func luaDestroy(c *vm.Call, o *object.Instance) int {
	if o.Class.Kind.CanBeDestroyed() {
		actors.Destroy(o.Entity)
	} else if o.Object.IsLive() {
		c.Errorf("%s", insteadOfDestroy(o.Class.Kind))
	}
	return 0
}

func insteadOfDestroy(kind actors.Kind) string {
	switch kind {
	case actors.KindLevel:
		return "a level cannot be destroyed; use level:unload()"
	case actors.KindWorld:
		return "a world cannot be destroyed; use world:teardown()"
	case actors.KindGame:
		return "game cannot be destroyed; use game:quit()"
	case actors.KindSubsystem:
		return "a subsystem cannot be destroyed; it ends with its game or world"
	default:
		return "an asset cannot be destroyed; it is collected when nothing holds it"
	}
}
