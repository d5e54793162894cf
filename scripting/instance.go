package scripting

import (
	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// An instance is the Lua side of an engine object: a table of fields. To the collector it is the
// entity itself, whose header it shares.
type instance struct {
	actors.Entity
	base  *actors.Object
	class *class
	table *vm.Table
	// own has the callbacks that may be fields of the object, and stopped those that hit a limit.
	own, stopped callbackSet
	// hasProperties is set once the heap knows that the object has any.
	hasProperties bool
	// deleted is set when the collector has finished with the object.
	deleted bool
	// holders has the properties that hold this object.
	holders map[propertyOf]struct{}
}

type callbackSet uint8

func (s callbackSet) has(c actors.Callback) bool { return s&(1<<c) != 0 }

func instanceOf(v vm.Value) *instance {
	if t, ok := vm.AsTable(v); ok {
		o, _ := t.Host().(*instance)
		return o
	}
	return nil
}

func instanceFor(entity actors.Entity) *instance { return entity.Base().Script().(*instance) }

// Instantiate makes the table of a new object.
func (c *class) Instantiate(entity actors.Entity) actors.Script {
	m := c.engine.m
	both := &struct {
		instance instance
		table    vm.Table
	}{} // one allocation, and next to each other for a tick
	o := &both.instance
	o.Entity, o.base, o.class, o.table = entity, entity.Base(), c, &both.table
	m.InitTable(o.table)
	o.table.SetHost(o)
	o.table.Watch(len(c.resolve().properties) > 0)
	m.SetMetatable(o.table, c.metatable)
	o.base.SetName(c.defaultName)
	if c.Kind == actors.KindLevel && c.defaultName == "" {
		o.base.SetName(c.Name)
	}
	return o
}

// prepare gives a new entity its class and a copy of the fields, which may be nil.
func (e *Engine) prepare(entity actors.Entity, class *class, fields *vm.Table) {
	const objectBytes = 320
	e.m.Charge(objectBytes)
	e.loadHardDefaults(class)
	e.check(e.game.Stage.Prepare(entity, &class.Class))
	if fields == nil {
		return
	}
	o, site := instanceFor(entity), e.m.Here()
	placedByScript := class.Kind == actors.KindObject || class.Kind == actors.KindWidget
	for key, value := range fields.All() {
		switch {
		case placedByScript && key == vm.String("outer"):
		case placedByScript && key == vm.String("world"):
			// Only after creation is it the engine's, so the store must not be refused.
			o.table.Watch(true)
			e.m.Poke(o.table, key, value)
		default:
			e.m.SetAt(o.table, key, value, site)
		}
	}
}

func (o *instance) Fields() lifetime.Node { return o.table.Node() }

func (o *instance) Filled() { o.base.GainFields() }

func (o *instance) Label() string { return o.base.Name() }

// handler returns what a callback runs, or Go's nil.
func (o *instance) handler(callback actors.Callback) vm.Value {
	if o.own|o.stopped != 0 {
		if o.stopped.has(callback) {
			return nil
		}
		o.reopenIfCollected()
		if v := o.table.GetString(callback.String()); v != vm.Nil {
			return o.class.engine.handlerIn(v)
		}
	}
	return o.class.resolve().callbacks[callback]
}

func (o *instance) Handles(callback actors.Callback) bool { return o.handler(callback) != nil }

func (o *instance) Call(callback actors.Callback, reason string) {
	o.reopenIfCollected()
	switch callback {
	case actors.EndPlay:
		o.invoke(callback, o.table.Value(), vm.String(reason))
	case actors.Draw:
		painter := o.class.engine.game.Screen.Painter()
		defer painter.Restore(painter.Fresh(o.Entity))
		o.invoke(callback, o.table.Value())
	default:
		o.invoke(callback, o.table.Value())
	}
}

func (o *instance) Tick(dt float64) {
	o.invoke(actors.Tick, o.table.Value(), o.class.engine.calls.boxed(dt))
}

func (o *instance) Prefetch() uint32 { return o.table.Prefetch() }

func (o *instance) invoke(callback actors.Callback, args ...vm.Value) {
	if fn := o.handler(callback); fn != nil && !o.class.engine.callBack(o.Entity, fn, args...) {
		o.stopped |= 1 << callback
	}
}

func (o *instance) Seal() {
	o.table.Seal()
	o.leaveProperties()
}

// reopenIfCollected lets the finalizers of a collection read its sealed objects.
func (o *instance) reopenIfCollected() {
	if o.base.IsSealed() && o.base.WasCollected() && !o.deleted {
		o.table.Unseal()
	}
}

// isOutOfUse reports whether using the object is an error.
func (o *instance) isOutOfUse() bool {
	return o.deleted || o.base.IsSealed() && !o.base.WasCollected()
}

// delete empties a collected object, in case a finalizer stored it.
func (o *instance) delete() {
	o.forgetProperties()
	o.deleted = true
	o.table.Clear()
	o.table.Seal()
}
