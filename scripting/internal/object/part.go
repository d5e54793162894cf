package object

import (
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// A partKind is a class of component that is written in Go. Such a component keeps its fields in its
// table, like any other. What changes every frame, such as a velocity, is linked to Go's storage.
// The rest is copied to the part at each store.
type partKind struct {
	fields []string
	// fit gives a prepared component its part.
	fit  func(component, owner *Instance)
	fits func(component *Instance) bool
	set  func(component *Instance, f Field) error
}

// A PartDefinition describes a class of component whose Go side is a P. That is an [actors.Part] or an
// [actors.Behavior]. A behavior with a method Part() actors.Part gives the component that part too.
type PartDefinition[P any] struct {
	// Fields are those that the part keeps a copy of. Defaults has the class's values for some of them.
	Fields   []string
	Defaults map[string]vm.Value
	Build    func(*actors.Scene) P
	// Set copies one of the fields to the part. With an error, it changes nothing.
	Set func(P, Field) error
	// Attach, if not nil, is called for a new part once its fields are set.
	Attach func(part P, component, owner *Instance)
}

// DefinePart makes the objects of a new class of component, and of its subclasses, have a part.
func DefinePart[P any](c *Class, d PartDefinition[P]) *Class {
	rt := c.rt
	for _, name := range d.Fields {
		if value, ok := d.Defaults[name]; ok {
			rt.M.SetByEngine(c.Table, vm.String(name), value)
		}
	}
	c.ownPart = &partKind{
		fields: d.Fields,
		fit: func(o, owner *Instance) {
			part := d.Build(owner.Entity.(*actors.Actor).Scene())
			for _, name := range d.Fields {
				rt.Check(d.Set(part, Field{o.Class, name, o.FieldOrDefault(name)}))
			}
			if d.Attach != nil {
				d.Attach(part, o, owner)
			}
			install(o, part)
		},
		fits: func(o *Instance) bool {
			_, ok := findPart[P](o)
			return ok
		},
		set: func(o *Instance, f Field) error { return d.Set(PartOf[P](o), f) },
	}
	return c
}

// install gives a component the Go side that a [PartDefinition] has built.
func install(o *Instance, built any) {
	component := o.Entity.(*actors.Component)
	if behavior, ok := built.(actors.Behavior); ok {
		o.Class.rt.M.Charge(behavior.Bytes())
		component.SetBehavior(behavior)
	}
	switch built := built.(type) {
	case actors.Part:
		component.SetPart(built)
	case interface{ Part() actors.Part }:
		component.SetPart(built.Part())
	}
}

// partKind returns the kind that a class descends from, or nil.
func (c *Class) partKind() *partKind {
	for ; c != nil && c.Kind == actors.KindComponent; c = c.Parent {
		if c.ownPart != nil {
			return c.ownPart
		}
	}
	return nil
}

// findPart returns a component's part or its behavior, whichever is a P.
func findPart[P any](o *Instance) (part P, ok bool) {
	if component, isComponent := o.Entity.(*actors.Component); isComponent {
		if part, ok = component.Part().(P); !ok {
			part, ok = component.Behavior().(P)
		}
	}
	return part, ok
}

// FitPart gives a prepared component the part that its class calls for, if any.
func (rt *Runtime) FitPart(o, owner *Instance) {
	kind := o.Class.partKind()
	if kind == nil {
		return
	}
	const partBytes = 200
	rt.M.Charge(partBytes)
	kind.fit(o, owner)
	o.Table.Watch(true)
}

// FieldOrDefault reads the object's own field or its class's default, sealed or not. It runs no script.
func (o *Instance) FieldOrDefault(name string) vm.Value {
	if o.Table.IsSealed() {
		o.Table.Unseal()
		defer o.Table.Seal()
	}
	if v := o.Table.GetString(name); v != vm.Nil {
		return v
	}
	return o.Class.defaultOf(name)
}

func (c *Class) defaultOf(name string) vm.Value {
	for ; c != nil; c = c.Parent {
		if v := c.Table.GetString(name); v != vm.Nil {
			return v
		}
	}
	return vm.Nil
}

// Anchor links an actor's x, y and angle to the place that its parts use.
func (o *Instance) Anchor() {
	if o.Table.IsLinked("x") {
		return
	}
	number := func(name string) float64 { return o.linkedNumber(name, o.FieldOrDefault(name)) }
	place := o.Entity.(*actors.Actor).Anchor(actors.Place{X: number("x"), Y: number("y"), Angle: number("angle")})
	m := o.Class.rt.M
	m.Link(o.Table, "x", &place.X)
	m.Link(o.Table, "y", &place.Y)
	m.Link(o.Table, "angle", &place.Angle)
}

// assigned returns a field as it will read after a store.
func (o *Instance) assigned(name string, value vm.Value) Field {
	if value == vm.Nil {
		value = o.Class.defaultOf(name)
	}
	return Field{o.Class, name, value}
}

// linkedNumber returns what a store leaves in a linked field.
func (o *Instance) linkedNumber(name string, value vm.Value) float64 {
	var number float64
	o.Class.rt.Check(o.assigned(name, value).Number(&number))
	return number
}

// partKind returns the kind of the object's part. It is nil if a reload has changed the kind of its class.
func (o *Instance) partKind() *partKind {
	if kind := o.Class.partKind(); kind != nil && kind.fits(o) {
		return kind
	}
	return nil
}

// refreshPart reads the part's fields again after a reload. It leaves out those of the wrong type.
func (o *Instance) refreshPart() {
	if kind := o.partKind(); kind != nil {
		for _, name := range kind.fields {
			_ = kind.set(o, Field{o.Class, name, o.FieldOrDefault(name)})
		}
	}
}

// reviseParts applies a default, which a class is about to be given, to the components that inherit it.
func (rt *Runtime) reviseParts(c *Class, name string, value vm.Value) {
	if kind := c.partKind(); kind == nil || !slices.Contains(kind.fields, name) {
		return
	}
	if _, notYetLoaded := PayloadOf[HardRef](value); notYetLoaded {
		return
	}
	if value == vm.Nil {
		value = c.Parent.defaultOf(name)
	}
	rt.M.Spend(rt.Heap.Stats().Live)
	for managed := range rt.Heap.Objects() {
		if o := InstanceFor(managed.(actors.Entity)); o.Object.IsLive() && o.inherits(c, name) && o.partKind() != nil {
			rt.Check(o.partKind().set(o, Field{c, name, value}))
		}
	}
}

// inherits reports whether nothing between the object and a class hides that class's default.
func (o *Instance) inherits(from *Class, name string) bool {
	if !o.Class.IsA(&from.Class) || o.Table.GetString(name) != vm.Nil {
		return false
	}
	c := o.Class
	for c != from && c.Table.GetString(name) == vm.Nil {
		c = c.Parent
	}
	return c == from
}

// Outline reads where an actor is, and its size, from fields that are numbers.
func (o *Instance) Outline() (actors.Place, actors.Figure, bool) {
	number := func(name string) float64 {
		n, _ := vm.AsNumber(o.FieldOrDefault(name))
		return n
	}
	x, hasX := vm.AsNumber(o.FieldOrDefault("x"))
	y, hasY := vm.AsNumber(o.FieldOrDefault("y"))
	return actors.Place{X: x, Y: y, Angle: number("angle")},
		actors.Figure{Radius: max(number("radius"), 0), W: max(number("w"), 0), H: max(number("h"), 0)}, hasX && hasY
}

// Depth is the actor's z, if that is a number.
func (o *Instance) Depth() float64 {
	z, _ := vm.AsNumber(o.FieldOrDefault("z"))
	return z
}

// PartOf returns the part or the behavior of a method's receiver.
func PartOf[P any](o *Instance) P {
	part, ok := findPart[P](o)
	if !ok {
		o.Class.rt.M.Errorf("%s was made before a reload changed its base class; add it again", o.Object)
	}
	return part
}
