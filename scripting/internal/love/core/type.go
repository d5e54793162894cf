package core

import (
	"fmt"
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A kind is one of LÖVE's types, whatever the Go type of its objects.
type kind struct {
	game *Game
	name string
	// supertypes are the other names for which typeOf is true.
	supertypes []string
	class      *object.Class
	// metatable has the methods too, as in LÖVE, where libraries look through it for them.
	metatable *vm.Table
}

// A Type is one of LÖVE's types, whose objects are Ts.
type Type[T Object] struct {
	Members
	kind *kind
}

// A Method is a function of a type. Its self is argument 1.
type Method[T Object] struct {
	Name string
	Call func(c *vm.Call, self T) int
}

// NewType defines a type that has Object's methods. "Object" need not be among its supertypes.
func NewType[T Object](g *Game, name string, supertypes ...string) *Type[T] {
	k := &kind{game: g, name: name, supertypes: append([]string{name, "Object"}, supertypes...), metatable: g.M.NewTable(0, 16)}
	if g.classes[name] == nil {
		g.classes[name] = g.NewEngineClass(name, actors.KindObject, g.Classes.Object)
	}
	k.class = g.classes[name]
	g.M.SetByEngine(g.Held.Table("metatables"), vm.String(name), k.metatable.Value())
	g.M.SetByEngine(k.metatable, vm.String("__index"), k.metatable.Value())
	g.AddFunctions(k.metatable, []Function{
		{Name: "type", Call: func(c *vm.Call) int { return c.Return(vm.String(name)) }},
		{Name: "typeOf", Call: func(c *vm.Call) int { return c.Return(vm.Bool(slices.Contains(k.supertypes, c.String(2)))) }},
		{Name: "release", Call: func(c *vm.Call) int { return c.Return(vm.Bool(handleArg(c, 1, name).release())) }},
		{Name: "__tostring", Call: func(c *vm.Call) int {
			if h := handleArg(c, 1, name); h.thing != nil {
				return c.Return(vm.String(fmt.Sprintf("%s: 0x%012x", name, h.thing.id)))
			}
			return c.Return(vm.String(name + ": NULL"))
		}},
	})
	return &Type[T]{Members{g, k.metatable, name, ":"}, k}
}

// New makes a Go value an object of the type, and returns it as scripts see it. The value's weight is
// charged now, so check a size that a script chose before allocating it.
func (t *Type[T]) New(self T) vm.Value {
	thing, g := self.Base(), t.kind.game
	thing.game, thing.kind, thing.self, thing.node.thing = g, t.kind, self, thing
	thing.Holder = Holder{m: g.M, owner: thing}
	g.M.Charge(thing.weight())
	v := thing.Value()
	thing.id = thing.handle.ID()
	return v
}

// Methods adds methods, which refuse a released or destroyed self.
func (t *Type[T]) Methods(methods []Method[T]) *Type[T] { return t.add(methods, false) }

// MethodsOfDestroyed adds methods that work on a destroyed self too, such as isDestroyed.
func (t *Type[T]) MethodsOfDestroyed(methods []Method[T]) *Type[T] { return t.add(methods, true) }

func (t *Type[T]) add(methods []Method[T], evenIfDestroyed bool) *Type[T] {
	name := t.kind.name
	for _, m := range methods {
		t.define(Supported, "", m.Name, func(c *vm.Call) int {
			self, ok := handleArg(c, 1, name).usable(evenIfDestroyed).self.(T)
			if !ok {
				object.Expected(c, 1, name)
			}
			return m.Call(c, self)
		})
	}
	return t
}

func handleArg(c *vm.Call, i int, name string) *handle {
	h, ok := object.PayloadOf[*handle](c.Arg(i))
	if !ok {
		c.TypeError(i, name)
	}
	return h
}

// Arg returns an argument that must be a T, which may be an interface. The name is for the error.
func Arg[T any](c *vm.Call, i int, name string) T {
	self, ok := handleArg(c, i, name).usable(false).self.(T)
	if !ok {
		object.Expected(c, i, name)
	}
	return self
}

// As returns the object that a value is, if that is a T. It raises an error for a released one.
func As[T any](v vm.Value) (self T, ok bool) {
	if h, isHandle := object.PayloadOf[*handle](v); isHandle {
		self, ok = h.usable(true).self.(T)
	}
	return self, ok
}

// ToHeld returns a value in the form in which LÖVE holds it: an object stays usable though the script
// releases it. Anything else is returned as it is.
func ToHeld(v vm.Value) vm.Value {
	if o, ok := As[Object](v); ok {
		return o.Base().anchorValue()
	}
	return v
}

// FromHeld undoes [ToHeld].
func FromHeld(v vm.Value) vm.Value {
	if node, ok := object.PayloadOf[*thingNode](v); ok {
		return node.thing.Value()
	}
	return v
}
