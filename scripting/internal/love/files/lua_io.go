package files

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A luaIO is Lua's own functions for files, in one set of globals. They see what love.filesystem does, as
// if the game had been started in its folder, and what they write there goes to the saves.
type luaIO struct {
	*core.Game
	metatable *vm.Table
	// defaults has the files of io.input and io.output, and the metatable. Each function holds it.
	defaults *vm.Table
}

// An errno is a failure as C would tell it.
type errno struct {
	number int
	words  string
}

func (e errno) Error() string { return e.words }

var (
	errMissing   = errno{2, "No such file or directory"}
	errWrongMode = errno{9, "Bad file descriptor"}
	errDenied    = errno{13, "Permission denied"}
	errInvalid   = errno{22, "Invalid argument"}
)

// outcome returns what Lua's functions do: true, or else nil, a message and a number.
func outcome(c *vm.Call, name string, err error) int {
	if err == nil {
		return c.Return(vm.True)
	}
	cause := errno{errDenied.number, err.Error()}
	errors.As(err, &cause)
	if name != "" {
		cause.words = name + ": " + cause.words
	}
	return c.Return(vm.Nil, vm.String(cause.words), vm.Number(float64(cause.number)))
}

// InGame returns a path that was meant for the system, and may start with the folder of the game or of its
// saves, as one for love.filesystem. It is not ok if it leads anywhere else.
func InGame(g *core.Game, written string) (name string, ok bool) {
	name = path.Clean(strings.ReplaceAll(written, `\`, "/"))
	for _, folder := range []string{SourceFolder, saveFolder(g)} {
		if inside, isInside := strings.CutPrefix(name+"/", folder+"/"); isInside {
			name = path.Clean(inside)
			break
		}
	}
	return name, fs.ValidPath(name)
}

// OpenLuaIO adds the functions for files to the libraries io and os.
func OpenLuaIO(g *core.Game, io, os *vm.Table) {
	l := &luaIO{Game: g, metatable: g.M.NewTable(0, 10), defaults: g.M.NewTable(0, 3)}
	console, write, typeOf := io.GetString("stdout"), io.GetString("write"), io.GetString("type")
	add := func(to *vm.Table, functions []core.Function) {
		for _, f := range functions {
			g.M.SetByEngine(to, vm.String(f.Name), g.M.NewFunction(f.Name, f.Call, l.defaults.Value(), console, write, typeOf).Value())
		}
	}
	g.M.SetByEngine(l.defaults, vm.String("metatable"), l.metatable.Value())
	g.M.SetByEngine(l.metatable, vm.String("__index"), l.metatable.Value())
	add(l.metatable, l.methods())
	// Nobody types into a game's terminal, so its input is an empty file.
	stdin := g.M.NewUserdata(&luaFile{openFile: openFile{game: g}, reads: true}, l.metatable).Value()
	g.M.SetByEngine(io, vm.String("stdin"), stdin)
	g.M.SetByEngine(l.defaults, vm.String("input"), stdin)
	g.M.SetByEngine(l.defaults, vm.String("output"), console)
	add(os, []core.Function{{Name: "remove", Call: l.remove}, {Name: "rename", Call: l.rename}})
	add(io, []core.Function{
		l.chooser("input", "r"), l.chooser("output", "w"),
		{Name: "open", Call: func(c *vm.Call) int {
			file, err := l.open(c.String(1), c.OptString(2, "r"))
			if err != nil {
				return outcome(c, c.String(1), err)
			}
			return c.Return(file)
		}},
		{Name: "lines", Call: func(c *vm.Call) int {
			if c.Arg(1) == vm.Nil {
				return c.Return(l.lines(l.defaults.GetString("input"), c.Args(2)))
			}
			return c.Return(l.lines(l.mustOpen(c, "r"), c.Args(2)))
		}},
		{Name: "read", Call: func(c *vm.Call) int { return usable(c, l.defaults.GetString("input")).read(c, c.Args(1)) }},
		{Name: "write", Call: func(c *vm.Call) int {
			if output := l.defaults.GetString("output"); isLuaFile(output) {
				return usable(c, output).write(c, 1)
			}
			return c.ReturnCall(write, c.Args(1)...)
		}},
		{Name: "close", Call: func(c *vm.Call) int {
			file := c.Arg(1)
			if file == vm.Nil {
				file = l.defaults.GetString("output")
			}
			if !isLuaFile(file) && vm.TypeName(file) == "userdata" {
				return c.Return(vm.Nil, vm.String("cannot close standard file"))
			}
			return usable(c, file).close(c)
		}},
		{Name: "type", Call: func(c *vm.Call) int {
			switch file, ok := object.PayloadOf[*luaFile](c.Any(1)); {
			case !ok:
				return c.ReturnCall(typeOf, c.Arg(1))
			case file.isClosed():
				return c.Return(vm.String("closed file"))
			}
			return c.Return(vm.String("file"))
		}},
	})
}

// chooser returns io.input or io.output.
func (l *luaIO) chooser(name, mode string) core.Function {
	return core.Function{Name: name, Call: func(c *vm.Call) int {
		if isString(c.Arg(1)) {
			l.M.SetString(l.defaults, name, l.mustOpen(c, mode))
		} else if _, isFile := vm.AsUserdata(c.Arg(1)); isFile {
			l.M.SetString(l.defaults, name, c.Arg(1))
		} else if c.Arg(1) != vm.Nil {
			c.TypeError(1, "FILE*")
		}
		return c.Return(l.defaults.GetString(name))
	}}
}

func (l *luaIO) mustOpen(c *vm.Call, mode string) vm.Value {
	file, err := l.open(c.String(1), mode)
	if err != nil {
		c.ArgError(1, c.String(1)+": "+err.Error())
	}
	return file
}

func (l *luaIO) open(written, mode string) (vm.Value, error) {
	name, ok := InGame(l.Game, written)
	if mode == "" || !strings.Contains("rwa", mode[:1]) {
		return vm.Nil, errInvalid
	}
	kind, updates := mode[0], strings.Contains(mode, "+")
	file := &luaFile{openFile: openFile{game: l.Game, name: name}, reads: kind == 'r' || updates, writes: kind != 'r' || updates, appends: kind == 'a'}
	var err error
	switch exists := ok && l.has(name); {
	case !exists && kind == 'r':
		err = errMissing
	case !ok:
		err = errDenied
	case exists && kind != 'w':
		err = file.load()
	}
	if err == nil && file.writes {
		err = l.startSave(file)
	}
	if err != nil {
		return vm.Nil, err
	}
	return l.M.NewUserdata(file, l.metatable).Value(), nil
}

func (l *luaIO) has(name string) bool {
	l.M.Spend(costOfLooking)
	_, err := fs.Stat(l.Files, name)
	return err == nil
}

func (l *luaIO) isSavedFile(name string) bool {
	entry, exists := l.Saves.Stat(name)
	return exists && !entry.Folder
}

// startSave makes the save that takes a file's writes. It may stand in for one of the game's own files.
func (l *luaIO) startSave(file *luaFile) error {
	if err := l.makeFolderFor(file.name); err != nil {
		return err
	}
	if l.isSavedFile(file.name) && len(file.contents) > 0 {
		return nil
	}
	return l.SaveFile(file.name, file.contents, false)
}

func (l *luaIO) makeFolderFor(name string) error {
	switch folder := path.Dir(name); {
	case folder == ".":
		return nil
	case !l.has(folder):
		return errMissing
	default:
		return l.Saves.MakeFolder(folder)
	}
}

// savedName returns the save that a path stands for. The game's own files cannot be changed.
func (l *luaIO) savedName(written string) (string, error) {
	l.M.Spend(costOfChange + l.Saves.Len())
	name, ok := InGame(l.Game, written)
	if !ok || !l.has(name) {
		return "", errMissing
	}
	if _, isSaved := l.Saves.Stat(name); !isSaved {
		return "", errDenied
	}
	return name, nil
}

func (l *luaIO) remove(c *vm.Call) int {
	name, err := l.savedName(c.String(1))
	if err == nil {
		err = l.Saves.Remove(name)
	}
	return outcome(c, c.String(1), err)
}

func (l *luaIO) rename(c *vm.Call) int {
	from, err := l.savedName(c.String(1))
	to, ok := InGame(l.Game, c.String(2))
	if err == nil && !ok {
		err = errDenied
	}
	if err == nil {
		err = l.makeFolderFor(to)
	}
	if err == nil && l.isSavedFile(from) && l.isSavedFile(to) && !strings.EqualFold(from, to) {
		err = l.Saves.Remove(to) // as C replaces it
	}
	if err == nil {
		err = l.Saves.Rename(from, to)
	}
	return outcome(c, c.String(1), err)
}
