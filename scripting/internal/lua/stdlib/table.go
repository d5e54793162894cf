package stdlib

import "sandbox/scripting/internal/lua/vm"

func tableFunctions() []binding {
	return []binding{
		{"concat", tableConcat},
		{"foreach", tableForeach},
		{"foreachi", tableForeachi},
		{"getn", func(c *vm.Call) int { return c.Return(vm.Number(c.Table(1).Len())) }},
		{"insert", tableInsert},
		{"maxn", tableMaxn},
		{"remove", tableRemove},
		{"setn", tableSetn},
		{"sort", tableSort},
		{"move", tableMove},
	}
}

func tableConcat(c *vm.Call) int {
	separator, t := c.OptString(2, ""), c.Table(1)
	first, last := c.OptInt(3, 1), c.OptInt(4, t.Len())
	out := builder{m: c.Machine()}
	for i := first; i <= last; i++ {
		text, ok := vm.ToText(t.GetInt(i))
		if !ok {
			c.Errorf("invalid value (%s) at index %d in table for 'concat'", vm.TypeName(t.GetInt(i)), i)
		}
		if i > first && separator != "" {
			out.add(separator)
		}
		out.add(text)
	}
	return c.Return(out.value())
}

func tableInsert(c *vm.Call) int {
	m, t := c.Machine(), c.Table(1)
	end := t.Len() + 1
	if c.Count() == 2 {
		m.SetInt(t, end, c.Arg(2))
		return 0
	}
	if c.Count() != 3 {
		c.Errorf("wrong number of arguments to 'insert'")
	}
	position := c.Int(2)
	if 1 <= position && position < end {
		m.Insert(t, position, c.Arg(3))
		return 0
	}
	// Lua 5.1 takes any position, and below 1 it still moves everything up.
	for i := end; i > position; i-- {
		m.Spend(1)
		m.Shift(t, i-1, i)
	}
	m.SetInt(t, position, c.Arg(3))
	return 0
}

func tableRemove(c *vm.Call) int {
	t := c.Table(1)
	length := t.Len()
	position := c.OptInt(2, length)
	if position < 1 || position > length {
		return 0
	}
	return c.Return(c.Machine().Remove(t, position))
}

func tableMaxn(c *vm.Call) int {
	largest := 0.0
	for key := range c.Table(1).All() {
		c.Machine().Spend(1)
		if n, ok := vm.AsNumber(key); ok {
			largest = max(largest, n)
		}
	}
	return c.Return(vm.Number(largest))
}

func tableSetn(c *vm.Call) int {
	c.Table(1)
	c.Errorf("'setn' is obsolete")
	return 0
}

func tableForeach(c *vm.Call) int {
	m, t, visit := c.Machine(), c.Table(1), c.Function(2).Value()
	for key, value := range t.All() {
		m.Spend(1)
		if result := m.Call1(visit, key, value); result != vm.Nil {
			return c.Return(result)
		}
	}
	return 0
}

func tableForeachi(c *vm.Call) int {
	m, t, visit := c.Machine(), c.Table(1), c.Function(2).Value()
	for i := range t.Len() {
		m.Spend(1)
		if result := m.Call1(visit, vm.Number(i+1), t.GetInt(i+1)); result != vm.Nil {
			return c.Return(result)
		}
	}
	return 0
}
