package object

import (
	"fmt"
	"math"

	"sandbox/scripting/internal/lua/vm"
)

// Describe names a value's type for an error, and says more of the engine's own.
func Describe(v vm.Value) string {
	if o := InstanceOf(v); o != nil {
		return o.Object.String()
	}
	if c := ClassOf(v); c != nil {
		return "class " + c.Name
	}
	if u, ok := vm.AsUserdata(v); ok && u.Payload() != nil {
		return u.Payload().TypeName()
	}
	return vm.TypeName(v)
}

// Expected raises the error for an argument of the wrong type.
func Expected(c *vm.Call, i int, what string) {
	c.ArgError(i, fmt.Sprintf("%s expected, got %s", what, Describe(c.Arg(i))))
}

// ObjectArg returns an argument that must be an object, in any state.
func ObjectArg(c *vm.Call, i int) *Instance {
	o := InstanceOf(c.Arg(i))
	if o == nil {
		Expected(c, i, "object")
	}
	return o
}

// ClassArg returns an argument that must be base or a subclass of it.
func ClassArg(c *vm.Call, i int, base *Class) *Class {
	class := ClassOf(c.Arg(i))
	if class == nil {
		class = ClassIn(AssetOf(c.Arg(i)))
	}
	if class == nil || !class.IsA(&base.Class) {
		if base.Super == nil {
			Expected(c, i, "class")
		}
		Expected(c, i, base.Name+" class")
	}
	return class
}

// OptClassArg is ClassArg, or base for nil.
func OptClassArg(c *vm.Call, i int, base *Class) *Class {
	if c.Arg(i) == vm.Nil {
		return base
	}
	return ClassArg(c, i, base)
}

// FieldsArg returns an optional table of fields or options.
func FieldsArg(c *vm.Call, i int) *vm.Table {
	if c.Arg(i) == vm.Nil {
		return nil
	}
	t, ok := PlainTable(c.Arg(i))
	if !ok {
		Expected(c, i, "table")
	}
	return t
}

// PlainTable returns a table that is neither an object nor a class.
func PlainTable(v vm.Value) (*vm.Table, bool) {
	t, ok := vm.AsTable(v)
	return t, ok && t.Host() == nil
}

// CallableArg returns an argument that must be a function, or a value with __call such as a spy.
func (rt *Runtime) CallableArg(c *vm.Call, i int) vm.Value {
	if !rt.IsCallable(c.Arg(i)) {
		Expected(c, i, "function")
	}
	return c.Arg(i)
}

// IsCallable reports whether a value is a function or has __call.
func (rt *Runtime) IsCallable(v vm.Value) bool {
	if _, ok := vm.AsFunction(v); ok {
		return true
	}
	metatable := rt.M.Metatable(v)
	return metatable != nil && metatable.GetString("__call") != vm.Nil && vm.NodeOf(v) != nil
}

// SecondsArg returns a duration. A negative one, as subtraction can give, counts as 0.
func SecondsArg(c *vm.Call, i int) float64 {
	seconds := c.Number(i)
	if math.IsNaN(seconds) {
		c.ArgError(i, "seconds expected, got nan")
	}
	return max(seconds, 0)
}

// IsText reports whether a value is that string.
func IsText(v vm.Value, text string) bool {
	s, ok := vm.AsString(v)
	return ok && s == text
}
