package scripting

import (
	"fmt"
	"math"

	"sandbox/actors"
	"sandbox/scripting/internal/vm"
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

// describe names a value's type for an error, and says more of the engine's own.
func describe(v vm.Value) string {
	if o := instanceOf(v); o != nil {
		return o.base.String()
	}
	if c := classOf(v); c != nil {
		return "class " + c.Name
	}
	if u, ok := vm.AsUserdata(v); ok && u.Payload() != nil {
		return u.Payload().TypeName()
	}
	return vm.TypeName(v)
}

func expected(c *vm.Call, i int, what string) {
	c.ArgError(i, fmt.Sprintf("%s expected, got %s", what, describe(c.Arg(i))))
}

// objectArg returns an argument that must be an object, in any state.
func objectArg(c *vm.Call, i int) *instance {
	o := instanceOf(c.Arg(i))
	if o == nil {
		expected(c, i, "object")
	}
	return o
}

// classArg returns an argument that must be base or a subclass of it.
func classArg(c *vm.Call, i int, base *class) *class {
	class := classOf(c.Arg(i))
	if class == nil {
		class = classIn(assetOf(c.Arg(i)))
	}
	if class == nil || !class.IsA(&base.Class) {
		if base.Super == nil {
			expected(c, i, "class")
		}
		expected(c, i, base.Name+" class")
	}
	return class
}

// optClassArg is classArg, or base for nil.
func optClassArg(c *vm.Call, i int, base *class) *class {
	if c.Arg(i) == vm.Nil {
		return base
	}
	return classArg(c, i, base)
}

// fieldsArg returns an optional table of fields or options.
func fieldsArg(c *vm.Call, i int) *vm.Table {
	if c.Arg(i) == vm.Nil {
		return nil
	}
	t, ok := plainTable(c.Arg(i))
	if !ok {
		expected(c, i, "table")
	}
	return t
}

func plainTable(v vm.Value) (*vm.Table, bool) {
	t, ok := vm.AsTable(v)
	return t, ok && t.Host() == nil
}

// callableArg returns an argument that must be a function, or a value with __call such as a spy.
func (e *Engine) callableArg(c *vm.Call, i int) vm.Value {
	if !e.isCallable(c.Arg(i)) {
		expected(c, i, "function")
	}
	return c.Arg(i)
}

func (e *Engine) isCallable(v vm.Value) bool {
	if _, ok := vm.AsFunction(v); ok {
		return true
	}
	metatable := e.m.Metatable(v)
	return metatable != nil && metatable.GetString("__call") != vm.Nil && vm.NodeOf(v) != nil
}

// secondsArg returns a duration. A negative one, as subtraction can give, counts as 0.
func secondsArg(c *vm.Call, i int) float64 {
	seconds := c.Number(i)
	if math.IsNaN(seconds) {
		c.ArgError(i, "seconds expected, got nan")
	}
	return max(seconds, 0)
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
