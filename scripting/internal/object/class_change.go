package object

import (
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// Extend returns a script's new subclass, or during a reload the one that it replaces.
func (c *Class) Extend(name string) *Class {
	if recorder := c.rt.Recorder; recorder != nil {
		return recorder.Extend(name, c)
	}
	return c.rt.NewClass(name, c.Kind, c)
}

// Declare makes a field of the class's objects a property.
func (c *Class) Declare(name string) {
	c.checkAssignable(name)
	c.rt.M.Spend(len(c.declared) * (1 + len(name)/256))
	if !slices.Contains(c.declared, name) {
		c.declared = append(c.declared, name)
	}
}

// ExtraBytes counts the names of the class's properties towards the memory limit.
func (p *classHoldings) ExtraBytes() (bytes int) {
	for _, table := range p.tables {
		if class := ClassOf(table.Value()); class != nil {
			for _, name := range class.declared {
				bytes += len(name)
			}
		}
	}
	return bytes
}

// ReviseIfUsed applies new properties to the objects that exist, if any may.
func (c *Class) ReviseIfUsed() {
	if rt := c.rt; c.used {
		rt.M.Spend(rt.Heap.Stats().Live)
		rt.ReviseObjects()
	}
}

// Redefine readies the class for a reloaded file to define it again, and returns how to undo that.
func (c *Class) Redefine(super *Class) (undo func()) {
	parent, declared, defaultName := c.Parent, c.declared, c.DefaultName
	c.setSuper(super)
	c.Site, c.declared, c.DefaultName = c.rt.M.Here(), nil, super.DefaultName
	c.rt.Classes.revision++
	return func() {
		c.setSuper(parent)
		c.declared, c.DefaultName = declared, defaultName
	}
}

// ForgetLimits gives every callback that was stopped at a limit another chance.
func (rt *Runtime) ForgetLimits() {
	rt.ForgetStrikes()
	for managed := range rt.Heap.Objects() {
		InstanceFor(managed.(actors.Entity)).stopped = 0
	}
}

func (c *Class) setSuper(super *Class) {
	c.Parent, c.Super = super, &super.Class
	c.rt.M.SetByEngine(c.Table, vm.String("super"), super.Table.Value())
	c.rt.M.SetByEngine(c.Table.Metatable(), vm.String("__index"), super.Table.Value())
}

// PartFields lists the fields that the engine reads on a built-in component. For any other class it is nil.
func (c *Class) PartFields() []string {
	if kind := c.partKind(); kind != nil {
		return kind.fields
	}
	return nil
}

// noteName passes on a store that may be a misspelling of one of the engine's names.
func (c *Class) noteName(name string, value vm.Value) {
	if _, isFunction := vm.AsFunction(value); (isFunction || c.Kind == actors.KindComponent) && c.rt.OnUnknownName != nil {
		if !slices.Contains(c.PartFields(), name) && (isFunction || c.partKind() != nil) {
			c.rt.OnUnknownName(c, name, value)
		}
	}
}
