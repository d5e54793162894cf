package object

import (
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// propertyOf is one property of one object. Its target lists it, so that sealing the target clears
// it without a search.
type propertyOf struct {
	holder *Instance
	name   string
}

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
	property := propertyOf{o, name}
	if old := InstanceOf(o.Table.GetString(name)); old != nil {
		delete(old.holders, property)
	}
	target := InstanceOf(value)
	switch {
	case target == nil:
	case target.IsOutOfUse() && o.Object.EliminatesGarbage():
		return vm.Nil
	case target.holders == nil:
		target.holders = map[propertyOf]struct{}{property: {}}
	default:
		target.holders[property] = struct{}{}
	}
	return value
}

// leaveProperties clears the properties that hold an object which has just been sealed.
func (o *Instance) leaveProperties() {
	if !o.Object.EliminatesGarbage() {
		return
	}
	for property := range o.holders {
		o.Class.rt.M.Poke(property.holder.Table, vm.String(property.name), vm.Nil)
	}
	o.holders = nil
}

// forgetProperties takes a collected object off its targets' lists.
func (o *Instance) forgetProperties() {
	o.holders = nil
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
	return o != nil && o.Object.State() != lifetime.Live
}
