package vm

import "sandbox/lifetime"

// A Variable is a captured local, shared by the closures that capture it. While it is open its
// value is in its register. Every assignment passes the barrier, so closing it need not.
type Variable struct {
	lifetime.Header
	// index is the place of an open variable in its thread's stack, and next the open one below it.
	index int32
	// value points into the stack, or once the variable is closed, at closed.
	value  *Value
	closed Value
	next   *Variable
	name   *string
	// site is the last assignment of a reference or a long string, or nil if there has been none.
	site *lifetime.Site
}

// openVariable returns the variable at a place in the stack, and makes it if need be.
func (t *thread) openVariable(index int32) *Variable {
	link := &t.open
	for *link != nil && (*link).index > index {
		link = &(*link).next
	}
	if *link == nil || (*link).index != index {
		*link = &Variable{index: index, value: &t.stack[index], next: *link}
	}
	return *link
}

// closeVariables moves the variables from a place up off the stack.
func (t *thread) closeVariables(index int32) {
	for v := t.open; v != nil && v.index >= index; v = t.open {
		v.closed = *v.value
		t.open, v.next, v.value = v.next, nil, &v.closed
	}
}

func (m *Machine) assign(v *Variable, value Value) {
	if value.needsSite() || m.observer != nil {
		site := m.siteHere(false)
		if m.observer != nil {
			site = m.tellOfStore(v, Nil, cell{value, site}, *v.value)
		}
		if value.needsSite() {
			v.site = site
		}
		m.barrier(value)
	}
	*v.value = value
}

// Trace lists the value.
func (v *Variable) Trace(tracer *lifetime.Tracer) { hold(tracer, *v.value, 0) }

// Describe gives the line of the last assignment.
func (v *Variable) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaUpvalue, Name: v.Identify().Name, Site: v.site}
}

// Identify gives the variable's name.
func (v *Variable) Identify() lifetime.Identity {
	identity := lifetime.Identity{Kind: lifetime.KindVariable, Bytes: variableBytes}
	if v.name != nil { // It has none until a closure captures it.
		identity.Name = *v.name
	}
	return identity
}

// Entries visits the value, as [Table.Entries] does, unless it is nil.
func (v *Variable) Entries(visit EntryVisitor) {
	if value := *v.value; !value.isNil() {
		visit(v.site, NodeOf(value), 0, stringLength(value))
	}
}

func (v *Variable) weigh(c *census) {
	c.bytes += variableBytes
	c.addString(v.closed)
}
