package core

import (
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A Function is one entry of LÖVE's API.
type Function = object.Function

// Support says how much of a function is there.
type Support uint8

// The degrees of support.
const (
	Supported Support = iota
	// Ignored is for a call that has no meaning here, and does nothing.
	Ignored
	// Refused is for a call that raises an error.
	Refused
)

// An Entry describes a function or a method for the manual.
type Entry struct {
	// Owner is a module, such as "love.graphics", or a type.
	Owner, Name string
	Support     Support
	// Why is the reason for which it is ignored or refused.
	Why string
}

// Members are the functions of a module, or the methods of a type.
type Members struct {
	game *Game
	// Table is where scripts find them.
	Table            *vm.Table
	owner, separator string
}

// Module returns one of LÖVE's modules, such as "graphics", which it makes if need be.
func (g *Game) Module(name string) *Members {
	table, ok := vm.AsTable(g.Love.GetString(name))
	if !ok {
		table = g.M.NewTable(0, 16)
		g.M.SetByEngine(g.Love, vm.String(name), table.Value())
		g.M.SetByEngine(g.Held.Table("modules"), vm.String(name), table.Value())
	}
	return &Members{g, table, "love." + name, "."}
}

// TopLevel returns the functions of the table love itself.
func (g *Game) TopLevel() *Members { return &Members{g, g.Love, "love", "."} }

func (m *Members) define(support Support, why, name string, call func(*vm.Call) int) {
	g := m.game
	g.Catalog = append(g.Catalog, Entry{m.owner, name, support, why})
	g.M.SetByEngine(m.Table, vm.String(name), g.M.NewFunction(name, call).Value())
}

// Add adds functions. One whose work grows with its arguments spends budget for that itself.
func (m *Members) Add(functions []Function) *Members {
	for _, f := range functions {
		m.define(Supported, "", f.Name, f.Call)
	}
	return m
}

// Answer adds a function that always returns the same plain values.
func (m *Members) Answer(name string, values ...vm.Value) *Members {
	m.define(Supported, "", name, func(c *vm.Call) int { return c.Return(values...) })
	return m
}

// Ignore adds functions that have no meaning here. Why completes "does nothing, since".
func (m *Members) Ignore(why string, names ...string) *Members {
	for _, name := range names {
		m.define(Ignored, why, name, func(*vm.Call) int { return 0 })
	}
	return m
}

// Refuse adds functions that raise an error. Why completes "is not supported:".
func (m *Members) Refuse(why string, names ...string) *Members {
	for _, name := range names {
		m.define(Refused, why, name, func(c *vm.Call) int {
			c.Errorf("%s%s%s is not supported: %s", m.owner, m.separator, name, why)
			return 0
		})
	}
	return m
}

// AddFromLua adds the functions in a table that a helper made.
func (m *Members) AddFromLua(functions *vm.Table) {
	for key, function := range functions.All() {
		name, _ := vm.AsString(key)
		m.game.Catalog = append(m.game.Catalog, Entry{Owner: m.owner, Name: name})
		m.game.M.SetByEngine(m.Table, key, function)
	}
}
