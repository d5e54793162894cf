package scripting

import (
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// classes has the engine's own classes, and what all classes share.
type classes struct {
	object, actor, component, level, widget, subsystem, world, game *class

	// revision grows when a class that has objects changes a callback, metamethod or property.
	revision int
	// inEveryState has the methods that work on a sealed object.
	inEveryState               map[string]bool
	doNothing, index, tostring vm.Value
}

func (e *Engine) defineClasses() {
	cs := &e.classes
	cs.revision, cs.inEveryState = 1, map[string]bool{}
	cs.doNothing = e.keptFunction("callback", func(*vm.Call) int { return 0 })
	cs.index = e.keptFunction("__index", e.luaIndex)
	cs.tostring = e.keptFunction("__tostring", e.luaToString)

	cs.object = e.defineClass("Object", actors.KindObject, nil)
	cs.actor = e.defineClass("Actor", actors.KindActor, cs.object)
	cs.component = e.defineClass("Component", actors.KindComponent, cs.object)
	cs.level = e.defineClass("Level", actors.KindLevel, cs.object)
	cs.widget = e.defineClass("Widget", actors.KindWidget, cs.object)
	cs.subsystem = e.defineClass("Subsystem", actors.KindSubsystem, cs.object)
	cs.world = e.defineClass("World", actors.KindWorld, cs.object)
	cs.game = e.defineClass("Game", actors.KindGame, cs.object)

	e.defineCallbacks(cs.object, actors.Init, actors.BeginDestroy, actors.FinishDestroy)
	for _, c := range []*class{cs.actor, cs.component, cs.level, cs.widget, cs.subsystem} {
		e.defineCallbacks(c, actors.BeginPlay, actors.Tick, actors.Draw, actors.EndPlay)
	}
	e.addFunctions(cs.object.table, []function{{"extend", e.luaExtend}, {"new", e.luaNew}, {"property", e.luaProperty}})
}

func (e *Engine) keptFunction(name string, call func(*vm.Call) int) vm.Value {
	f := e.m.NewFunction(name, call).Value()
	e.keep(f)
	return f
}

// defineClass adds a class that is a global.
func (e *Engine) defineClass(name string, kind actors.Kind, super *class) *class {
	c := e.newClass(name, kind, super)
	e.m.Poke(e.api, vm.String(name), c.table.Value())
	return c
}

func (e *Engine) defineCallbacks(c *class, callbacks ...actors.Callback) {
	for _, callback := range callbacks {
		e.m.Poke(c.table, vm.String(callback.String()), e.classes.doNothing)
	}
}

func classReceiver(c *vm.Call, method string) *class {
	class := classOf(c.Arg(1))
	if class == nil {
		c.Errorf("calling '%s' on bad self (class expected, got %s); call it with a colon, as in Class:%[1]s(...)",
			method, describe(c.Arg(1)))
	}
	return class
}

func (e *Engine) luaExtend(c *vm.Call) int {
	super := classReceiver(c, "extend")
	if super.Kind >= actors.KindWorld {
		c.Errorf("%s cannot be extended; keep state of your own in a Subsystem", super.Name)
	}
	name, ok := c.Arg(2).(vm.String)
	if !ok || name == "" {
		expected(c, 2, "class name")
	}
	defaults := fieldsArg(c, 3)
	e.m.Spend(callCost)
	class := e.defineOrReuseClass(string(name), super)
	if defaults == nil {
		return c.Return(class.table.Value())
	}
	for key, value := range defaults.All() {
		if key == vm.String("name") {
			class.defaultName = e.nameFrom(value, "")
		} else {
			e.m.SetAt(class.table, key, value, defaults.SiteOf(key))
		}
	}
	return c.Return(class.table.Value())
}

func (e *Engine) luaProperty(c *vm.Call) int {
	class := classReceiver(c, "property")
	for i := 2; i <= max(c.Count(), 2); i++ {
		name, ok := c.Arg(i).(vm.String)
		if !ok {
			expected(c, i, "field name")
		}
		class.checkAssignable(string(name))
		if !slices.Contains(class.declared, string(name)) {
			class.declared = append(class.declared, string(name))
		}
	}
	if class.used {
		e.m.Spend(e.heap.Stats().Live)
		e.reviseObjects()
	}
	return c.Return(c.Arg(1))
}

func (e *Engine) luaNew(c *vm.Call) int {
	return e.callOnce(c, "new", c.Arg(1), func() int { return e.newObject(c) })
}

func (e *Engine) newObject(c *vm.Call) int {
	class, fields := classReceiver(c, "new"), fieldsArg(c, 2)
	e.m.Spend(callCost)
	e.checkDepth()
	var entity actors.Entity
	switch class.Kind {
	case actors.KindObject:
		entity = &actors.Object{}
	case actors.KindWidget:
		entity = &actors.Widget{}
	default:
		c.Errorf("%s:new() makes only plain objects and widgets; %s", class.Name, howToMake(class))
	}
	outer, permanent := e.placement(c, fields)
	e.prepare(entity, class, fields)
	site := e.m.Here()
	e.game.Stage.Admit(entity, outer)
	if permanent {
		e.heap.MakePermanent(entity, site)
	}
	return c.Return(valueOf(entity))
}

// placement reads the fields that say where a plain object or widget belongs.
func (e *Engine) placement(c *vm.Call, fields *vm.Table) (outer actors.Entity, permanent bool) {
	if fields == nil {
		return nil, false
	}
	if v := fields.GetString("outer"); v != vm.Nil {
		o := instanceOf(v)
		if o == nil {
			c.ArgError(2, "field 'outer': object expected, got "+describe(v))
		}
		if o.isOutOfUse() || o.base.WasCollected() {
			e.failDead(o, "make an object inside", "")
		}
		outer = o.Entity
	}
	permanent = vm.Truthy(fields.GetString("permanent"))
	if _, inGame := outer.(*world.Game); permanent && outer != nil && !inGame {
		c.ArgError(2, "the outer of a permanent object must be nil or game, since it would keep "+outer.String()+" for good")
	}
	return outer, permanent
}

func howToMake(c *class) string {
	switch c.Kind {
	case actors.KindActor:
		return "use world:spawn(" + c.Name + ")"
	case actors.KindComponent:
		return "use actor:add_component(" + c.Name + ")"
	case actors.KindLevel:
		return "use game:open(" + c.Name + ") or world:load_level(" + c.Name + ")"
	case actors.KindSubsystem:
		return "use game:subsystem(" + c.Name + ") or world:subsystem(" + c.Name + ")"
	default:
		return "only the engine makes this one"
	}
}
