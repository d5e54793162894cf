package scripting

import (
	"fmt"

	"sandbox/scripting/internal/lua/vm"
)

// userTypes has the metatable of each kind of userdata.
type userTypes struct {
	token, weak, strong, raw   *vm.Table
	shared, weakShared, unique *vm.Table
}

// A userMethod is a method of a userdata whose payload is a P.
type userMethod[P vm.Payload] struct {
	name string
	call func(c *vm.Call, self P) int
}

// defineType returns the metatable of a userdata that has only methods. Any other field is an
// error, which ends with the hint: a wrapper mistaken for its content must not read as nil.
func defineType[P vm.Payload](e *Engine, name, hint string, methods []userMethod[P]) *vm.Table {
	functions := make([]function, len(methods))
	for i, m := range methods {
		functions[i] = function{m.name, func(c *vm.Call) int {
			self, ok := payloadOf[P](c.Arg(1))
			if !ok {
				c.Errorf("calling '%s' on bad self (%s expected, got %s); call it with a colon", m.name, name, describe(c.Arg(1)))
			}
			return m.call(c, self)
		}}
	}
	refuse := func(c *vm.Call) int {
		c.Errorf("a %s has no field %s; %s", name, quoteKey(c.Arg(2)), hint)
		return 0
	}
	table := e.newFunctions(functions)
	e.m.SetMetatable(table, e.newFunctions([]function{{"__index", refuse}}))
	metatable := e.newFunctions([]function{
		{"__newindex", refuse},
		{"__tostring", func(c *vm.Call) int {
			if text, ok := payloadOf[fmt.Stringer](c.Arg(1)); ok {
				return c.Return(vm.String(text.String()))
			}
			return c.Return(vm.String(name))
		}},
	})
	e.m.Poke(metatable, vm.String("__index"), table.Value())
	e.m.Poke(metatable, vm.String("__metatable"), vm.False)
	e.keep(metatable.Value())
	return metatable
}

func payloadOf[P any](v vm.Value) (payload P, ok bool) {
	if u, isUserdata := vm.AsUserdata(v); isUserdata {
		payload, ok = u.Payload().(P)
	}
	return payload, ok
}

func quoteKey(key vm.Value) string {
	switch key := key.(type) {
	case vm.String:
		return "'" + string(key) + "'"
	case vm.Number:
		return "[" + vm.FormatNumber(float64(key)) + "]"
	}
	return "[" + describe(key) + "]"
}

// A token cancels a timer, task, subscription, listener or referencer. It holds nothing.
type token struct{ cancel func() }

func (*token) TypeName() string { return "token" }

func (e *Engine) newToken(cancel func()) vm.Value {
	if e.types.token == nil {
		e.types.token = defineType(e, "token", "it has only :cancel()", []userMethod[*token]{
			{"cancel", func(_ *vm.Call, t *token) int {
				t.cancel()
				return 0
			}},
		})
	}
	if top := e.topLevel(); top != nil {
		top.cancels = append(top.cancels, cancel)
	}
	return e.m.NewUserdata(&token{cancel}, e.types.token).Value()
}
