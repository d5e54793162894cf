// Package console runs typed lines of Lua in a game, and shows values as text for the inspector.
package console

import (
	"errors"
	"io/fs"
	"strings"

	"sandbox/scripting/internal/calls"
	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
	"sandbox/scripting/internal/options"
)

// A Console is the globals in which typed lines run.
type Console struct {
	*modules.Loader
	globals *vm.Table
	// variables has what lines have assigned. It is weak, so that the console holds nothing.
	variables *vm.Table
	printed   []string
}

// New returns a console for a game. It makes nothing in the game until a line is typed.
func New(loader *modules.Loader) *Console { return &Console{Loader: loader} }

// Eval runs a line of Lua, an expression or a statement, between frames, and returns what it printed
// and its values. `mods.NAME` is a mod's globals. A variable that a line assigns lasts only while
// something else holds its value. Its error is an *Error, and never a finding.
func (con *Console) Eval(line string) (string, error) {
	limits := con.Compiler.Limits
	chunk, err := compile.Compile(consoleFile, []byte("return "+line), limits)
	if err != nil {
		chunk, err = compile.Compile(consoleFile, []byte(line), limits)
	}
	if syntax := (*compile.Error)(nil); errors.As(err, &syntax) {
		return "", &calls.Error{Message: syntax.Message}
	}
	if con.variables == nil {
		con.openConsole()
	}
	// A line belongs to the realm, whose string methods it has, and only its variables are elsewhere.
	main := con.M.Load(chunk, vm.Source{File: consoleFile, Mod: consoleFile}, con.globals)
	if failure := con.M.Callback(con.globals.GetString("setfenv"), main.Value(), con.variables.Value()); failure != nil {
		return "", &calls.Error{Message: failure.Message}
	}
	con.printed, con.Typing = nil, true
	results, failure := con.M.Run(vm.CallbackBudget, main.Value())
	con.Typing = false

	lines := con.printed
	if failure != nil {
		return strings.Join(lines, "\n"), &calls.Error{Message: strings.TrimPrefix(failure.Message, consoleFile+":1: ")}
	}
	if len(results) > 0 {
		lines = append(lines, joinValues(results, func(v vm.Value) string { return preview(v, 2) }))
	}
	return strings.Join(lines, "\n"), nil
}

const consoleFile = "console"

func joinValues(values []vm.Value, show func(vm.Value) string) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = show(v)
	}
	return strings.Join(texts, "  ")
}

// noFiles is the folder of a realm that has none.
type noFiles struct{}

func (noFiles) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

func (con *Console) openConsole() {
	m := con.M
	mod, mods := &options.Mod{Name: consoleFile, Dir: ".", Files: noFiles{}}, m.NewTable(0, len(con.Realms))
	for _, r := range con.Realms {
		mod.Depends = append(mod.Depends, r.Mod.Name)
		m.SetByEngine(mods, vm.String(r.Mod.Name), r.Globals.Value())
	}
	r := con.NewRealm(mod)
	con.globals = r.Globals
	r.Define("mods", mods.Value())
	if script, ok := vm.AsTable(mods.GetString("")); ok { // a single script's globals need no prefix
		m.SetMetatable(r.Globals, con.inheriting(script))
	}
	plainPrint := r.Globals.GetString("print")
	r.Define("print", m.NewFunction("print", func(c *vm.Call) int {
		if !con.Typing {
			return c.Return(m.Call(plainPrint, c.Args(1)...)...) // from a timer that a line started
		}
		const mostLines = 1000
		if text := joinValues(c.Args(1), m.ToString); len(con.printed) < mostLines {
			con.printed = append(con.printed, shortened(text))
		}
		return 0
	}, plainPrint).Value())

	con.variables = m.NewTable(0, 0)
	metatable := con.inheriting(r.Globals)
	m.SetByEngine(metatable, vm.String("__mode"), vm.String("v"))
	m.SetMetatable(con.variables, metatable)
	con.Keep(con.variables.Value())
	r.Define("_G", con.variables.Value())
}

func (con *Console) inheriting(from *vm.Table) *vm.Table {
	metatable := con.M.NewTable(0, 2)
	con.M.SetByEngine(metatable, vm.String("__index"), from.Value())
	return metatable
}
