package vm

import "strings"

// debugFunctions makes the parts of debug that change nothing, for the mod whose globals are home.
func (m *Machine) debugFunctions(home *Table) []member {
	return append(m.environmentFunctions(home),
		m.member("traceback", debugTraceback),
		m.member("getmetatable", debugGetMetatable),
		m.member("getinfo", func(c *Call) int { return debugGetInfo(c, home) }),
		m.member("getupvalue", func(c *Call) int {
			fn, i := c.Function(1), c.Int(2)
			if !fn.belongsTo(home) || i < 1 || i > len(fn.public.Upvalues) {
				return 0
			}
			return c.Return(String(fn.prototype.proto.DbgUpvalues[i-1]), fn.public.Upvalues[i-1].Value())
		}),
		m.member("gethook", func(c *Call) int { return c.Return(Nil, String(""), Number(0)) }),
	)
}

// optionalThread reads the coroutine that may come first. It returns the thread to look at, which is
// nil if that has no stack, and the number of the next argument.
func (c *Call) optionalThread() (*thread, int) {
	if co, ok := AsCoroutine(c.Arg(1)); ok {
		return co.thread, 2
	}
	return c.thread, 1
}

// levelIn finds a level of t. A suspended coroutine's level 0 is the yield, whose frame is gone.
func levelIn(t *thread, level int) (f *frame, exists bool) {
	switch {
	case t == nil:
		return nil, false
	case t.coroutine == nil || t.coroutine.status != Suspended:
		return t.level(level)
	case level == 0:
		return nil, true
	}
	return t.level(level - 1)
}

func debugTraceback(c *Call) int {
	t, first := c.optionalThread()
	var text strings.Builder
	if c.count >= first {
		message, ok := toText(c.Arg(first))
		if !ok {
			return c.Return(c.Arg(first))
		}
		text.WriteString(message + "\n")
	}
	var frames []Frame
	if t == nil {
		frames = c.coroutine(1).failure
	} else {
		level := max(c.OptInt(first+1, 0), 0)
		f, exists := levelIn(t, level)
		for f == nil && exists { // past the levels that tail calls replaced
			c.Machine().Spend(1)
			level++
			f, exists = levelIn(t, level)
		}
		frames = t.traceback(f)
	}
	text.WriteString("stack traceback:")
	for _, f := range frames {
		text.WriteString("\n\t" + f.String())
	}
	c.Machine().CheckString(text.Len())
	c.Machine().Spend(text.Len() / valuesPerStep)
	c.Machine().Charge(text.Len())
	return c.Return(String(text.String()))
}

// debugGetMetatable sees past __metatable on a script's own values, but not on the engine's or strings.
func debugGetMetatable(c *Call) int {
	metatable := c.Machine().Metatable(c.Any(1))
	if metatable == nil {
		return c.Return(Nil)
	}
	t, isTable := AsTable(c.Arg(1))
	u, isUserdata := AsUserdata(c.Arg(1))
	own := isTable && t.host == nil || isUserdata && u.payload == (proxy{})
	if cover := metatable.get(&eventMetatable); !own && !isNil(cover) {
		return c.Return(cover)
	}
	return c.Return(metatable)
}

func debugGetInfo(c *Call, home *Table) int {
	t, first := c.optionalThread()
	options := c.OptString(first+1, "flnSu")
	if strings.Trim(options, "flnSuL") != "" {
		c.ArgError(first+1, "invalid option")
	}
	var f *frame
	fn, isFunction := AsFunction(c.Arg(first))
	if !isFunction {
		if _, ok := ToNumber(c.Arg(first)); !ok {
			c.ArgError(first, "function or level expected")
		}
		var exists bool
		if f, exists = levelIn(t, c.Int(first)); !exists {
			return c.Return(Nil)
		}
		if f != nil {
			fn = functionOf(f.Fn)
		}
	}
	m := c.Machine()
	m.Spend(errorSteps)
	info := m.NewTable(0, smallHash)
	for _, field := range functionInfo(fn, f) {
		// The stack must not hand a mod the functions of another.
		hidden := field.name == "func" && !isFunction && (fn == nil || !fn.belongsTo(home))
		if strings.Contains(options, field.option) && !hidden {
			m.SetString(info, field.name, field.value)
		}
	}
	return c.Return(info)
}

type infoField struct {
	option, name string
	value        Value
}

// functionInfo describes a function, and the frame f if it is running. fn is nil at a level that a
// tail call replaced.
func functionInfo(fn *Function, f *frame) []infoField {
	source, short, what := "=[C]", "[C]", "C"
	first, last, current, upvalues := -1, -1, -1, 0
	function, name, kind := Nil, Nil, ""
	if fn == nil {
		source, short, what = "=(tail call)", "(tail call)", "tail"
	} else {
		function = fn.Value()
	}
	if fn != nil && fn.isScript() {
		p := fn.prototype
		source, short, what = "@"+p.unit.source.File, p.unit.source.File, "Lua"
		first, last, upvalues = p.proto.LineDefined, p.proto.LastLineDefined, len(fn.public.Upvalues)
		if p.isMain {
			what, first, last = "main", 0, 0
		}
	}
	if f != nil {
		if site := f.site(); site != nil {
			current = site.Line
		}
		if calledKind, calledName := f.calledAs(); calledName != "" {
			kind, name = calledKind, String(calledName)
		}
	}
	return []infoField{
		{"S", "source", String(source)}, {"S", "short_src", String(short)}, {"S", "what", String(what)},
		{"S", "linedefined", Number(first)}, {"S", "lastlinedefined", Number(last)},
		{"l", "currentline", Number(current)}, {"u", "nups", Number(upvalues)},
		{"n", "name", name}, {"n", "namewhat", String(kind)}, {"f", "func", function},
	}
}
