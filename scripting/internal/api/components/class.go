package components

import (
	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A class describes a component that comes by require, and whose behavior is a B.
type class[B actors.Behavior] struct {
	name string
	// base names the global class that it extends.
	base    string
	build   func(*actors.Scene) B
	fields  []field[B]
	methods []method[B]
	// attach, if not nil, is called for a new component once its fields are set.
	attach func(b B, component, owner *object.Instance)
}

// A field is copied to the behavior at each store. Fields are first set in the order listed.
type field[B any] struct {
	name     string
	fallback vm.Value
	set      func(B, object.Field) error
}

// A method works on a dead component too, until it is sealed.
type method[B any] struct {
	name string
	call func(c *vm.Call, self B) int
}

func (d class[B]) define(rt *object.Runtime) *object.Class {
	definition := object.PartDefinition[B]{Build: d.build, Defaults: map[string]vm.Value{}}
	setters := map[string]func(B, object.Field) error{}
	for _, f := range d.fields {
		definition.Fields, setters[f.name] = append(definition.Fields, f.name), f.set
		if f.fallback != vm.Nil {
			definition.Defaults[f.name] = f.fallback
		}
	}
	definition.Set = func(b B, f object.Field) error { return setters[f.Name](b, f) }
	definition.Attach = func(b B, component, owner *object.Instance) {
		if owner.Anchor(); d.attach != nil {
			d.attach(b, component, owner)
		}
	}
	defined := rt.NewEngineClass(d.name, actors.KindComponent, object.ClassOf(rt.Globals.GetString(d.base)))
	for _, m := range d.methods {
		rt.OfferMethods(defined, []object.Method{{Name: m.name, Needs: object.Unsealed, Call: func(c *vm.Call, o *object.Instance) int {
			return m.call(c, object.PartOf[B](o))
		}}})
	}
	return object.DefinePart(defined, definition)
}
