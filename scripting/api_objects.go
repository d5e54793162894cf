package scripting

import (
	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

func (e *Engine) defineObjects() {
	e.addFunctions(e.api, []function{
		{"is_valid", func(c *vm.Call) int { return c.Return(vm.Bool(isValid(c.Arg(1)))) }},
		{"class_of", func(c *vm.Call) int {
			if o := instanceOf(c.Arg(1)); o != nil {
				return c.Return(o.class.table.Value())
			}
			return c.Return(vm.Nil)
		}},
		{"object_id", func(c *vm.Call) int { return c.Return(vm.Number(objectArg(c, 1).base.ID())) }},
	})
	e.defineMethods(e.classes.object, []method{
		{"is_a", anyState, func(c *vm.Call, o *instance) int {
			return c.Return(vm.Bool(o.class.IsA(&classArg(c, 2, e.classes.object).Class)))
		}},
		{"is_valid", anyState, func(c *vm.Call, o *instance) int { return c.Return(vm.Bool(o.base.IsLive())) }},
		{"destroy", anyState, luaDestroy},
		{"add_to_root", anyState, func(_ *vm.Call, o *instance) int {
			e.heap.AddToRootSet(o.Entity, e.m.Here())
			return 0
		}},
		{"remove_from_root", anyState, func(_ *vm.Call, o *instance) int {
			e.heap.RemoveFromRootSet(o.Entity)
			return 0
		}},
		{"is_rooted", anyState, func(c *vm.Call, o *instance) int { return c.Return(vm.Bool(e.heap.IsRooted(o.Entity))) }},
	})
}

func isValid(v vm.Value) bool {
	if ref, ok := payloadOf[interface{ isValid() bool }](v); ok {
		return ref.isValid()
	}
	o := instanceOf(v)
	return o != nil && o.base.IsLive()
}

func luaDestroy(c *vm.Call, o *instance) int {
	if !o.base.IsLive() {
		return 0
	}
	switch o.class.Kind {
	case actors.KindLevel:
		c.Errorf("a level cannot be destroyed; use level:unload()")
	case actors.KindWorld:
		c.Errorf("a world cannot be destroyed; use world:teardown()")
	case actors.KindGame:
		c.Errorf("game cannot be destroyed; use game:quit()")
	case actors.KindSubsystem:
		c.Errorf("a subsystem cannot be destroyed; it ends with its game or world")
	case actors.KindAsset:
		c.Errorf("an asset cannot be destroyed; it is collected when nothing holds it")
	default:
		actors.Destroy(o.Entity)
	}
	return 0
}
