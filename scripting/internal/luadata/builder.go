// Package luadata is the one way from the values of a data file or of settings to Lua tables.
package luadata

import (
	"math"

	"sandbox/internal/assets"
	"sandbox/scripting/internal/lua/vm"
)

// Table returns a new copy of the values.
func Table(m *vm.Machine, values assets.DataTable) *vm.Table {
	root, _ := vm.AsTable(Value(m, values))
	return root
}

// Value is Table for a value of any type that a data file can have.
func Value(m *vm.Machine, value any) vm.Value {
	b := NewBuilder(m, value)
	b.Add(math.MaxInt)
	return b.Root
}

// A Builder copies values into new tables a few at a time, so that a large file can be
// spread over frames. It runs no script, and the tables refer to nothing else.
type Builder struct {
	m    *vm.Machine
	Root vm.Value
	// open has the tables still to fill, innermost last.
	open []openTable
}

// An openTable has what is left of a table's fields or of a list's items.
type openTable struct {
	table  *vm.Table
	fields assets.DataTable
	items  []any
	// added counts the items so far, some of which may be nil.
	added int
}

// NewBuilder returns a builder whose Root is still empty, if it is a table.
func NewBuilder(m *vm.Machine, root any) *Builder {
	b := &Builder{m: m}
	b.Root = b.start(root)
	return b
}

// Add copies that many values, and reports whether more are left.
func (b *Builder) Add(values int) (more bool) {
	for ; values > 0 && len(b.open) > 0; values-- {
		last := len(b.open) - 1
		switch top := b.open[last]; {
		case len(top.fields) > 0:
			b.open[last].fields = top.fields[1:]
			b.m.SetByEngine(top.table, vm.String(top.fields[0].Name), b.start(top.fields[0].Value))
		case len(top.items) > 0:
			b.open[last].items, b.open[last].added = top.items[1:], top.added+1
			b.m.SetByEngine(top.table, vm.Number(float64(top.added+1)), b.start(top.items[0]))
		default:
			b.open = b.open[:last]
		}
	}
	return len(b.open) > 0
}

// start converts a value, but leaves a table empty for now.
func (b *Builder) start(value any) vm.Value {
	var opened openTable
	switch value := value.(type) {
	case nil:
		return vm.Nil
	case bool:
		return vm.Bool(value)
	case float64:
		return vm.Number(value)
	case string:
		return vm.String(value)
	case assets.DataTable:
		opened = openTable{table: b.m.NewTable(0, len(value)), fields: value}
	case []any:
		opened = openTable{table: b.m.NewTable(len(value), 0), items: value}
	}
	b.open = append(b.open, opened)
	return opened.table.Value()
}
