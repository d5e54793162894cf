package scripting

import (
	"slices"

	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
)

// propertyOf is one property of one object. Its target lists it, so that sealing the target clears
// it without a search.
type propertyOf struct {
	holder *instance
	name   string
}

func (o *instance) isProperty(name string) bool { return slices.Contains(o.class.properties, name) }

// adoptProperties starts to track the properties that the object's class has now.
func (o *instance) adoptProperties() {
	if len(o.class.properties) == 0 {
		return
	}
	if !o.hasProperties {
		o.hasProperties = true
		o.class.engine.heap.AddPropertyHolder(o)
	}
	o.table.Watch(true)
	for _, name := range o.class.properties {
		if value := o.table.GetString(name); value != vm.Nil && o.storeProperty(name, value) == vm.Nil {
			o.class.engine.m.Poke(o.table, vm.String(name), vm.Nil)
		}
	}
}

// storeProperty returns what a property is to hold.
func (o *instance) storeProperty(name string, value vm.Value) vm.Value {
	property := propertyOf{o, name}
	if old := instanceOf(o.table.GetString(name)); old != nil {
		delete(old.holders, property)
	}
	target := instanceOf(value)
	switch {
	case target == nil:
	case target.isOutOfUse() && o.base.EliminatesGarbage():
		return vm.Nil
	case target.holders == nil:
		target.holders = map[propertyOf]struct{}{property: {}}
	default:
		target.holders[property] = struct{}{}
	}
	return value
}

// leaveProperties clears the properties that hold an object which has just been sealed.
func (o *instance) leaveProperties() {
	if !o.base.EliminatesGarbage() {
		return
	}
	for property := range o.holders {
		o.class.engine.m.Poke(property.holder.table, vm.String(property.name), vm.Nil)
	}
	o.holders = nil
}

// forgetProperties takes a collected object off its targets' lists.
func (o *instance) forgetProperties() {
	o.holders = nil
	if !o.hasProperties {
		return
	}
	o.table.Unseal()
	for _, name := range o.class.properties {
		o.storeProperty(name, vm.Nil)
	}
}

// DropDead clears the properties whose target is dead, and cleans those that are containers.
func (o *instance) DropDead() (visited int) {
	if !o.base.EliminatesGarbage() {
		return 0
	}
	if o.table.IsSealed() {
		o.table.Unseal()
		defer o.table.Seal()
	}
	for _, name := range o.class.properties {
		value := o.table.GetString(name)
		if isDead(value) {
			o.class.engine.m.Poke(o.table, vm.String(name), o.storeProperty(name, vm.Nil))
		} else if container, ok := plainTable(value); ok {
			visited += o.class.engine.cleanContainer(container)
		}
	}
	return visited + len(o.class.properties) + o.class.cleanDefaults()
}

// cleanDefaults cleans the containers that the class's objects share, once for all of them.
func (c *class) cleanDefaults() (visited int) {
	now := c.engine.heap.Stats()
	if now.LastPause, now.LongestPause = 0, 0; now == c.cleaned {
		return 0
	}
	c.cleaned = now
	for _, name := range c.properties {
		if container, ok := plainTable(c.lookUp(vm.String(name))); ok {
			visited += c.engine.cleanContainer(container)
		}
	}
	return visited
}

func (e *Engine) cleanContainer(t *vm.Table) (visited int) {
	length := t.Len()
	for key, value := range t.All() {
		visited++
		if !isDead(key) && !isDead(value) {
			continue
		}
		replacement := vm.Nil
		if n, ok := key.(vm.Number); ok && n >= 1 && n <= vm.Number(length) && n == vm.Number(int(n)) {
			replacement = vm.False // so that the length stays
		}
		e.m.Poke(t, key, replacement)
	}
	return visited
}

func isDead(v vm.Value) bool {
	o := instanceOf(v)
	return o != nil && o.base.State() != lifetime.Live
}
