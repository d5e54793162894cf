package scripting

import (
	"fmt"
	"math"

	"sandbox/scripting/internal/lua/vm"
)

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
