package object

import (
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

func (o *Instance) isProperty(name string) bool { return slices.Contains(o.Class.properties, name) }

// adoptProperties starts to track the properties that the object's class has now.
func (o *Instance) adoptProperties() {
	if len(o.Class.properties) == 0 {
		return
	}
	if !o.hasProperties {
		o.hasProperties = true
		o.Class.rt.Heap.AddPropertyHolder(o)
	}
	o.Table.Watch(true)
	for _, name := range o.Class.properties {
		if value := o.Table.GetString(name); value != vm.Nil && o.storeProperty(name, value) == vm.Nil {
			o.Class.rt.M.Poke(o.Table, vm.String(name), vm.Nil)
		}
	}
}

// storeProperty returns what a property is to hold.
func (o *Instance) storeProperty(name string, value vm.Value) vm.Value {
	property := actors.Property{Holder: o, Name: name}
	if old := InstanceOf(o.Table.GetString(name)); old != nil {
		old.referrers.Remove(property)
	}
	if target := InstanceOf(value); target != nil && !target.referrers.Add(target.Object, target.IsOutOfUse(), property) {
		return vm.Nil
	}
	return value
}

// ClearProperty empties a property whose target has been sealed.
func (o *Instance) ClearProperty(name string) { o.Class.rt.M.Poke(o.Table, vm.String(name), vm.Nil) }

// forgetProperties takes a collected object off its targets' lists.
func (o *Instance) forgetProperties() {
	o.referrers = actors.Referrers{}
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
			o.Class.rt.M.Poke(o.Table, vm.String(name), o.storeProperty(name, vm.Nil))
		} else if container, ok := PlainTable(value); ok {
			visited += o.Class.rt.cleanContainer(container)
		}
	}
	return visited + len(o.Class.properties) + o.Class.cleanDefaults()
}

// cleanDefaults cleans the containers that the class's objects share, once for all of them.
func (c *Class) cleanDefaults() (visited int) {
	now := c.rt.Heap.Stats()
	if now.LastPause, now.LongestPause = 0, 0; now == c.cleaned {
		return 0
	}
	c.cleaned = now
	for _, name := range c.properties {
		if container, ok := PlainTable(c.LookUp(vm.String(name))); ok {
			visited += c.rt.cleanContainer(container)
		}
	}
	return visited
}

func (rt *Runtime) cleanContainer(t *vm.Table) (visited int) {
	length := t.Len()
	for key, value := range t.All() {
		visited++
		if !isDead(key) && !isDead(value) {
			continue
		}
		replacement := vm.Nil
		if n, ok := vm.AsNumber(key); ok && n >= 1 && n <= float64(length) && n == float64(int(n)) {
			replacement = vm.False // so that the length stays
		}
		rt.M.Poke(t, key, replacement)
	}
	return visited
}

func isDead(v vm.Value) bool {
	o := InstanceOf(v)
	return o != nil && o.Object.IsDroppedByProperties()
}
