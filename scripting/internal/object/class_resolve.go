package object

import (
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// ReviseObjects applies a new metamethod or property to the objects that exist.
func (rt *Runtime) ReviseObjects() {
	rt.Classes.revision++
	for managed := range rt.Heap.Objects() {
		o := InstanceFor(managed.(actors.Entity))
		o.Class.resolve()
		o.adoptProperties()
		o.refreshPart()
	}
}

// resolve brings what the class inherits up to date.
func (c *Class) resolve() *resolved {
	if c.revision != c.rt.Classes.revision {
		c.resolveNow()
	}
	return &c.resolved
}

func (c *Class) resolveNow() {
	rt := c.rt
	c.revision, c.properties = rt.Classes.revision, nil
	for callback := range actors.Callbacks {
		c.callbacks[callback] = rt.handlerIn(c.LookUp(vm.String(callback.String())))
	}
	if c.metatable == nil {
		c.metatable = c.newMetatable()
		rt.M.SetByEngine(c.metatable, vm.String("__index"), rt.Classes.index)
		c.metatable.SetDefaults(c.Table)
	}
	for _, name := range [...]vm.Value{
		vm.String("__add"), vm.String("__sub"), vm.String("__mul"), vm.String("__div"), vm.String("__mod"),
		vm.String("__pow"), vm.String("__unm"), vm.String("__concat"), vm.String("__eq"), vm.String("__lt"),
		vm.String("__le"), vm.String("__call"), vm.String("__newindex"),
	} {
		rt.M.SetByEngine(c.metatable, name, c.LookUp(name))
	}
	for owner := c; owner != nil; owner = owner.Parent {
		owner.used = true
		for _, name := range owner.declared {
			if !slices.Contains(c.properties, name) {
				c.properties = append(c.properties, name)
			}
		}
	}
}

// handlerIn returns v if calling it as a callback would do something, and otherwise nil.
func (rt *Runtime) handlerIn(v vm.Value) vm.Value {
	if vm.RawEqual(v, rt.Classes.doNothing) || !rt.IsCallable(v) {
		return vm.Nil
	}
	return v
}

func (c *Class) MayHandle(callback actors.Callback) bool {
	return c.resolve().callbacks[callback] != vm.Nil || c.objectsOwn.has(callback)
}
