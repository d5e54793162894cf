package vm

import (
	"cmp"
	"strings"
)

// debugFunctions makes the parts of debug that change nothing, for the mod whose globals are home.
func (m *Machine) debugFunctions(home *Table) []member {
	return append(m.environmentFunctions(home),
		m.member("traceback", debugTraceback),
		m.member("getmetatable", debugGetMetatable),
		m.member("getinfo", func(c *Call) int { return debugGetInfo(c, home) }),
		m.member("getupvalue", func(c *Call) int {
			fn, i := c.Function(1), c.Int(2)
			if !fn.belongsTo(home) || i < 1 || i > len(fn.upvalues) {
				return 0
			}
			return c.Return(String(fn.prototype.compiled.Proto.DbgUpvalues[i-1]), *fn.upvalues[i-1].value)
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
func levelIn(t *thread, level int) (depth int, exists bool) {
	switch {
	case t == nil:
		return -1, false
	case t.coroutine == nil || t.coroutine.status != Suspended:
		return t.level(level)
	case level == 0:
		return -1, true
	}
	return t.level(level - 1)
}

func debugTraceback(c *Call) int {
	t, first := c.optionalThread()
	var text strings.Builder
	if c.count >= first {
		message, ok := ToText(c.Arg(first))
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
		depth, exists := levelIn(t, level)
		for depth < 0 && exists { // past the levels that tail calls replaced
			c.Machine().Spend(1)
			level++
			depth, exists = levelIn(t, level)
		}
		frames = t.traceback(depth + 1)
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

// debugGetMetatable sees past __metatable on a script's own values, but not on the engine's.
func debugGetMetatable(c *Call) int {
	metatable := c.Machine().Metatable(c.Any(1))
	if metatable == nil {
		return c.Return(Nil)
	}
	t, isTable := AsTable(c.Arg(1))
	u, isUserdata := AsUserdata(c.Arg(1))
	own := !isTable && !isUserdata || isTable && t.Host() == nil || isUserdata && u.payload == (proxy{})
	if cover := metatable.get(&eventMetatable); !own && !cover.isNil() {
		return c.Return(cover)
	}
	return c.Return(metatable.Value())
}

func debugGetInfo(c *Call, home *Table) int {
	t, first := c.optionalThread()
	options := c.OptString(first+1, "flnSu")
	if strings.Trim(options, "flnSuL") != "" {
		c.ArgError(first+1, "invalid option")
	}
	depth := -1
	fn, isFunction := AsFunction(c.Arg(first))
	if !isFunction {
		if _, ok := ToNumber(c.Arg(first)); !ok {
			c.ArgError(first, "function or level expected")
		}
		var exists bool
		if depth, exists = levelIn(t, c.Int(first)); !exists {
			return c.Return(Nil)
		}
		if depth >= 0 {
			fn = t.frames[depth].function
		}
	}
	m := c.Machine()
	m.Spend(errorSteps)
	info := m.NewTable(0, smallHash)
	for _, field := range functionInfo(fn, t, depth) {
		// The stack must not hand a mod the functions of another.
		hidden := field.name == "func" && !isFunction && (fn == nil || !fn.belongsTo(home))
		if strings.Contains(options, field.option) && !hidden {
			m.SetString(info, field.name, field.value)
		}
	}
	if strings.Contains(options, "L") && fn != nil && fn.isScript() {
		m.SetString(info, "activelines", m.linesOf(fn.prototype).Value())
	}
	return c.Return(info.Value())
}

// linesOf returns the set of the lines that a function has code on.
func (m *Machine) linesOf(p *prototype) *Table {
	lines := m.NewTable(0, 0)
	m.Spend(len(p.compiled.Proto.Code))
	for _, line := range p.compiled.Proto.DbgSourcePositions {
		m.SetInt(lines, line, True)
	}
	return lines
}

type infoField struct {
	option, name string
	value        Value
}

// functionInfo describes a function, and its frame if it is running at a depth of t. fn is nil at a level that a
// tail call replaced.
func functionInfo(fn *Function, t *thread, depth int) []infoField {
	source, short, what := "=[C]", "[C]", "C"
	first, last, current, upvalues := -1, -1, -1, 0
	parameters, isVararg := 0, true
	function, name, kind := Nil, Nil, ""
	if fn == nil {
		source, short, what = "=(tail call)", "(tail call)", "tail"
	} else {
		function = fn.Value()
	}
	if fn != nil && fn.isScript() {
		p := fn.prototype
		source, short, what = cmp.Or(p.unit.source.Name, "@"+p.unit.source.File), p.unit.source.File, "Lua"
		first, last, upvalues = p.compiled.Proto.LineDefined, p.compiled.Proto.LastLineDefined, len(fn.upvalues)
		parameters, isVararg = p.parameters, p.isVararg
		if p.isMain {
			what, first, last = "main", 0, 0
		}
	}
	if depth >= 0 {
		if site := t.frames[depth].site(); site != nil {
			current = site.Line
		}
		if calledKind, calledName := t.calledAs(depth); calledName != "" {
			kind, name = calledKind, String(calledName)
		}
	}
	return []infoField{
		{"S", "source", String(source)}, {"S", "short_src", String(short)}, {"S", "what", String(what)},
		{"S", "linedefined", Number(first)}, {"S", "lastlinedefined", Number(last)},
		{"l", "currentline", Number(current)}, {"u", "nups", Number(upvalues)},
		{"u", "nparams", Number(parameters)}, {"u", "isvararg", Bool(isVararg)},
		{"n", "name", name}, {"n", "namewhat", String(kind)}, {"f", "func", function},
	}
}
