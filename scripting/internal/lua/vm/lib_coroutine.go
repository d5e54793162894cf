package vm

func (m *Machine) coroutineFunctions() []member {
	return []member{
		m.member("create", func(c *Call) int { return c.Return(m.NewCoroutine(c.Function(1)).Value()) }),
		m.member("resume", coroutineResume),
		m.member("wrap", coroutineWrap),
		m.member("yield", func(c *Call) int { return c.Yield(c.rest(1)...) }),
		m.member("isyieldable", func(c *Call) int { return c.Return(Bool(c.CanYield())) }),
		m.member("status", func(c *Call) int { return c.Return(String(c.coroutine(1).status.String())) }),
		m.member("running", func(c *Call) int {
			if co := m.Current(); co != nil {
				return c.Return(co.Value())
			}
			return c.Return(Nil)
		}),
	}
}

func (c *Call) coroutine(i int) *Coroutine {
	co, ok := AsCoroutine(c.Arg(i))
	if !ok {
		c.ArgError(i, "coroutine expected")
	}
	return co
}

func coroutineResume(c *Call) int {
	m := c.Machine()
	results, err := m.resume(c.coroutine(1), c.rest(2))
	if err == nil {
		c.Push(True)
		return 1 + c.Return(results...)
	}
	if err.fatal {
		c.Rethrow(err)
	}
	m.caught = err
	return c.Return(False, err.Value)
}

func coroutineWrap(c *Call) int {
	m := c.Machine()
	co := m.NewCoroutine(c.Function(1))
	return c.Return(m.NewFunction("coroutine.wrap", func(c *Call) int {
		results, err := m.resume(co, c.rest(1))
		if err != nil {
			return c.throw(c.passedOn(err))
		}
		return c.Return(results...)
	}, co.Value()).Value())
}

// passedOn adds the caller to an error from inside a coroutine: its position, as Lua 5.1 does, and
// its frames. A limit's message keeps to the one line that reached it.
func (c *Call) passedOn(inner *Error) *Error {
	const maxFrames = 64
	err := *inner
	if text, ok := ToText(err.Value); ok && err.Limit == "" {
		c.Machine().Spend(len(text) / bytesPerStep)
		err.Message = c.Machine().errorHere(text).Message
		err.Value = String(err.Message)
	}
	if len(err.Traceback) < maxFrames {
		err.Traceback = append(err.Traceback[:len(err.Traceback):len(err.Traceback)], c.thread.traceback(len(c.thread.frames))...)
	}
	return &err
}
