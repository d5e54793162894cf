package files

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A luaFile is what io.open gives.
type luaFile struct {
	openFile
	reads, writes, appends bool
}

func (*luaFile) TypeName() string { return "file" }

func (f *luaFile) isClosed() bool { return !f.reads && !f.writes }

func isLuaFile(v vm.Value) bool {
	_, ok := object.PayloadOf[*luaFile](v)
	return ok
}

// usable returns the open file that a value must be.
func usable(c *vm.Call, v vm.Value) *luaFile {
	f, ok := object.PayloadOf[*luaFile](v)
	if !ok {
		c.TypeError(1, "FILE*")
	}
	if f.isClosed() {
		c.Errorf("attempt to use a closed file")
	}
	return f
}

func (l *luaIO) methods() []core.Function {
	nothingIsBuffered := func(c *vm.Call) int {
		usable(c, c.Arg(1))
		return c.Return(vm.True)
	}
	return []core.Function{
		{Name: "read", Call: func(c *vm.Call) int { return usable(c, c.Arg(1)).read(c, c.Args(2)) }},
		{Name: "write", Call: func(c *vm.Call) int { return usable(c, c.Arg(1)).write(c, 2) }},
		{Name: "seek", Call: func(c *vm.Call) int { return usable(c, c.Arg(1)).seek(c) }},
		{Name: "close", Call: func(c *vm.Call) int { return usable(c, c.Arg(1)).close(c) }},
		{Name: "lines", Call: func(c *vm.Call) int {
			usable(c, c.Arg(1))
			return c.Return(l.lines(c.Arg(1), c.Args(2)))
		}},
		{Name: "flush", Call: nothingIsBuffered}, {Name: "setvbuf", Call: nothingIsBuffered},
	}
}

func (l *luaIO) lines(file vm.Value, formats []vm.Value) vm.Value {
	return l.M.NewFunction("lines", func(c *vm.Call) int {
		f := usable(c, file)
		if !f.reads {
			c.Fail(errWrongMode)
		}
		return f.read(c, formats)
	}, append(formats, file)...).Value()
}

func (f *luaFile) close(c *vm.Call) int {
	*f = luaFile{}
	return c.Return(vm.True)
}

// read returns a value for each format, up to the first that finds nothing.
func (f *luaFile) read(c *vm.Call, formats []vm.Value) int {
	if !f.reads {
		return outcome(c, "", errWrongMode)
	}
	if len(formats) == 0 {
		return c.Return(f.readOne(c, vm.String("l")))
	}
	for i, format := range formats {
		value := f.readOne(c, format)
		if c.Push(value); value == vm.Nil {
			return i + 1
		}
	}
	return len(formats)
}

var numeral = regexp.MustCompile(`^[-+]?(0[xX][[:xdigit:]]+|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)`)

func (f *luaFile) readOne(c *vm.Call, format vm.Value) vm.Value {
	rest := f.contents[f.position:]
	take := func(count, skipped int) vm.Value {
		f.position += count + skipped
		return f.game.NewString(rest[:count])
	}
	size, isSize := vm.AsNumber(format)
	text, _ := vm.AsString(format)
	text = strings.TrimPrefix(text, "*") + " "
	switch letter := text[0]; {
	case !isSize && !strings.Contains("alLn", text[:1]):
		c.Errorf("bad argument to 'read' (invalid format)")
	case letter == 'a':
		return take(len(rest), 0)
	case len(rest) == 0:
	case isSize && size >= 0 && size < float64(len(rest)):
		return take(int(size), 0)
	case letter == 'n':
		rest = bytes.TrimLeft(rest, " \t\r\n")
		f.game.M.Spend(len(f.contents) - len(rest) - f.position)
		f.position = len(f.contents) - len(rest)
		if n, ok := vm.ToNumber(take(len(numeral.Find(rest)), 0)); ok {
			return vm.Number(n)
		}
	case isSize || bytes.IndexByte(rest, '\n') < 0:
		return take(len(rest), 0)
	case letter == 'L':
		return take(bytes.IndexByte(rest, '\n')+1, 0)
	default:
		// As on Windows, so that a game plays alike whichever line ends its files have.
		line := rest[:bytes.IndexByte(rest, '\n')]
		count := len(bytes.TrimSuffix(line, []byte("\r")))
		return take(count, len(line)+1-count)
	}
	return vm.Nil
}

func (f *luaFile) write(c *vm.Call, first int) int {
	if !f.writes {
		return outcome(c, "", errWrongMode)
	}
	for i := first; i <= c.Count(); i++ {
		f.game.M.Spend(len(c.String(i)) / 16)
		if err := f.put([]byte(c.String(i)), f.appends); err != nil {
			return outcome(c, "", err)
		}
	}
	return c.Return(vm.True)
}

// seek stops at the end of the file, where C would go past it.
func (f *luaFile) seek(c *vm.Call) int {
	from := slices.Index([]string{"set", "cur", "end"}, c.OptString(2, "cur"))
	if from < 0 {
		c.ArgError(2, "invalid option '"+c.String(2)+"'")
	}
	position := [...]int{0, f.position, len(f.contents)}[from] + min(c.OptInt(3, 0), len(f.contents))
	if position < 0 {
		return outcome(c, "", errInvalid)
	}
	f.position = min(position, len(f.contents))
	return core.ReturnNumbers(c, f.position)
}
