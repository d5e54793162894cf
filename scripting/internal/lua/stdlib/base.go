package stdlib

import (
	"strconv"
	"strings"

	"sandbox/scripting/internal/lua/vm"
)

func baseFunctions() []binding {
	return []binding{
		{"assert", assert},
		{"getmetatable", getmetatable},
		{"rawequal", rawequal},
		{"rawget", rawget},
		{"rawset", rawset},
		{"setmetatable", setmetatable},
		{"tonumber", tonumber},
		{"tostring", tostring},
		{"type", typeOf},
	}
}

func assert(c *vm.Call) int {
	if !vm.Truthy(c.Any(1)) {
		if _, isText := vm.ToText(c.Arg(2)); !isText && c.Arg(2) != vm.Nil {
			return c.Raise(c.Arg(2))
		}
		message := c.OptString(2, "assertion failed!")
		reserve(c.Machine(), len(message))
		c.Errorf("%s", message)
	}
	return c.Count() // The arguments are on top of the stack.
}

func typeOf(c *vm.Call) int { return c.Return(vm.String(vm.TypeName(c.Any(1)))) }

func rawequal(c *vm.Call) int { return c.Return(vm.Bool(vm.RawEqual(compared(c, 1), c.Any(2)))) }

func rawget(c *vm.Call) int { return c.Return(c.Table(1).Get(compared(c, 2))) }

// compared returns an argument, having paid to compare or hash it.
func compared(c *vm.Call, i int) vm.Value {
	if s, isString := vm.AsString(c.Any(i)); isString {
		c.Machine().Spend(len(s) / bytesComparedPerStep)
	}
	return c.Arg(i)
}

func rawset(c *vm.Call) int {
	c.Machine().Set(c.Table(1), c.Any(2), c.Any(3))
	return c.Return(c.Arg(1))
}

func getmetatable(c *vm.Call) int {
	metatable := c.Machine().Metatable(c.Any(1))
	if metatable == nil {
		return c.Return(vm.Nil)
	}
	if shown := metatable.GetString("__metatable"); shown != vm.Nil {
		return c.Return(shown)
	}
	return c.Return(metatable.Value())
}

// scriptTable returns the first argument, a table whose metatable is not the engine's business.
func scriptTable(c *vm.Call) *vm.Table {
	t := c.Table(1)
	if t.Host() != nil {
		c.Errorf("cannot change the metatable of an engine object or class")
	}
	return t
}

func metatableArgument(c *vm.Call) *vm.Table {
	metatable, isTable := vm.AsTable(c.Arg(2))
	if c.Count() < 2 || !isTable && c.Arg(2) != vm.Nil {
		c.ArgError(2, "nil or table expected")
	}
	return metatable
}

func setmetatable(c *vm.Call) int {
	t, metatable := scriptTable(c), metatableArgument(c)
	if old := t.Metatable(); old != nil && old.GetString("__metatable") != vm.Nil {
		c.Errorf("cannot change a protected metatable")
	}
	c.Machine().SetMetatable(t, metatable)
	return c.Return(c.Arg(1))
}

func tostring(c *vm.Call) int {
	m, v := c.Machine(), c.Any(1)
	if metatable := m.Metatable(v); metatable != nil {
		if method := metatable.GetString("__tostring"); method != vm.Nil {
			return c.ReturnCall(method, v) // Lua 5.1 lets it return any value
		}
	}
	return c.Return(vm.String(m.ToString(v)))
}

func tonumber(c *vm.Call) int {
	base := c.OptInt(2, 10)
	var n float64
	var ok bool
	if base == 10 {
		n, ok = toNumber(c.Machine(), c.Any(1))
	} else {
		digits := c.String(1)
		if base < 2 || base > 36 {
			c.ArgError(2, "base out of range")
		}
		c.Machine().Spend(len(digits) / bytesScannedPerStep)
		n, ok = parseInBase(digits, base)
	}
	if !ok {
		return c.Return(vm.Nil)
	}
	return c.Return(vm.Number(n))
}

// parseInBase reads digits as LuaJIT does. Too large a number saturates.
func parseInBase(s string, base int) (float64, bool) {
	s, negative := strings.CutPrefix(strings.Trim(s, " \t\n\v\f\r"), "-")
	if !negative {
		s = strings.TrimPrefix(s, "+")
	}
	if base == 16 && (strings.HasPrefix(s, "0x") || strings.HasPrefix(s, "0X")) {
		s = s[2:]
	}
	digits := "0123456789abcdefghijklmnopqrstuvwxyz"[:base]
	if s == "" || strings.TrimLeft(s, digits+strings.ToUpper(digits)) != "" {
		return 0, false
	}
	n, _ := strconv.ParseUint(s, base, 64)
	if negative {
		return 0 - float64(n), true
	}
	return float64(n), true
}
