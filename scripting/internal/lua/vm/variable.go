package vm

import "sandbox/lifetime"

// A variable is a captured local, shared by the closures that capture it. While it is open its
// value is in its register. Every assignment passes the barrier, so closing it need not.
type variable struct {
	upvalue
	lifetime.Header
	name *string
	// site is the last assignment of a reference, or nil if it still has the value it was declared with.
	site *lifetime.Site
}

// openVariable returns the variable in a register, and makes it if need be.
func (t *thread) openVariable(index int) *variable {
	link := &t.open
	for *link != nil && (*link).index > index {
		link = &(*link).next
	}
	if *link == nil || (*link).index != index {
		v := &variable{upvalue: upvalue{next: *link, reg: t.reg, index: index}}
		*link = &v.upvalue
	}
	return (*link).variable()
}

// closeVariables moves the variables from a register up off the stack.
func (t *thread) closeVariables(index int) {
	for t.open != nil && t.open.index >= index {
		u := t.open
		t.open = u.next
		*u = upvalue{value: orNil(t.reg.array[u.index]), closed: true}
	}
}

func (v *variable) Trace(tracer *lifetime.Tracer) { hold(tracer, v.public().Value(), 0) }

func (v *variable) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaUpvalue, Name: *v.name, Site: v.site}
}

func (v *variable) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindVariable, Name: *v.name, Bytes: variableBytes}
}

func (v *variable) weigh(c *census) {
	c.bytes += variableBytes
	c.addString(v.value)
}
