package vm

// coreLibrary has the functions that all of a machine's mods share.
type coreLibrary struct {
	globals, coroutine []member
	// next and nextIndex are the iterators that pairs and ipairs return.
	next, nextIndex Value
}

type member struct {
	name     string
	function *Function
}

// OpenCore adds to a mod's globals the library functions that need the machine's insides: pcall,
// xpcall, error, next, pairs, ipairs, select, unpack, newproxy, getfenv and setfenv, and tables
// coroutine and debug of its own.
func (m *Machine) OpenCore(globals *Table) {
	if m.library.globals == nil {
		m.buildLibrary()
	}
	m.fill(globals, m.library.globals)
	m.fill(globals, m.environmentFunctions(globals))
	m.SetByEngine(globals, String("coroutine"), m.fill(m.NewTable(0, len(m.library.coroutine)), m.library.coroutine).Value())
	m.SetByEngine(globals, String("debug"), m.fill(m.NewTable(0, smallHash), m.debugFunctions(globals)).Value())
}

func (m *Machine) fill(t *Table, members []member) *Table {
	for _, member := range members {
		m.SetByEngine(t, String(member.name), member.function.Value())
	}
	return t
}

func (m *Machine) member(name string, fn func(*Call) int, holds ...Value) member {
	return member{name, m.NewFunction(name, fn, holds...)}
}

func (m *Machine) buildLibrary() {
	l := &m.library
	l.next, l.nextIndex = m.NewFunction("next", baseNext).Value(), m.NewFunction("ipairs", baseNextIndex).Value()
	pairs := func(c *Call) int { return c.Return(l.next, c.Table(1).Value(), Nil) }
	ipairs := func(c *Call) int { return c.Return(l.nextIndex, c.Table(1).Value(), Number(0)) }
	l.globals = []member{
		{"pcall", m.newCatcher("pcall", basePcall)},
		{"xpcall", m.newCatcher("xpcall", baseXpcall)},
		{"next", l.next.function()},
		{"pairs", m.NewFunction("pairs", pairs).WithShortcut(pairsOf)},
		{"ipairs", m.NewFunction("ipairs", ipairs, l.nextIndex).WithShortcut(ipairsOf)},
		m.member("error", baseError),
		m.member("select", baseSelect),
		m.member("unpack", baseUnpack),
		m.member("newproxy", baseNewProxy),
	}
	l.coroutine = m.coroutineFunctions()
}

func baseNext(c *Call) int {
	key, value := c.Machine().next(c.Table(1), c.Arg(2))
	if key.isNil() {
		return c.Return(Nil)
	}
	return c.Return(key, value)
}

func baseNextIndex(c *Call) int {
	t, index := c.Table(1), c.Int(2)+1
	if value := t.GetInt(index); !value.isNil() {
		return c.Return(Number(index), value)
	}
	return 0
}

func baseError(c *Call) int {
	m, value, site := c.Machine(), c.Arg(1), c.Machine().Here()
	if level := c.OptInt(2, 1); level > 0 {
		depth, _ := c.thread.level(level)
		f := c.thread.frameAt(depth)
		if f.isScript() && level > 1 {
			site = f.site()
		}
		if text, ok := ToText(value); ok {
			m.CheckString(len(text))
			m.Spend(len(text) / bytesPerStep)
			m.Charge(len(text))
			value = String(position(f.site()) + text)
		}
	}
	return c.throw(m.reraise(c.Arg(1), value, site))
}

func baseSelect(c *Call) int {
	if s, ok := AsString(c.Arg(1)); ok && len(s) > 0 && s[0] == '#' {
		return c.Return(Number(c.count - 1))
	}
	n := c.Int(1)
	if n < 0 {
		n += c.count
	}
	if n < 1 {
		c.ArgError(1, "index out of range")
	}
	return max(c.count-n, 0) // the last arguments are already on top of the stack
}

func baseUnpack(c *Call) int {
	t := c.Table(1)
	first, last := c.OptInt(2, 1), c.OptInt(3, t.Len())
	if last-first >= maxResults {
		c.Errorf("too many results to unpack")
	}
	for i := first; i <= last; i++ {
		c.Push(t.GetInt(i))
	}
	return max(last-first+1, 0)
}

type proxy struct{}

func (proxy) TypeName() string { return "userdata" }

func baseNewProxy(c *Call) int {
	m := c.Machine()
	var metatable *Table
	if model, ok := AsUserdata(c.Arg(1)); ok && model.payload == (proxy{}) && model.metatable != nil {
		metatable = model.metatable
	} else if c.Arg(1) == True {
		metatable = m.NewTable(0, 0)
	} else if Truthy(c.Arg(1)) {
		c.ArgError(1, "boolean or proxy expected")
	}
	return c.Return(m.NewUserdata(proxy{}, metatable).Value())
}
