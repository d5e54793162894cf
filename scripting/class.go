package scripting

import (
	"strings"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// A class is the Lua side of an engine class: a table of methods and defaults.
type class struct {
	actors.Class
	engine *Engine
	table  *vm.Table
	parts  classParts
	super  *class
	// reserved has the engine methods that this class defines.
	reserved map[string]bool
	// declared lists the properties that this class declares.
	declared []string
	// defaultName is what a `name` among the defaults names the objects.
	defaultName string

	// used is set once an object of this class or a subclass has been made.
	used bool
	// objectsOwn has the callbacks that any of its objects has had as a field.
	objectsOwn callbackSet
	// cleaned says when the containers among its defaults last were.
	cleaned lifetime.Stats
	// hardLoaded is set while the class's own defaults have no hard reference left to load.
	hardLoaded bool
	resolved
}

// resolved is what a class has or inherits, as of one revision of the engine's classes.
type resolved struct {
	revision   int
	callbacks  [actors.Callbacks]vm.Value // Go's nil where it does nothing
	properties []string
	metatable  *vm.Table
}

func classOf(v vm.Value) *class {
	if t, ok := vm.AsTable(v); ok {
		class, _ := t.Host().(*class)
		return class
	}
	return nil
}

func (e *Engine) newClass(name string, kind actors.Kind, super *class) *class {
	c := &class{engine: e, super: super}
	c.Name, c.Kind, c.Site, c.Script = name, kind, e.m.Here(), c
	c.table = c.newTable(c)
	c.table.Watch(true)
	e.m.Poke(c.table, vm.String("name"), vm.String(name))
	metatable := c.newMetatable()
	if super != nil {
		c.Super, c.defaultName = &super.Class, super.defaultName
		e.m.Poke(c.table, vm.String("super"), super.table.Value())
		e.m.Poke(metatable, vm.String("__index"), super.table.Value())
	}
	e.m.SetMetatable(c.table, metatable)
	return c
}

// newTable makes a table that the collector and reports treat as part of the class.
func (c *class) newTable(host vm.Host) *vm.Table {
	t := c.engine.m.NewTable(0, 2)
	t.SetHost(host)
	c.parts.tables = append(c.parts.tables, t)
	c.engine.heap.Barrier(t.Node())
	return t
}

func (c *class) Fields() lifetime.Node { return &c.parts }

// classParts holds a class's table and its metatables, and the assets that it came from.
type classParts struct {
	lifetime.Header
	tables []*vm.Table
	assets []*world.Asset
}

func (p *classParts) Trace(t *lifetime.Tracer) {
	for _, table := range p.tables {
		t.Hold(table.Node(), lifetime.PartSlot)
	}
	for i, asset := range p.assets {
		t.Hold(asset, i)
	}
}

func (*classParts) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaAsset}
}
func (*classParts) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal}
}

func (c *class) Label() string { return c.Name }

func (c *class) reserve(method string) {
	if c.reserved == nil {
		c.reserved = map[string]bool{}
	}
	c.reserved[method] = true
}

// checkAssignable raises an error if a name belongs to the engine, on this class or its objects.
func (c *class) checkAssignable(name string) {
	if ownedByEngine(c.Kind, name) {
		c.engine.m.Errorf("'%s' of %s belongs to the engine and cannot be assigned", name, c.Name)
	}
	if owner := c.reserver(name); owner != nil {
		c.engine.m.Errorf("'%s' is an engine method of %s and cannot be redefined; %s", name, owner.Name, insteadOf(name))
	}
}

// reserver returns the class that has an engine method of that name, or nil.
func (c *class) reserver(name string) *class {
	for c != nil && !c.reserved[name] {
		c = c.super
	}
	return c
}

func insteadOf(method string) string {
	if method == "destroy" {
		return "put cleanup in end_play, or choose another name"
	}
	return "choose another name"
}

// lookUp returns a method or default, as the class has or inherits it.
func (c *class) lookUp(key vm.Value) vm.Value {
	for prepared := vm.KeyOf(key); c != nil; c = c.super {
		if v := c.table.Lookup(&prepared); v != vm.Nil {
			return v
		}
	}
	return vm.Nil
}

// Store checks a script's store into the class, and notes what it changes.
func (c *class) Store(key, value vm.Value) vm.Value {
	name, _ := key.(vm.String)
	switch name {
	case "new":
		c.engine.m.Errorf("'new' is an engine method and cannot be redefined; define %s:init() instead", c.Name)
	case "extend", "property", "super":
		c.engine.m.Errorf("'%s' of a class belongs to the engine and cannot be assigned", name)
	case "name":
		c.Name = c.engine.nameFrom(value, c.Name)
		return vm.String(c.Name)
	}
	c.checkAssignable(string(name))
	if mayHoldHard(value) {
		value = c.takeHard(key, value)
	}
	if !c.used {
		return value
	}
	c.engine.reviseParts(c, string(name), value)
	if callback, ok := callbackNamed(string(name)); ok {
		c.engine.classes.revision++
		if callback == actors.Tick || callback == actors.Draw {
			c.engine.game.Stage.CallbacksChanged()
		}
	} else if strings.HasPrefix(string(name), "__") {
		c.engine.m.Poke(c.table, key, value)
		c.engine.reviseObjects()
	}
	return value
}

func callbackNamed(name string) (actors.Callback, bool) {
	for callback := range actors.Callbacks {
		if callback.String() == name {
			return callback, true
		}
	}
	return 0, false
}
