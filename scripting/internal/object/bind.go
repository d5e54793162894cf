package object

import (
	"fmt"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// A Function is one entry of the Lua API.
type Function struct {
	Name string
	Call func(*vm.Call) int
}

// A Method is a function of an engine class. It is called only on an object of that class.
type Method struct {
	Name  string
	Needs Need
	Call  func(c *vm.Call, self *Instance) int
}

// Need is the state that a method needs its object to be in.
type Need uint8

const (
	Unsealed Need = iota
	Live
	AnyState
)

// CallCost is what an engine call spends of the instruction budget, so that an endless loop of
// them ends about as soon as any other.
const CallCost = 20

// nameBytesPerStep is the rate at which a method pays to look up a name, such as an event's.
const nameBytesPerStep = 128

// ObjectCost is the same for each object that a call looks at.
const ObjectCost = 2

// NewFunctions returns a new table of functions.
func (rt *Runtime) NewFunctions(functions []Function) *vm.Table {
	t := rt.M.NewTable(0, len(functions))
	rt.AddFunctions(t, functions)
	return t
}

// AddFunctions puts functions into a table.
func (rt *Runtime) AddFunctions(t *vm.Table, functions []Function) {
	for _, f := range functions {
		rt.M.SetByEngine(t, vm.String(f.Name), rt.M.NewFunction(f.Name, f.Call).Value())
	}
}

// DefineLibrary adds a global table of functions.
func (rt *Runtime) DefineLibrary(name string, functions []Function) {
	rt.M.SetByEngine(rt.Globals, vm.String(name), rt.NewFunctions(functions).Value())
}

// DefineMethods adds methods to an engine class. Scripts may not redefine them.
func (rt *Runtime) DefineMethods(owner *Class, methods []Method) {
	rt.OfferMethods(owner, methods)
	for _, m := range methods {
		owner.reserve(m.Name)
	}
}

// OfferMethods adds methods that a script's own of the same name take precedence over.
func (rt *Runtime) OfferMethods(owner *Class, methods []Method) {
	for _, m := range methods {
		if m.Needs == AnyState {
			rt.Classes.inEveryState[m.Name] = true
		}
		bound := rt.M.NewFunction(m.Name, func(c *vm.Call) int {
			name, _ := vm.AsString(c.Arg(2))
			rt.M.Spend(CallCost + len(name)/nameBytesPerStep)
			self := rt.Receiver(c, owner, &m)
			if rt.Recorder != nil {
				return rt.Recorder.CallOnce(c, m.Name, c.Arg(2), func() int { return m.Call(c, self) })
			}
			return m.Call(c, self)
		})
		rt.M.SetByEngine(owner.Table, vm.String(m.Name), bound.Value())
	}
}

// Receiver returns a method's self, or raises an error if that is of the wrong class or in the wrong state.
func (rt *Runtime) Receiver(c *vm.Call, owner *Class, m *Method) *Instance {
	self := InstanceOf(c.Arg(1))
	if self == nil || !self.Class.IsA(&owner.Class) {
		hint := ""
		if self == nil && ClassOf(c.Arg(1)) != nil && ClassOf(c.Arg(1)).IsA(&owner.Class) {
			hint = "; call it on an object of the class"
		} else if self == nil {
			hint = fmt.Sprintf("; call it with a colon, as in obj:%s(...)", m.Name)
		}
		c.Errorf("calling '%s' on bad self (%s expected, got %s)%s", m.Name, owner.Name, Describe(c.Arg(1)), hint)
	}
	if m.Needs == Live && !self.Object.IsLive() || m.Needs == Unsealed && self.IsOutOfUse() {
		rt.FailDead(self, "call", m.Name)
	}
	rt.CheckDepth()
	return self
}

// ValueOf returns an entity as Lua sees it.
func ValueOf(entity actors.Entity) vm.Value {
	if entity == nil {
		return vm.Nil
	}
	return InstanceFor(entity).Table.Value()
}

// ListOf returns those of the entities that are of a class as a new Lua list.
func ListOf[T actors.Entity](rt *Runtime, entities []T, class *Class) vm.Value {
	const costOfListing = 20
	rt.M.Spend(ObjectCost * len(entities))
	rt.Absorb(costOfListing * len(entities))
	count := 0
	for _, entity := range entities {
		if entity.Base().Class().IsA(&class.Class) {
			count++
		}
	}
	list := rt.M.NewTable(count, 0)
	for _, entity := range entities {
		if entity.Base().Class().IsA(&class.Class) {
			rt.M.SetInt(list, list.Len()+1, ValueOf(entity))
		}
	}
	return list.Value()
}

// A NamedNumber is a field of a [Runtime.Record].
type NamedNumber struct {
	Name  string
	Value float64
}

// Record returns a new table of numbers.
func (rt *Runtime) Record(fields []NamedNumber) vm.Value {
	t := rt.M.NewTable(0, len(fields))
	for _, field := range fields {
		rt.M.SetString(t, field.Name, vm.Number(field.Value))
	}
	return t.Value()
}
