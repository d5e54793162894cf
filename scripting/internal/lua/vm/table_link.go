package vm

import lua "github.com/yuin/gopher-lua"

// A link stands in a cell for a number that Go keeps. It never leaves its table: every read resolves it.
type link float64

func (*link) Type() lua.LValueType { return lua.LTNumber }
func (l *link) String() string     { return FormatNumber(float64(*l)) }

// Link makes a field of a hosted table an alias of a Go number, which scripts read, write and list
// as any other field. The Host's Store is asked about any other value, and must not return it.
func (m *Machine) Link(t *Table, name string, number *float64) {
	t.linked = true
	m.Poke(t, String(name), (*link)(number))
}

// IsLinked reports whether a field is an alias made by Link.
func (t *Table) IsLinked(name string) bool {
	if !t.linked {
		return false
	}
	k := stringKey(name)
	return t.linksKey(&k)
}

func (t *Table) linksKey(k *key) bool {
	c := t.find(k)
	if c == nil {
		return false
	}
	_, ok := c.value.(*link)
	return ok
}

// read returns the cell's value as a script sees it.
func (c *cell) read() Value {
	if l, ok := c.value.(*link); ok {
		return Number(*l)
	}
	return c.value
}

// readInto is read, with a cheaper box.
func (c *cell) readInto(numbers *numberPage) Value {
	if l, ok := c.value.(*link); ok {
		return numbers.box(float64(*l))
	}
	return c.value
}

// writeThrough stores a number in the cell's link, if it has one.
func (c *cell) writeThrough(v Value) (isLink, stored bool) {
	l, isLink := c.value.(*link)
	if !isLink {
		return false, false
	}
	n, stored := v.(Number)
	if stored {
		*l = link(n)
	}
	return true, stored
}
