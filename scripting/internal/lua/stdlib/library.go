// Package stdlib is the part of Lua 5.1's standard library, with LuaJIT's additions,
// that a sandbox can offer.
//
// Each mod gets its own copy of every table and its own random sequence, so that no mod changes
// what another sees. A function whose work grows with its input spends instruction budget,
// and checks the size of a string before it allocates one.
package stdlib

import (
	"io"

	"sandbox/scripting/internal/lua/pattern"
	"sandbox/scripting/internal/lua/vm"
)

// Options connect the library to the engine. Every field must be set.
type Options struct {
	// Output takes what print, io.write, io.stdout and io.stderr write.
	Output io.Writer
	// Seed starts math.random.
	Seed int64
	// Clock gives the seconds for os.clock.
	Clock func() float64
	// Time gives the seconds since 1970 for os.time and os.date.
	Time func() float64
	// Collect runs a full collection, for collectgarbage.
	Collect func()
}

// A Library serves one machine.
type Library struct {
	m       *vm.Machine
	options Options

	patterns map[string]*pattern.Pattern
	matcher  pattern.Matcher
}

// New prepares the library for a machine.
func New(m *vm.Machine, options Options) *Library {
	m.Withhold(explainWithheld)
	return &Library{
		m:        m,
		options:  options,
		patterns: map[string]*pattern.Pattern{},
	}
}

// Open fills a mod's globals with the library, apart from require and package.
func (l *Library) Open(globals *vm.Table) {
	m := l.m
	m.OpenCore(globals)
	m.SetByEngine(globals, vm.String("_G"), globals.Value())
	m.SetByEngine(globals, vm.String("_VERSION"), vm.String("Lua 5.1"))
	l.install(globals, baseFunctions())
	addShortcut(globals, "type", vm.Type)
	l.install(globals, l.loadFunctions())
	l.install(globals, l.collectorFunctions())
	l.openOutput(globals)
	debug, _ := vm.AsTable(globals.GetString("debug"))
	l.install(debug, l.debugFunctions())

	stringTable := l.newTable(l.stringFunctions())
	m.SetByEngine(stringTable, vm.String("gfind"), stringTable.GetString("gmatch")) // Lua 5.0's name for it
	stringMetatable := m.NewTable(0, 1)
	m.SetByEngine(stringMetatable, vm.String("__index"), stringTable.Value())
	m.SetTypeMetatable(globals, vm.String(""), stringMetatable)
	m.SetByEngine(globals, vm.String("string"), stringTable.Value())
	m.SetByEngine(globals, vm.String("table"), l.newTable(tableFunctions()).Value())
	m.SetByEngine(globals, vm.String("math"), l.newMath(globals.Node().Identify().Mod).Value())
	m.SetByEngine(globals, vm.String("os"), l.newTable(l.osFunctions()).Value())
}

// A binding is a function with the name under which scripts find it.
type binding struct {
	name string
	call func(*vm.Call) int
}

func (l *Library) newTable(bindings []binding) *vm.Table {
	t := l.m.NewTable(0, len(bindings))
	l.install(t, bindings)
	return t
}

func addShortcut(t *vm.Table, name string, shortcut vm.Shortcut) {
	fn, _ := vm.AsFunction(t.GetString(name))
	fn.WithShortcut(shortcut)
}

func (l *Library) install(t *vm.Table, bindings []binding) {
	for _, b := range bindings {
		l.m.SetByEngine(t, vm.String(b.name), l.m.NewFunction(b.name, b.call).Value())
	}
}
