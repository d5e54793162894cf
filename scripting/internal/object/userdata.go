package object

import (
	"fmt"
	"reflect"

	"sandbox/scripting/internal/lua/vm"
)

// NewUserdata wraps a payload. All payloads of one Go type share a metatable, which define makes
// for the first of them, usually with [DefineType].
func NewUserdata[P vm.Payload](rt *Runtime, payload P, define func() *vm.Table) vm.Value {
	kind := reflect.TypeFor[P]()
	metatable := rt.metatables[kind]
	if metatable == nil {
		metatable = define()
		rt.metatables[kind] = metatable
	}
	return rt.M.NewUserdata(payload, metatable).Value()
}

// hasUserdata reports whether a userdata with a P has ever been made.
func hasUserdata[P vm.Payload](rt *Runtime) bool { return rt.metatables[reflect.TypeFor[P]()] != nil }

// A UserMethod is a method of a userdata whose payload is a P.
type UserMethod[P vm.Payload] struct {
	Name string
	Call func(c *vm.Call, self P) int
}

// DefineType returns the metatable of a userdata that has only methods. Any other field is an
// error, which ends with the hint: a wrapper mistaken for its content must not read as nil.
func DefineType[P vm.Payload](rt *Runtime, name, hint string, methods []UserMethod[P]) *vm.Table {
	functions := make([]Function, len(methods))
	for i, m := range methods {
		functions[i] = Function{m.Name, func(c *vm.Call) int {
			self, ok := PayloadOf[P](c.Arg(1))
			if !ok {
				c.Errorf("calling '%s' on bad self (%s expected, got %s); call it with a colon", m.Name, name, Describe(c.Arg(1)))
			}
			return m.Call(c, self)
		}}
	}
	refuse := func(c *vm.Call) int {
		c.Errorf("a %s has no field %s; %s", name, QuoteKey(c.Arg(2)), hint)
		return 0
	}
	table := rt.NewFunctions(functions)
	rt.M.SetMetatable(table, rt.NewFunctions([]Function{{"__index", refuse}}))
	metatable := rt.NewFunctions([]Function{
		{"__newindex", refuse},
		{"__tostring", func(c *vm.Call) int {
			if text, ok := PayloadOf[fmt.Stringer](c.Arg(1)); ok {
				return c.Return(vm.String(text.String()))
			}
			return c.Return(vm.String(name))
		}},
	})
	rt.M.SetByEngine(metatable, vm.String("__index"), table.Value())
	rt.M.SetByEngine(metatable, vm.String("__metatable"), vm.False)
	rt.Keep(metatable.Value())
	return metatable
}

// PayloadOf returns a userdata's payload, if that is a P.
func PayloadOf[P any](v vm.Value) (payload P, ok bool) {
	if u, isUserdata := vm.AsUserdata(v); isUserdata {
		payload, ok = u.Payload().(P)
	}
	return payload, ok
}

// QuoteKey shows a key as an error message names it.
func QuoteKey(key vm.Value) string {
	if name, ok := vm.AsString(key); ok {
		return "'" + name + "'"
	}
	if n, ok := vm.AsNumber(key); ok {
		return "[" + vm.FormatNumber(n) + "]"
	}
	return "[" + Describe(key) + "]"
}
