package scripting

import (
	"slices"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// A component written in Go keeps its fields in its table, like any other. What changes every frame
// (a place, a velocity) is linked to Go's storage. The rest is copied to the part at each store.

// kindOf returns the kind that a class descends from, or nil.
func (p *parts) kindOf(c *class) *partKind {
	for ; c != nil && c.Kind == actors.KindComponent; c = c.super {
		for i := range p.kinds {
			if p.kinds[i].class == c {
				return &p.kinds[i]
			}
		}
	}
	return nil
}

func (o *instance) part() actors.Part {
	if component, ok := o.Entity.(*actors.Component); ok {
		return component.Part()
	}
	return nil
}

// fitPart gives a prepared component the part that its class calls for, if any.
func (e *Engine) fitPart(o, owner *instance) {
	kind := e.parts.kindOf(o.class)
	if kind == nil {
		return
	}
	const partBytes = 200
	e.m.Charge(partBytes)
	part := kind.build(owner.Entity.(*actors.Actor).Scene())
	for _, name := range kind.fields {
		e.check(field{o.class, name, o.field(name)}.set(part))
	}
	if mover, ok := part.(*actors.Mover); ok {
		e.m.Link(o.table, "vx", &mover.VX)
		e.m.Link(o.table, "vy", &mover.VY)
	}
	if _, placeless := part.(*actors.Sound); !placeless {
		owner.anchor()
	}
	o.table.Watch(true)
	o.Entity.(*actors.Component).SetPart(part)
}

// field reads the object's own field or its class's default, sealed or not. It runs no script.
func (o *instance) field(name string) vm.Value {
	if o.table.IsSealed() {
		o.table.Unseal()
		defer o.table.Seal()
	}
	if v := o.table.GetString(name); v != vm.Nil {
		return v
	}
	return o.class.defaultOf(name)
}

func (c *class) defaultOf(name string) vm.Value {
	for ; c != nil; c = c.super {
		if v := c.table.GetString(name); v != vm.Nil {
			return v
		}
	}
	return vm.Nil
}

// anchor links an actor's x, y and angle to the place that its parts use.
func (o *instance) anchor() {
	if o.table.IsLinked("x") {
		return
	}
	number := func(name string) float64 { return float64(o.linkedNumber(name, o.field(name))) }
	place := o.Entity.(*actors.Actor).Anchor(actors.Place{X: number("x"), Y: number("y"), Angle: number("angle")})
	m := o.class.engine.m
	m.Link(o.table, "x", &place.X)
	m.Link(o.table, "y", &place.Y)
	m.Link(o.table, "angle", &place.Angle)
}

// assigned returns a field as it will read after a store.
func (o *instance) assigned(name string, value vm.Value) field {
	if value == vm.Nil {
		value = o.class.defaultOf(name)
	}
	return field{o.class, name, value}
}

// linkedNumber returns what a store leaves in a linked field.
func (o *instance) linkedNumber(name string, value vm.Value) vm.Number {
	var number float64
	o.class.engine.check(o.assigned(name, value).number(&number))
	return vm.Number(number)
}

// partFields returns the fields that the object's part keeps. A reload may have changed its kind.
func (o *instance) partFields() []string {
	if part := o.part(); part != nil {
		if kind := o.class.engine.parts.kindOf(o.class); kind != nil && kind.builds(part) {
			return kind.fields
		}
	}
	return nil
}

// refreshPart reads the part's fields again after a reload. It leaves out those of the wrong type.
func (o *instance) refreshPart() {
	for _, name := range o.partFields() {
		_ = field{o.class, name, o.field(name)}.set(o.part())
	}
}

// reviseParts applies a default, which a class is about to be given, to the components that inherit it.
func (e *Engine) reviseParts(c *class, name string, value vm.Value) {
	if kind := e.parts.kindOf(c); kind == nil || !slices.Contains(kind.fields, name) {
		return
	}
	if _, notYetLoaded := payloadOf[hardRef](value); notYetLoaded {
		return
	}
	if value == vm.Nil {
		value = c.super.defaultOf(name)
	}
	e.m.Spend(e.heap.Stats().Live)
	for object := range e.heap.Objects() {
		if o := instanceFor(object.(actors.Entity)); o.base.IsLive() && o.inherits(c, name) && o.partFields() != nil {
			e.check(field{c, name, value}.set(o.part()))
		}
	}
}

// inherits reports whether nothing between the object and a class hides that class's default.
func (o *instance) inherits(from *class, name string) bool {
	if !o.class.IsA(&from.Class) || o.table.GetString(name) != vm.Nil {
		return false
	}
	c := o.class
	for c != from && c.table.GetString(name) == vm.Nil {
		c = c.super
	}
	return c == from
}

// Outline reads where an actor is, and its size, from fields that are numbers.
func (o *instance) Outline() (actors.Place, actors.Figure, bool) {
	number := func(name string) float64 {
		n, _ := o.field(name).(vm.Number)
		return float64(n)
	}
	x, hasX := o.field("x").(vm.Number)
	y, hasY := o.field("y").(vm.Number)
	return actors.Place{X: float64(x), Y: float64(y), Angle: number("angle")},
		actors.Figure{Radius: max(number("radius"), 0), W: max(number("w"), 0), H: max(number("h"), 0)}, hasX && hasY
}

// Depth is the actor's z, if that is a number.
func (o *instance) Depth() float64 {
	z, _ := o.field("z").(vm.Number)
	return float64(z)
}
