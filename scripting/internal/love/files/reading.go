package files

import (
	"bytes"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
)

// failure returns an error as LÖVE's file functions do, without raising it.
func failure(c *vm.Call, err error) int { return c.Return(vm.Nil, vm.String(err.Error())) }

func (f *filesystem) readingFunctions() []core.Function {
	return []core.Function{
		{Name: "read", Call: func(c *vm.Call) int {
			next, asData := 1, false
			if _, hasContainer := vm.AsString(c.Arg(2)); hasContainer {
				next, asData = 2, core.WantsData(c, 1)
			}
			contents, err := f.ReadFile(c.String(next))
			if err != nil {
				return failure(c, err)
			}
			return f.returnContents(c, c.String(next), firstBytes(c, next+1, contents), asData)
		}},
		{Name: "lines", Call: func(c *vm.Call) int {
			contents, err := f.ReadFile(c.String(1))
			f.Check(err)
			return c.Return(f.lineIterator(contents))
		}},
		{Name: "load", Call: func(c *vm.Call) int {
			contents, err := f.ReadFile(c.String(1))
			if err != nil {
				return failure(c, err)
			}
			chunk, syntax := Compile(f.Game, f.Realm, c.String(1), contents)
			if syntax != nil {
				c.Errorf("Syntax error: %s\n", syntax.Message)
			}
			return c.Return(chunk.Value())
		}},
	}
}

// firstBytes cuts contents to the size in an optional argument.
func firstBytes(c *vm.Call, i int, contents []byte) []byte {
	if size := c.OptInt(i, -1); size >= 0 && size < len(contents) {
		return contents[:size]
	}
	return contents
}

func (f *filesystem) returnContents(c *vm.Call, name string, contents []byte, asData bool) int {
	size := vm.Number(float64(len(contents)))
	if asData {
		// A part of a file would keep all of it in memory, but weigh only as the part.
		return c.Return(f.NewFileData(name, bytes.Clone(contents)), size)
	}
	return c.Return(f.NewString(contents), size)
}

func (f *filesystem) lineIterator(rest []byte) vm.Value {
	// The iterator holds the text as a string too, so that its memory is counted.
	return f.M.NewFunction("lines", func(c *vm.Call) int {
		if len(rest) == 0 {
			return 0
		}
		var line []byte
		line, rest, _ = bytes.Cut(rest, []byte("\n"))
		return c.Return(f.NewString(bytes.TrimSuffix(line, []byte("\r"))))
	}, f.NewString(rest)).Value()
}

// Compile makes a function of a file's text, with the globals of a realm.
func Compile(g *core.Game, realm *modules.Realm, name string, text []byte) (*vm.Function, *vm.Error) {
	const costOfByte = 10
	g.M.Spend(costOfByte * len(text))
	if path, ok := core.CleanPath(name); ok {
		name = path
	}
	return modules.Module{Realm: realm, File: name}.CompileText(text, true)
}

// Load is Lua's loadfile for the game's files: it returns a function, or Nil and a message.
func Load(g *core.Game, written string) (chunk, message vm.Value) {
	name, _ := InGame(g, written)
	text, err := g.ReadFile(name)
	if err != nil {
		return vm.Nil, vm.String("cannot open " + written + ": No such file or directory")
	}
	function, syntax := Compile(g, g.Realm, name, text)
	if syntax != nil {
		return vm.Nil, vm.String(syntax.Message)
	}
	return function.Value(), vm.Nil
}
