package vm

// environmentFunctions makes getfenv and setfenv for the mod whose globals are home. To them, the
// functions of other mods are as closed as Go's.
func (m *Machine) environmentFunctions(home *Table) []member {
	return []member{
		m.member("getfenv", func(c *Call) int {
			if fn := c.functionOrLevel(c.OptInt); fn.belongsTo(home) {
				return c.Return(fn.env.Value())
			}
			return c.Return(home.Value())
		}, home.Value()),
		m.member("setfenv", func(c *Call) int {
			env := c.Table(2)
			fn := c.functionOrLevel(func(i, _ int) int { return c.Int(i) })
			if !fn.belongsTo(home) {
				c.Errorf("'setfenv' cannot change environment of given object")
			}
			m.barrier(env.Value())
			fn.env, fn.envSite = env, m.Here()
			return c.Return(fn.Value())
		}),
	}
}

func (f *Function) belongsTo(home *Table) bool {
	return f.isScript() && f.prototype.unit.home == home
}

// functionOrLevel returns the function that the first argument is, or that runs at that level.
func (c *Call) functionOrLevel(readLevel func(i, fallback int) int) *Function {
	if fn, ok := AsFunction(c.Arg(1)); ok {
		return fn
	}
	level := readLevel(1, 1)
	if level < 0 {
		c.ArgError(1, "level must be non-negative")
	}
	depth, exists := c.thread.level(level)
	if !exists {
		c.ArgError(1, "invalid level")
	}
	if depth < 0 {
		c.Errorf("no function environment for tail call at level %d", level)
	}
	return c.thread.frames[depth].function
}
