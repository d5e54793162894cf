package stdlib

import "sandbox/scripting/internal/lua/vm"

// TableNew returns LuaJIT's table.new, which makes a table with room for elements and for other keys.
func (l *Library) TableNew() *vm.Function {
	return l.m.NewFunction("new", func(c *vm.Call) int {
		// The room is only a hint, and need not be paid for at once however large it is.
		const mostRoom, valuesPerStep = 1 << 16, 4
		elements, others := min(max(c.Int(1), 0), mostRoom), min(max(c.Int(2), 0), mostRoom)
		l.m.Spend((elements + others) / valuesPerStep)
		return c.Return(l.m.NewTable(elements, others).Value())
	})
}

// TableClear returns LuaJIT's table.clear.
func (l *Library) TableClear() *vm.Function {
	return l.m.NewFunction("clear", func(c *vm.Call) int {
		if c.Table(1).Host() != nil {
			c.Errorf("cannot clear an engine object or class")
		}
		l.m.Empty(c.Table(1))
		return 0
	})
}

// tableMove copies elements, without metamethods, as LuaJIT's does.
func tableMove(c *vm.Call) int {
	m, source := c.Machine(), c.Table(1)
	first, last, to, target := c.Int(2), c.Int(3), c.Int(4), source
	if c.Arg(5) != vm.Nil {
		target = c.Table(5)
	}
	backwards := target == source && first < to && to <= last
	for n := 0; n <= last-first; n++ {
		offset := n
		if backwards {
			offset = last - first - n
		}
		m.Spend(1)
		if value := source.GetInt(first + offset); target == source && value != vm.Nil {
			m.Shift(target, first+offset, to+offset)
		} else {
			m.SetInt(target, to+offset, value)
		}
	}
	return c.Return(target.Value())
}
