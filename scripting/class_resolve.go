package scripting

import (
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// reviseObjects applies a new metamethod or property to the objects that exist.
func (e *Engine) reviseObjects() {
	e.classes.revision++
	for object := range e.heap.Objects() {
		o := instanceFor(object.(actors.Entity))
		o.class.resolve()
		o.adoptProperties()
		o.refreshPart()
	}
}

// resolve brings what the class inherits up to date.
func (c *class) resolve() *resolved {
	if c.revision != c.engine.classes.revision {
		c.resolveNow()
	}
	return &c.resolved
}

func (c *class) resolveNow() {
	e := c.engine
	c.revision, c.properties = e.classes.revision, nil
	for callback := range actors.Callbacks {
		c.callbacks[callback] = e.handlerIn(c.lookUp(vm.String(callback.String())))
	}
	if c.metatable == nil {
		c.metatable = c.newMetatable()
		e.m.Poke(c.metatable, vm.String("__index"), e.classes.index)
	}
	for _, name := range [...]vm.Value{
		vm.String("__add"), vm.String("__sub"), vm.String("__mul"), vm.String("__div"), vm.String("__mod"),
		vm.String("__pow"), vm.String("__unm"), vm.String("__concat"), vm.String("__eq"), vm.String("__lt"),
		vm.String("__le"), vm.String("__call"), vm.String("__newindex"),
	} {
		e.m.Poke(c.metatable, name, c.lookUp(name))
	}
	for owner := c; owner != nil; owner = owner.super {
		owner.used = true
		for _, name := range owner.declared {
			if !slices.Contains(c.properties, name) {
				c.properties = append(c.properties, name)
			}
		}
	}
}

// handlerIn returns v if calling it as a callback would do something, and otherwise Go's nil.
func (e *Engine) handlerIn(v vm.Value) vm.Value {
	if v == e.classes.doNothing || !e.isCallable(v) {
		return nil
	}
	return v
}

func (c *class) MayHandle(callback actors.Callback) bool {
	return c.resolve().callbacks[callback] != nil || c.objectsOwn.has(callback)
}
