package stdlib

import (
	"math"
	"slices"
	"strings"

	"sandbox/scripting/internal/lua/vm"
)

// maxResults is how many values Lua 5.1 lets a library function return.
const maxResults = 8000

func (l *Library) stringFunctions() []binding {
	return []binding{
		{"byte", stringByte},
		{"char", stringChar},
		{"find", l.find},
		{"format", format},
		{"gfind", l.gmatch},
		{"gmatch", l.gmatch},
		{"gsub", l.gsub},
		{"len", func(c *vm.Call) int { return c.Return(vm.Number(len(c.String(1)))) }},
		{"lower", func(c *vm.Call) int { return swapCase(c, 'A', 'Z') }},
		{"match", l.match},
		{"rep", stringRep},
		{"reverse", stringReverse},
		{"sub", stringSub},
		{"upper", func(c *vm.Call) int { return swapCase(c, 'a', 'z') }},
	}
}

// fromStart turns a position that counts from the end of s into one that counts from 1.
func fromStart(s string, position int) int {
	if position < 0 {
		return max(position+len(s)+1, 0)
	}
	return position
}

// offsets turns Lua's inclusive positions into the bounds of a slice of s.
func offsets(s string, first, last int) (start, end int) {
	end = min(fromStart(s, last), len(s))
	return min(max(fromStart(s, first), 1)-1, end), end
}

func stringSub(c *vm.Call) int {
	s := c.String(1)
	start, end := offsets(s, c.Int(2), c.OptInt(3, -1))
	return c.Return(substring(c.Machine(), s, start, end))
}

func stringByte(c *vm.Call) int {
	s := c.String(1)
	first := fromStart(s, c.OptInt(2, 1))
	start, end := offsets(s, first, c.OptInt(3, first))
	if end-start+c.Count() > maxResults {
		c.Errorf("stack overflow (string slice too long)")
	}
	c.Machine().Spend(end - start)
	for i := start; i < end; i++ {
		c.Push(vm.Number(s[i]))
	}
	return end - start
}

func stringChar(c *vm.Call) int {
	reserve(c.Machine(), c.Count())
	c.Machine().Spend(c.Count())
	bytes := make([]byte, c.Count())
	for i := range bytes {
		code := c.Int(i + 1)
		if code < 0 || code > math.MaxUint8 {
			c.ArgError(i+1, "invalid value")
		}
		bytes[i] = byte(code)
	}
	return c.Return(vm.String(bytes))
}

func stringRep(c *vm.Call) int {
	s, count, separator := c.String(1), c.Int(2), c.OptString(3, "")
	unit := len(s) + len(separator)
	if unit == 0 || count <= 0 {
		return c.Return(vm.String(""))
	}
	size := unit*min(count, math.MaxInt/unit) - len(separator)
	reserve(c.Machine(), size)
	if count == 1 {
		return c.Return(vm.String(s))
	}
	return c.Return(vm.String(strings.Repeat(s+separator, count)[:size]))
}

// paidFor returns the first argument, having paid to make a changed copy of it.
func paidFor(c *vm.Call) string {
	s := c.String(1)
	reserve(c.Machine(), len(s))
	c.Machine().Spend(len(s) / bytesScannedPerStep)
	return s
}

func stringReverse(c *vm.Call) int {
	bytes := []byte(paidFor(c))
	slices.Reverse(bytes)
	return c.Return(vm.String(bytes))
}

// swapCase changes only ASCII letters, since a Lua string need not be UTF-8.
func swapCase(c *vm.Call, first, last byte) int {
	var swapped strings.Builder
	s := paidFor(c)
	swapped.Grow(len(s))
	for _, b := range []byte(s) {
		if first <= b && b <= last {
			b ^= 'a' - 'A'
		}
		swapped.WriteByte(b)
	}
	return c.Return(vm.String(swapped.String()))
}
