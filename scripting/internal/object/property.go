package object

import (
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

func (o *Instance) isProperty(name string) bool { return o.Class.HasProperty(name) }

// HasProperty reports whether the class's objects have a property of that name.
func (c *Class) HasProperty(name string) bool { return slices.Contains(c.properties, name) }

// adoptProperties starts to track the properties that the object's class has now.
func (o *Instance) adoptProperties() {
	if len(o.Class.properties) == 0 {
		return
	}
	if !o.hasProperties {
		o.hasProperties = true
		o.Class.rt.Heap.AddPropertyHolder(o)
	}
	if rt := o.Class.rt; rt.isNew(&o.Class.Class) {
		rt.containers.classes = append(rt.containers.classes, o.Class)
	}
	o.Table.Watch(true)
	for _, name := range o.Class.properties {
		if value := o.Table.GetString(name); value != vm.Nil && o.storeProperty(name, value) == vm.Nil {
			o.Class.rt.M.SetByEngine(o.Table, vm.String(name), vm.Nil)
		}
	}
}

// storeProperty returns what a property is to hold.
func (o *Instance) storeProperty(name string, value vm.Value) vm.Value {
	property := actors.Property{Holder: o, Name: name}
	if old := InstanceOf(o.Table.GetString(name)); old != nil && old.hasReferrers {
		old.referrers().Remove(property)
	}
	if target := InstanceOf(value); target != nil {
		referrers := &actors.Referrers{} // Nothing would take a list for a collected object away again.
		if !target.deleted {
			referrers = target.referrers()
		}
		if !referrers.Add(target.Object, target.IsOutOfUse(), property) {
			return vm.Nil
		}
	}
	rt := o.Class.rt
	if rt.OnPropertyStore != nil && value != vm.Nil {
		rt.OnPropertyStore(name)
	}
	if _, isContainer := PlainTable(value); isContainer {
		o.takeContainer(name, value)
	}
	return value
}

// referrers returns the properties that hold the object. Few objects have any, so the runtime keeps them.
func (o *Instance) referrers() *actors.Referrers {
	all := o.Class.rt.referrers
	if !o.hasReferrers {
		all[o], o.hasReferrers = &actors.Referrers{}, true
	}
	return all[o]
}

// takeContainer has a table that enters a property cleaned of sealed objects, now and from now on.
func (o *Instance) takeContainer(name string, container vm.Value) {
	rt := o.Class.rt
	if rt.isNew(o.Entity) {
		rt.containers.holders = append(rt.containers.holders, o)
	}
	if rt.Heap.Stats().Dead == 0 || !o.Object.EliminatesGarbage() || vm.RawEqual(container, o.Table.GetString(name)) {
		return
	}
	visited := rt.clean(container, func(v vm.Value) bool { return InstanceOf(v) != nil && InstanceOf(v).IsOutOfUse() })
	if rt.M.IsRunning() {
		rt.M.Spend(visited)
	}
}

// ClearProperty empties a property whose target has been sealed.
func (o *Instance) ClearProperty(name string) {
	o.Class.rt.M.SetByEngine(o.Table, vm.String(name), vm.Nil)
}

// forgetProperties takes a collected object off its targets' lists.
func (o *Instance) forgetProperties() {
	if o.hasReferrers {
		delete(o.Class.rt.referrers, o)
		o.hasReferrers = false
	}
	if !o.hasProperties {
		return
	}
	o.Table.Unseal()
	for _, name := range o.Class.properties {
		o.storeProperty(name, vm.Nil)
	}
}

// DropDead clears the properties whose target is dead, and cleans those that are containers.
func (o *Instance) DropDead() (visited int) {
	if !o.Object.EliminatesGarbage() {
		return 0
	}
	if o.Table.IsSealed() {
		o.Table.Unseal()
		defer o.Table.Seal()
	}
	for _, name := range o.Class.properties {
		value := o.Table.GetString(name)
		if isDead(value) {
			o.Class.rt.M.SetByEngine(o.Table, vm.String(name), o.storeProperty(name, vm.Nil))
		} else {
			visited += o.Class.rt.clean(value, isDead)
		}
	}
	return visited + len(o.Class.properties) + o.Class.cleanDefaults()
}

// cleanDefaults cleans the containers that the class's objects share, once for all of them.
func (c *Class) cleanDefaults() (visited int) {
	now := c.rt.Heap.Stats()
	if now.LastPause, now.LongestPause = 0, 0; now == c.cleanedAt {
		return 0
	}
	c.cleanedAt = now
	for _, name := range c.properties {
		visited += c.rt.clean(c.defaultOf(name), isDead)
	}
	return visited
}

func isDead(v vm.Value) bool {
	o := InstanceOf(v)
	return o != nil && o.Object.IsDroppedByProperties()
}
