package api

import (
	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/mistakes"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// classAPI binds what every class has: extend, new and property.
type classAPI struct{ *object.Runtime }

func (b *classAPI) define() {
	b.AddFunctions(b.Classes.Object.Table, []object.Function{{Name: "extend", Call: b.luaExtend}, {Name: "new", Call: b.luaNew}, {Name: "property", Call: b.luaProperty}})
}

func classReceiver(c *vm.Call, method string) *object.Class {
	class := object.ClassOf(c.Arg(1))
	if class == nil {
		c.Errorf("calling '%s' on bad self (class expected, got %s); call it with a colon, as in Class:%[1]s(...)",
			method, object.Describe(c.Arg(1)))
	}
	return class
}

func (b *classAPI) luaExtend(c *vm.Call) int {
	super := classReceiver(c, "extend")
	if super.Kind >= actors.KindWorld {
		c.Errorf("%s cannot be extended; keep state of your own in a Subsystem", super.Name)
	}
	name, ok := vm.AsString(c.Arg(2))
	if !ok || name == "" {
		object.Expected(c, 2, "class name")
	}
	defaults := object.FieldsArg(c, 3)
	b.M.Spend(object.CallCost)
	class := super.Extend(name)
	if defaults == nil {
		return c.Return(class.Table.Value())
	}
	for key, value := range defaults.All() {
		if object.IsText(key, "name") {
			class.DefaultName = b.NameFrom(value, "")
		} else {
			b.M.SetAt(class.Table, key, value, defaults.SiteOf(key))
		}
	}
	return c.Return(class.Table.Value())
}

func (b *classAPI) luaProperty(c *vm.Call) int {
	class := classReceiver(c, "property")
	for i := 2; i <= max(c.Count(), 2); i++ {
		name, ok := vm.AsString(c.Arg(i))
		if !ok {
			object.Expected(c, i, "field name")
		}
		class.Declare(name)
		mistakes.Of(b.Runtime).Declaring(class, name)
	}
	class.ReviseIfUsed()
	return c.Return(c.Arg(1))
}

func (b *classAPI) luaNew(c *vm.Call) int {
	if b.Recorder == nil {
		return b.newObject(c)
	}
	return b.Recorder.CallOnce(c, "new", c.Arg(1), func() int { return b.newObject(c) })
}

func (b *classAPI) newObject(c *vm.Call) int {
	class, fields := classReceiver(c, "new"), object.FieldsArg(c, 2)
	b.M.Spend(object.CallCost)
	b.CheckDepth()
	var entity actors.Entity
	switch class.Kind {
	case actors.KindObject:
		entity = &actors.Object{}
	case actors.KindWidget:
		entity = &actors.Widget{}
	default:
		c.Errorf("%s:new() makes only plain objects and widgets; %s", class.Name, howToMake(class))
	}
	outer, permanent := b.placement(c, fields)
	b.Prepare(entity, class, fields)
	site := b.M.Here()
	b.Game.Stage.Admit(entity, outer)
	if permanent {
		b.Heap.MakePermanent(entity, site)
	}
	return c.Return(object.ValueOf(entity))
}

// placement reads the fields that say where a plain object or widget belongs.
func (b *classAPI) placement(c *vm.Call, fields *vm.Table) (outer actors.Entity, permanent bool) {
	if fields == nil {
		return nil, false
	}
	if v := fields.GetString("outer"); v != vm.Nil {
		o := object.InstanceOf(v)
		if o == nil {
			c.ArgError(2, "field 'outer': object expected, got "+object.Describe(v))
		}
		if o.IsOutOfUse() || o.Object.WasCollected() {
			b.FailDead(o, "make an object inside", "")
		}
		outer = o.Entity
	}
	permanent = vm.Truthy(fields.GetString("permanent"))
	if _, inGame := outer.(*world.Game); permanent && outer != nil && !inGame {
		c.ArgError(2, "the outer of a permanent object must be nil or game, since it would keep "+outer.String()+" for good")
	}
	return outer, permanent
}

func howToMake(c *object.Class) string {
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
