package scripting

import (
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// ownedByEngine reports whether objects of a kind have a field that scripts can only read.
func ownedByEngine(kind actors.Kind, name string) bool {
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

// engineField reads a field for which ownedByEngine is true. These are not in the object's table,
// so a library that copies or prints a table does not wander into the world.
func (o *instance) engineField(name vm.String) vm.Value {
	game := o.class.engine.game
	switch name {
	case "outer", "owner":
		outer, _ := o.base.Outer().(actors.Entity)
		return valueOf(outer)
	case "level":
		return valueOf(o.Entity.(*world.World).Level())
	case "frame":
		return vm.Number(game.Stage.Frame)
	case "time":
		return vm.Number(game.Time())
	case "tick_rate":
		return vm.Number(game.Stage.TickRate)
	}
	if o.class.Kind != actors.KindGame {
		return valueOf(o.base.Enclosing(actors.KindWorld))
	}
	if game.World() == nil {
		return vm.Nil
	}
	return valueOf(game.World())
}

// Index reads what is not in the object's table: the engine's fields, then the class's.
func (o *instance) Index(key vm.Value) vm.Value {
	e := o.class.engine
	name, _ := key.(vm.String)
	if name == "name" {
		return vm.String(o.base.Name())
	}
	if o.table.IsSealed() {
		if !o.isOutOfUse() {
			o.reopenIfCollected()
			return e.m.Index(o.table.Value(), key)
		}
		if name != "outer" && !e.classes.inEveryState[string(name)] {
			e.failDeadField(o, "read", key)
		}
	}
	switch {
	case ownedByEngine(o.class.Kind, string(name)):
		return o.engineField(name)
	case name == "new" || name == "extend" || name == "property":
		return vm.Nil // the class's own methods
	}
	if v := o.class.lookUp(key); v != vm.Nil {
		return v
	}
	return o.scriptIndex(key)
}

// scriptIndex follows an __index that a script gave the class. The habitual `Class.__index = Class`
// adds nothing.
func (o *instance) scriptIndex(key vm.Value) vm.Value {
	m := o.class.engine.m
	index := o.class.lookUp(vm.String("__index"))
	if _, ok := vm.AsFunction(index); ok {
		return m.Call1(index, o.table.Value(), key)
	}
	if _, ok := plainTable(index); ok {
		return m.Index(index, key)
	}
	return vm.Nil
}

func (e *Engine) luaIndex(c *vm.Call) int {
	if o := instanceOf(c.Arg(1)); o != nil {
		return c.Return(o.Index(c.Arg(2)))
	}
	return c.Return(vm.Nil) // a copy of an object's table is not an object
}

// Store checks a script's store into the object, and notes what it changes.
func (o *instance) Store(key, value vm.Value) vm.Value {
	name, isName := key.(vm.String)
	if name == "name" {
		o.base.SetName(o.class.engine.nameFrom(value, ""))
		return nil
	}
	if o.isOutOfUse() {
		o.class.engine.failDeadField(o, "assign", key)
	}
	if !isName {
		return value
	}
	o.class.checkAssignable(string(name))
	if callback, ok := callbackNamed(string(name)); ok {
		o.takeCallback(callback, key, value)
	}
	if o.table.IsLinked(string(name)) {
		return o.linkedNumber(string(name), value)
	}
	if slices.Contains(o.partFields(), string(name)) {
		o.class.engine.check(o.assigned(string(name), value).set(o.part()))
	}
	if o.isProperty(string(name)) {
		return o.storeProperty(string(name), value)
	}
	return value
}

// takeCallback gives the object a callback of its own.
func (o *instance) takeCallback(callback actors.Callback, key, value vm.Value) {
	o.own |= 1 << callback
	o.class.objectsOwn |= 1 << callback
	o.stopped &^= 1 << callback
	o.table.Watch(true)
	o.class.engine.m.Poke(o.table, key, value) // the rosters look for it now
	switch entity := o.Entity.(type) {
	case *actors.Actor:
		entity.Enrol()
	case *actors.Component:
		if owner := entity.Owner(); owner != nil {
			owner.Enrol()
		}
	}
}

func (e *Engine) nameFrom(v vm.Value, ifNil string) string {
	switch v := v.(type) {
	case vm.String:
		return string(v)
	case vm.Number:
		return vm.FormatNumber(float64(v))
	}
	if v != vm.Nil {
		e.m.Errorf("'name' must be a string, got %s", describe(v))
	}
	return ifNil
}

func (e *Engine) luaToString(c *vm.Call) int {
	o := instanceOf(c.Arg(1))
	if o == nil {
		return c.Return(vm.String(describe(c.Arg(1))))
	}
	// A script's own would read fields, and tostring must work in every state.
	if custom := o.class.lookUp(vm.String("__tostring")); custom != vm.Nil && !o.isOutOfUse() {
		return c.Return(e.m.Call1(custom, c.Arg(1)))
	}
	return c.Return(vm.String(o.base.String()))
}
