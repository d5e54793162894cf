package scripting

import (
	"errors"
	"io/fs"
	"strings"

	"sandbox/scripting/internal/lua/compile"
	"sandbox/scripting/internal/lua/vm"
)

// A console is the globals in which typed lines run.
type console struct {
	// variables has what lines have assigned. It is weak, so that the console holds nothing.
	variables *vm.Table
	printed   []string
	// typing is set while a line runs.
	typing bool
}

// Eval runs a line of Lua, an expression or a statement, between frames, and returns what it printed
// and its values. `mods.NAME` is a mod's globals. A variable that a line assigns lasts only while
// something else holds its value. Its error is an *Error, and never a finding.
func (e *Engine) Eval(line string) (string, error) {
	limits := compile.Limits{SourceSize: e.options.Limits.SourceSize, Nesting: e.options.Limits.SourceNesting}
	chunk, err := compile.Compile(consoleFile, []byte("return "+line), limits)
	if err != nil {
		chunk, err = compile.Compile(consoleFile, []byte(line), limits)
	}
	if syntax := (*compile.Error)(nil); errors.As(err, &syntax) {
		return "", &Error{Message: syntax.Message}
	}
	if e.console.variables == nil {
		e.openConsole()
	}
	main := e.m.Load(chunk, vm.Source{File: consoleFile, Mod: consoleFile}, e.console.variables)
	e.console.printed, e.console.typing = nil, true
	results, failure := e.m.Run(vm.CallbackBudget, main.Value())
	e.console.typing = false

	lines := e.console.printed
	if failure != nil {
		return strings.Join(lines, "\n"), &Error{Message: strings.TrimPrefix(failure.Message, consoleFile+":1: ")}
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

func (e *Engine) openConsole() {
	m := e.m
	mod, mods := &Mod{Name: consoleFile, Dir: ".", Files: noFiles{}}, m.NewTable(0, len(e.realms))
	for _, r := range e.realms {
		mod.Depends = append(mod.Depends, r.mod.Name)
		m.Poke(mods, vm.String(r.mod.Name), r.globals.Value())
	}
	r := e.newRealm(mod)
	r.define("mods", mods.Value())
	if script, ok := vm.AsTable(mods.GetString("")); ok { // a single script's globals need no prefix
		m.SetMetatable(r.globals, e.inheriting(script))
	}
	plainPrint := r.globals.GetString("print")
	r.define("print", m.NewFunction("print", func(c *vm.Call) int {
		if !e.console.typing {
			return c.Return(m.Call(plainPrint, c.Args(1)...)...) // from a timer that a line started
		}
		const mostLines = 1000
		if text := joinValues(c.Args(1), m.ToString); len(e.console.printed) < mostLines {
			e.console.printed = append(e.console.printed, shortened(text))
		}
		return 0
	}, plainPrint).Value())

	e.console.variables = m.NewTable(0, 0)
	metatable := e.inheriting(r.globals)
	m.Poke(metatable, vm.String("__mode"), vm.String("v"))
	m.SetMetatable(e.console.variables, metatable)
	e.keep(e.console.variables.Value())
	r.define("_G", e.console.variables.Value())
}

func (e *Engine) inheriting(from *vm.Table) *vm.Table {
	metatable := e.m.NewTable(0, 2)
	e.m.Poke(metatable, vm.String("__index"), from.Value())
	return metatable
}

// isTyped reports whether the running call is a console line's own.
func (e *Engine) isTyped() bool { return e.console.typing && e.calls.depth == 0 }
