package object

import (
	"strings"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// A Class is the Lua side of an engine class: a table of methods and defaults.
type Class struct {
	actors.Class
	rt     *Runtime
	Table  *vm.Table
	held   classHoldings
	Parent *Class
	// reserved has the engine methods that this class defines.
	reserved map[string]bool
	// declared lists the properties that this class declares.
	declared []string
	// DefaultName is what a `name` among the defaults names the objects.
	DefaultName string

	// used is set once an object of this class or a subclass has been made.
	used bool
	// objectsOwn has each callback that some object of the class has had as a field of its own.
	objectsOwn callbackSet
	// cleanedAt is the heap's counts when dead objects were last taken out of the tables among its
	// defaults. While the counts stay the same, there are no more to take out.
	cleanedAt lifetime.Stats
	// hardLoaded is set while the class's own defaults have no hard reference left to load.
	hardLoaded bool
	// ownPart is set on a class of component that is written in Go.
	ownPart *partKind
	resolved
}

// resolved is what a class has or inherits, as of one revision of the engine's classes.
type resolved struct {
	revision   int
	callbacks  [actors.Callbacks]vm.Value // nil where it does nothing
	properties []string
	metatable  *vm.Table
}

// ClassOf returns the class that a value is, or nil.
func ClassOf(v vm.Value) *Class {
	if t, ok := vm.AsTable(v); ok {
		class, _ := t.Host().(*Class)
		return class
	}
	return nil
}

// NewClass makes a class that is defined at the running line.
func (rt *Runtime) NewClass(name string, kind actors.Kind, super *Class) *Class {
	c := &Class{rt: rt, Parent: super}
	c.Name, c.Kind, c.Site, c.Script = name, kind, rt.M.Here(), c
	c.Table = c.newTable(c)
	c.Table.Watch(true)
	rt.M.SetByEngine(c.Table, vm.String("name"), vm.String(name))
	metatable := c.newMetatable()
	if super != nil {
		c.Super, c.DefaultName = &super.Class, super.DefaultName
		rt.M.SetByEngine(c.Table, vm.String("super"), super.Table.Value())
		rt.M.SetByEngine(metatable, vm.String("__index"), super.Table.Value())
	}
	rt.M.SetMetatable(c.Table, metatable)
	return c
}

// newTable makes a table that the collector and reports treat as part of the class.
func (c *Class) newTable(host vm.Host) *vm.Table {
	t := c.rt.M.NewHostedTable(host, 2)
	c.held.tables = append(c.held.tables, t)
	c.rt.Heap.Barrier(t.Node())
	return t
}

func (c *Class) Fields() lifetime.Node { return &c.held }

// classHoldings holds a class's table and its metatables, and the assets that it came from.
type classHoldings struct {
	lifetime.Header
	tables []*vm.Table
	assets []*world.Asset
}

func (p *classHoldings) Trace(t *lifetime.Tracer) {
	for _, table := range p.tables {
		t.Hold(table.Node(), lifetime.PartSlot)
	}
	for i, asset := range p.assets {
		t.Hold(asset, i)
	}
}

func (*classHoldings) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaAsset}
}

func (*classHoldings) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal}
}

func (c *Class) Label() string { return c.Name }

func (c *Class) reserve(method string) {
	if c.reserved == nil {
		c.reserved = map[string]bool{}
	}
	c.reserved[method] = true
	c.rt.reserved.add(method)
}

// checkAssignable raises an error if a name belongs to the engine, on this class or its objects.
func (c *Class) checkAssignable(name string) {
	if OwnedByEngine(c.Kind, name) {
		c.rt.M.Errorf("'%s' of %s belongs to the engine and cannot be assigned", name, c.Name)
	}
	if owner := c.Reserver(name); owner != nil {
		c.rt.M.Errorf("'%s' is an engine method of %s and cannot be redefined; %s", name, owner.Name, insteadOf(name))
	}
}

// Reserver returns the class that has an engine method of that name, or nil.
func (c *Class) Reserver(name string) *Class {
	if !c.rt.reserved.mayHave(name) {
		return nil
	}
	for c != nil && !c.reserved[name] {
		c = c.Parent
	}
	return c
}

func insteadOf(method string) string {
	if method == "destroy" {
		return "put cleanup in end_play, or choose another name"
	}
	return "choose another name"
}

// LookUp returns a method or default, as the class has or inherits it.
func (c *Class) LookUp(key vm.Value) vm.Value {
	for prepared := vm.KeyOf(key); c != nil; c = c.Parent {
		if v := c.Table.Lookup(&prepared); v != vm.Nil {
			return v
		}
	}
	return vm.Nil
}

// Store checks a script's store into the class, and notes what it changes.
func (c *Class) Store(key, value vm.Value) (vm.Value, bool) {
	name, _ := vm.AsString(key)
	switch name {
	case "new":
		c.rt.M.Errorf("'new' is an engine method and cannot be redefined; define %s:init() instead", c.Name)
	case "extend", "property", "super":
		c.rt.M.Errorf("'%s' of a class belongs to the engine and cannot be assigned", name)
	case "name":
		c.Name = c.rt.NameFrom(value, c.Name)
		return vm.String(c.Name), true
	}
	c.checkAssignable(name)
	c.noteName(name, value)
	if mayHoldHard(value) {
		value = c.takeHard(key, value)
	}
	if !c.used {
		return value, true
	}
	c.rt.reviseParts(c, name, value)
	if callback, ok := callbackNamed(name); ok {
		c.rt.Classes.revision++
		if callback == actors.Tick || callback == actors.Draw {
			c.rt.Game.Stage.CallbacksChanged()
		}
	} else if strings.HasPrefix(name, "__") {
		c.rt.M.SetByEngine(c.Table, key, value)
		c.rt.ReviseObjects()
	}
	return value, true
}

func callbackNamed(name string) (actors.Callback, bool) {
	for callback := range actors.Callbacks {
		if callback.String() == name {
			return callback, true
		}
	}
	return 0, false
}
