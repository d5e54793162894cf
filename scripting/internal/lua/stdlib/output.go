package stdlib

import (
	"io"

	"sandbox/scripting/internal/lua/vm"
)

// A write is a system call and fills someone's terminal, so it costs more than other work.
const (
	stepsPerWrite       = 50
	bytesWrittenPerStep = 2
)

// stream is the payload of io.stdout and io.stderr.
type stream struct{}

func (stream) TypeName() string { return "file" }

func (l *Library) openOutput(globals *vm.Table) {
	m := l.m
	printer := m.NewFunction("print", func(c *vm.Call) int { return l.print(c, globals) })
	m.SetByEngine(globals, vm.String("print"), printer.Value())

	succeed := func(c *vm.Call) int { return c.Return(vm.True) } // nothing is buffered here
	methods := l.newTable([]binding{{"write", l.writeToStream}, {"flush", succeed}, {"setvbuf", succeed}})
	m.SetByEngine(methods, vm.String("__index"), methods.Value())
	library := l.newTable([]binding{
		{"write", func(c *vm.Call) int { return l.write(c, 1) }},
		{"flush", succeed},
		{"type", ioType},
	})
	m.SetByEngine(library, vm.String("stdout"), m.NewUserdata(stream{}, methods).Value())
	m.SetByEngine(library, vm.String("stderr"), m.NewUserdata(stream{}, methods).Value())
	m.SetByEngine(globals, vm.String("io"), library.Value())
}

// print converts with the mod's own tostring, which a script may have replaced.
func (l *Library) print(c *vm.Call, globals *vm.Table) int {
	convert := l.m.Index(globals.Value(), vm.String("tostring"))
	line := builder{m: l.m}
	for i := 1; i <= c.Count(); i++ {
		line.expose(c)
		text, ok := vm.ToText(l.m.Call1(convert, c.Arg(i)))
		if !ok {
			c.Errorf("'tostring' must return a string to 'print'")
		}
		if i > 1 {
			line.add("\t")
		}
		line.add(text)
	}
	line.add("\n")
	_ = l.emit(line.text.String()) // as in Lua, print has no way to report a closed output
	return 0
}

func (l *Library) writeToStream(c *vm.Call) int {
	if !isStream(c.Arg(1)) {
		c.TypeError(1, "FILE*")
	}
	return l.write(c, 2)
}

func (l *Library) write(c *vm.Call, first int) int {
	for i := first; i <= c.Count(); i++ {
		if err := l.emit(c.String(i)); err != nil {
			return c.Return(vm.Nil, vm.String(err.Error()))
		}
	}
	return c.Return(vm.True)
}

func (l *Library) emit(text string) error {
	l.m.Spend(stepsPerWrite + len(text)/bytesWrittenPerStep)
	_, err := io.WriteString(l.options.Output, text)
	return err
}

func ioType(c *vm.Call) int {
	if isStream(c.Any(1)) {
		return c.Return(vm.String("file"))
	}
	return c.Return(vm.Nil)
}

func isStream(v vm.Value) bool {
	userdata, ok := vm.AsUserdata(v)
	return ok && userdata.Payload() == stream{}
}
