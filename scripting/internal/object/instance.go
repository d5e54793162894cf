package object

import (
	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// An Instance is the Lua side of an engine object: a table of fields. To the collector it is the
// entity itself, whose header it shares.
type Instance struct {
	actors.Entity
	Object *actors.Object
	Class  *Class
	Table  *vm.Table
	// own has the callbacks that may be fields of the object, and stopped those that hit a limit.
	own, stopped callbackSet
	// hasProperties is set once the heap knows that the object has any.
	hasProperties bool
	// deleted is set when the collector has finished with the object.
	deleted bool
	// hasReferrers is set while the runtime has a list of the properties that hold it.
	hasReferrers bool
}

type callbackSet uint8

func (s callbackSet) has(c actors.Callback) bool { return s&(1<<c) != 0 }

// InstanceOf returns the object that a value is, or nil.
func InstanceOf(v vm.Value) *Instance {
	if t, ok := vm.AsTable(v); ok {
		o, _ := t.Host().(*Instance)
		return o
	}
	return nil
}

// InstanceFor returns the Lua side of an entity.
func InstanceFor(entity actors.Entity) *Instance { return entity.Base().Script().(*Instance) }

// Instantiate makes the table of a new object.
func (c *Class) Instantiate(entity actors.Entity) actors.Script {
	m := c.rt.M
	both := &struct {
		instance Instance
		table    vm.HostedTable
	}{} // one allocation, and next to each other for a tick
	o := &both.instance
	o.Entity, o.Object, o.Class, o.Table = entity, entity.Base(), c, m.InitTable(&both.table, o, 0)
	o.Table.Watch(len(c.resolve().properties) > 0)
	m.SetMetatable(o.Table, c.metatable)
	o.Object.SetName(c.DefaultName)
	if c.Kind == actors.KindLevel && c.DefaultName == "" {
		o.Object.SetName(c.Name)
	}
	return o
}

// Prepare gives a new entity its class and a copy of the fields, which may be nil.
func (rt *Runtime) Prepare(entity actors.Entity, class *Class, fields *vm.Table) {
	const objectBytes = 320
	rt.M.Charge(objectBytes)
	rt.loadHardDefaults(class)
	rt.Check(rt.Game.Stage.Prepare(entity, &class.Class))
	if fields == nil {
		return
	}
	o, site := InstanceFor(entity), rt.M.Here()
	placedByScript := class.Kind == actors.KindObject || class.Kind == actors.KindWidget
	for key, value := range fields.All() {
		switch {
		case placedByScript && IsText(key, "outer"):
		case placedByScript && IsText(key, "world"):
			// Only after creation is it the engine's, so the store must not be refused.
			o.Table.Watch(true)
			rt.M.SetByEngine(o.Table, key, value)
		default:
			rt.M.SetAt(o.Table, key, value, site)
		}
	}
}

func (o *Instance) Fields() lifetime.Node { return o.Table.Node() }

func (o *Instance) Filled() { o.Object.GainFields() }

func (o *Instance) Label() string { return o.Object.Name() }

// handler returns what a callback runs, or nil.
func (o *Instance) handler(callback actors.Callback) vm.Value {
	if o.own|o.stopped != 0 {
		if o.stopped.has(callback) {
			return vm.Nil
		}
		o.reopenIfCollected()
		if v := o.Table.GetString(callback.String()); v != vm.Nil {
			return o.Class.rt.handlerIn(v)
		}
	}
	return o.Class.resolve().callbacks[callback]
}

func (o *Instance) Handles(callback actors.Callback) bool { return o.handler(callback) != vm.Nil }

func (o *Instance) Call(callback actors.Callback, reason string) {
	o.reopenIfCollected()
	switch callback {
	case actors.EndPlay:
		o.invoke(callback, o.Table.Value(), vm.String(reason))
	case actors.Draw:
		painter := o.Class.rt.Game.Screen.Painter()
		defer painter.Restore(painter.Fresh(o.Entity))
		o.invoke(callback, o.Table.Value())
	default:
		o.invoke(callback, o.Table.Value())
	}
}

func (o *Instance) Tick(dt float64) {
	o.invoke(actors.Tick, o.Table.Value(), vm.Number(dt))
}

func (o *Instance) Prefetch() uint32 { return o.Table.Prefetch() }

func (o *Instance) invoke(callback actors.Callback, args ...vm.Value) {
	if fn := o.handler(callback); fn != vm.Nil && !o.Class.rt.CallBack(o.Entity, fn, args...) {
		o.stopped |= 1 << callback
	}
}

func (o *Instance) Seal() {
	o.Table.Seal()
	if o.hasReferrers {
		o.referrers().Sealed(o.Object)
	}
}

// reopenIfCollected lets the finalizers of a collection read its sealed objects.
func (o *Instance) reopenIfCollected() {
	if o.Object.IsSealed() && o.Object.WasCollected() && !o.deleted {
		o.Table.Unseal()
	}
}

// IsOutOfUse reports whether using the object is an error.
func (o *Instance) IsOutOfUse() bool {
	return o.deleted || o.Object.IsSealed() && !o.Object.WasCollected()
}

// delete empties a collected object, in case a finalizer stored it.
func (o *Instance) delete() {
	o.forgetProperties()
	o.deleted = true
	o.Table.Clear()
	o.Table.Seal()
}
