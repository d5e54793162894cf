package object

import (
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// OwnedByEngine reports whether objects of a kind have a field that scripts can only read.
func OwnedByEngine(kind actors.Kind, name string) bool {
	switch name {
	case "outer", "world":
		return true
	case "owner":
		return kind == actors.KindComponent
	case "level":
		return kind == actors.KindWorld
	case "frame", "time", "tick_rate":
		return kind == actors.KindGame
	}
	return false
}

// EngineField reads a field for which OwnedByEngine is true. These are not in the object's table,
// so a library that copies or prints a table does not wander into the world.
func (o *Instance) EngineField(name string) vm.Value {
	game := o.Class.rt.Game
	switch name {
	case "outer", "owner":
		outer, _ := o.Object.Outer().(actors.Entity)
		return ValueOf(outer)
	case "level":
		if first := o.Entity.(*world.World).Level(); first != nil {
			return ValueOf(first)
		}
		return vm.Nil // a create listener has the world before its level exists
	case "frame":
		return vm.Number(float64(game.Stage.Frame))
	case "time":
		return vm.Number(game.Time())
	case "tick_rate":
		return vm.Number(float64(game.Stage.TickRate))
	}
	if o.Class.Kind != actors.KindGame {
		return ValueOf(o.Object.Enclosing(actors.KindWorld))
	}
	if game.World() == nil {
		return vm.Nil
	}
	return ValueOf(game.World())
}

// specialNames are those that Index may answer for with something other than the class's default.
func specialNames() []string {
	return []string{"name", "outer", "world", "owner", "level", "frame", "time", "tick_rate", "new", "extend", "property"}
}

// Index reads what is not in the object's table: the engine's fields, then the class's. The fallback is
// an __index that a script gave the class. The habitual `Class.__index = Class` adds nothing.
func (o *Instance) Index(key vm.Value) (value, fallback vm.Value) {
	rt := o.Class.rt
	name, _ := vm.AsString(key)
	if name == "name" {
		return vm.String(o.Object.Name()), vm.Nil
	}
	if o.Table.IsSealed() {
		if !o.IsOutOfUse() {
			o.reopenIfCollected()
			return rt.M.Index(o.Table.Value(), key), vm.Nil
		}
		if name != "outer" && !rt.Classes.inEveryState[name] {
			rt.failDeadField(o, "read", key)
		}
	}
	switch {
	case OwnedByEngine(o.Class.Kind, name):
		return o.EngineField(name), vm.Nil
	case name == "new" || name == "extend" || name == "property":
		return vm.Nil, vm.Nil // the class's own methods
	}
	if v := o.Class.LookUp(key); v != vm.Nil {
		return v, vm.Nil
	}
	index := o.Class.LookUp(vm.String("__index"))
	_, isFunction := vm.AsFunction(index)
	if _, isPlain := PlainTable(index); isFunction || isPlain {
		return vm.Nil, index
	}
	return vm.Nil, vm.Nil
}

func (rt *Runtime) luaIndex(c *vm.Call) int {
	if o := InstanceOf(c.Arg(1)); o != nil {
		return c.Return(rt.M.Index(c.Arg(1), c.Arg(2)))
	}
	return c.Return(vm.Nil) // a copy of an object's table is not an object
}

// Store checks a script's store into the object, and notes what it changes.
func (o *Instance) Store(key, value vm.Value) (vm.Value, bool) {
	name, isName := vm.AsString(key)
	if name == "name" {
		o.Object.SetName(o.Class.rt.NameFrom(value, ""))
		return vm.Nil, false
	}
	if o.IsOutOfUse() {
		o.Class.rt.failDeadField(o, "assign", key)
	}
	if !isName {
		return value, true
	}
	o.Class.checkAssignable(name)
	o.Class.noteName(name, value)
	if callback, ok := callbackNamed(name); ok {
		o.takeCallback(callback, key, value)
	}
	if o.Table.IsLinked(name) {
		return vm.Number(o.linkedNumber(name, value)), true
	}
	if kind := o.partKind(); kind != nil && slices.Contains(kind.fields, name) {
		o.Class.rt.Check(kind.set(o, o.assigned(name, value)))
	}
	if o.isProperty(name) {
		return o.storeProperty(name, value), true
	}
	return value, true
}

// takeCallback gives the object a callback of its own.
func (o *Instance) takeCallback(callback actors.Callback, key, value vm.Value) {
	o.own |= 1 << callback
	o.Class.objectsOwn |= 1 << callback
	o.stopped &^= 1 << callback
	o.Table.Watch(true)
	o.Class.rt.M.SetByEngine(o.Table, key, value) // RefreshCallbacks looks for it before the store is done.
	switch entity := o.Entity.(type) {
	case *actors.Actor:
		entity.RefreshCallbacks()
	case *actors.Component:
		entity.RefreshCallbacks()
	}
}

// NameFrom returns the name that a string or number gives.
func (rt *Runtime) NameFrom(v vm.Value, ifNil string) string {
	if name, ok := vm.AsString(v); ok {
		return name
	}
	if n, ok := vm.AsNumber(v); ok {
		return vm.FormatNumber(n)
	}
	if v != vm.Nil {
		rt.M.Errorf("'name' must be a string, got %s", Describe(v))
	}
	return ifNil
}

func (rt *Runtime) luaToString(c *vm.Call) int {
	o := InstanceOf(c.Arg(1))
	if o == nil {
		return c.Return(vm.String(Describe(c.Arg(1))))
	}
	// A script's own would read fields, and tostring must work in every state.
	if custom := o.Class.LookUp(vm.String("__tostring")); custom != vm.Nil && !o.IsOutOfUse() {
		return c.Return(rt.M.Call1(custom, c.Arg(1)))
	}
	return c.Return(vm.String(o.Object.String()))
}
