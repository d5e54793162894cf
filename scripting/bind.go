package scripting

import (
	"fmt"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// A function is one entry of the Lua API.
type function struct {
	name string
	call func(*vm.Call) int
}

// A method is a function of an engine class. It is called only on an object of that class.
type method struct {
	name  string
	needs need
	call  func(c *vm.Call, self *instance) int
}

// need is the state that a method needs its object to be in.
type need uint8

const (
	unsealed need = iota
	live
	anyState
)

// callCost is what an engine call spends of the instruction budget, so that an endless loop of
// them ends about as soon as any other.
const callCost = 20

// objectCost is the same for each object that a call looks at.
const objectCost = 2

func (e *Engine) newFunctions(functions []function) *vm.Table {
	t := e.m.NewTable(0, len(functions))
	e.addFunctions(t, functions)
	return t
}

func (e *Engine) addFunctions(t *vm.Table, functions []function) {
	for _, f := range functions {
		e.m.Poke(t, vm.String(f.name), e.m.NewFunction(f.name, f.call).Value())
	}
}

// defineLibrary adds a global table of functions.
func (e *Engine) defineLibrary(name string, functions []function) {
	e.m.Poke(e.api, vm.String(name), e.newFunctions(functions).Value())
}

// defineMethods adds methods to an engine class. Scripts may not redefine them.
func (e *Engine) defineMethods(owner *class, methods []method) {
	e.offerMethods(owner, methods)
	for _, m := range methods {
		owner.reserve(m.name)
	}
}

// offerMethods adds methods that a script's own of the same name take precedence over.
func (e *Engine) offerMethods(owner *class, methods []method) {
	for _, m := range methods {
		if m.needs == anyState {
			e.classes.inEveryState[m.name] = true
		}
		bound := e.m.NewFunction(m.name, func(c *vm.Call) int {
			e.m.Spend(callCost)
			self := e.receiver(c, owner, &m)
			if e.topLevels.running != nil {
				return e.callOnce(c, m.name, c.Arg(2), func() int { return m.call(c, self) })
			}
			return m.call(c, self)
		})
		e.m.Poke(owner.table, vm.String(m.name), bound.Value())
	}
}

func (e *Engine) receiver(c *vm.Call, owner *class, m *method) *instance {
	self := instanceOf(c.Arg(1))
	if self == nil || !self.class.IsA(&owner.Class) {
		hint := ""
		if self == nil && classOf(c.Arg(1)) != nil && classOf(c.Arg(1)).IsA(&owner.Class) {
			hint = "; call it on an object of the class"
		} else if self == nil {
			hint = fmt.Sprintf("; call it with a colon, as in obj:%s(...)", m.name)
		}
		c.Errorf("calling '%s' on bad self (%s expected, got %s)%s", m.name, owner.Name, describe(c.Arg(1)), hint)
	}
	if m.needs == live && !self.base.IsLive() || m.needs == unsealed && self.isOutOfUse() {
		e.failDead(self, "call", m.name)
	}
	e.checkDepth()
	return self
}

// valueOf returns an entity as Lua sees it.
func valueOf(entity actors.Entity) vm.Value {
	if entity == nil {
		return vm.Nil
	}
	return instanceFor(entity).table.Value()
}

// listOf returns those of the entities that are of a class as a new Lua list.
func listOf[T actors.Entity](e *Engine, entities []T, class *class) vm.Value {
	e.m.Spend(objectCost * len(entities))
	list := e.m.NewTable(0, 0)
	for _, entity := range entities {
		if entity.Base().Class().IsA(&class.Class) {
			e.m.SetInt(list, list.Len()+1, valueOf(entity))
		}
	}
	return list.Value()
}

func (e *Engine) check(err error) {
	if err != nil {
		e.m.Fail(err)
	}
}
