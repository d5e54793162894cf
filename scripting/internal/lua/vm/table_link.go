package vm

// A link stands in a cell for a number that Go keeps. It never leaves its table: every read resolves it.

// Link makes a field of a hosted table an alias of a Go number, which scripts read, write and list
// as any other field. The Host's Store is asked about any other value, and must not return it.
func (m *Machine) Link(t *Table, name string, number *float64) {
	t.flags |= linked
	m.SetByEngine(t, m.names.keyOf(name).value, linkTo(number))
}

// IsLinked reports whether a field is an alias made by Link.
func (t *Table) IsLinked(name string) bool {
	if t.flags&linked == 0 {
		return false
	}
	k := stringKey(name)
	c := t.find(&k)
	return c != nil && c.value.isLink()
}

// read returns the cell's value as a script sees it.
func (c *cell) read() Value {
	if c.value.isLink() {
		return Number(*c.value.link())
	}
	return c.value
}

// writeThrough stores v in the cell's link, if it has one and v is a number.
func (c *cell) writeThrough(v Value) bool {
	if c.value.isLink() && v.isNumber() {
		*c.value.link() = v.number()
		return true
	}
	return false
}
