package stdlib

import (
	"fmt"
	"math"
	"math/bits"
	"strings"

	"sandbox/scripting/internal/lua/vm"
)

// Bit returns a new copy of LuaJIT's bit library, whose results are signed 32-bit integers.
func (l *Library) Bit() *vm.Table {
	return l.newTable([]binding{
		{"arshift", shift(func(x uint32, n int) uint32 { return uint32(int32(x) >> n) })},
		{"band", fold(func(a, b uint32) uint32 { return a & b })},
		{"bnot", func(c *vm.Call) int { return returnWord(c, ^word(c, 1)) }},
		{"bor", fold(func(a, b uint32) uint32 { return a | b })},
		{"bswap", func(c *vm.Call) int { return returnWord(c, bits.ReverseBytes32(word(c, 1))) }},
		{"bxor", fold(func(a, b uint32) uint32 { return a ^ b })},
		{"lshift", shift(func(x uint32, n int) uint32 { return x << n })},
		{"rol", shift(bits.RotateLeft32)},
		{"ror", shift(func(x uint32, n int) uint32 { return bits.RotateLeft32(x, -n) })},
		{"rshift", shift(func(x uint32, n int) uint32 { return x >> n })},
		{"tobit", func(c *vm.Call) int { return returnWord(c, word(c, 1)) }},
		{"tohex", tohex},
	})
}

// word reads an argument modulo 2^32. The sum rounds it to an integer in the low bits of the float.
func word(c *vm.Call, i int) uint32 { return uint32(math.Float64bits(c.Number(i) + (1<<52 + 1<<51))) }

func returnWord(c *vm.Call, x uint32) int { return c.Return(vm.Number(int32(x))) }

func shift(f func(x uint32, n int) uint32) func(*vm.Call) int {
	return func(c *vm.Call) int { return returnWord(c, f(word(c, 1), int(word(c, 2)%32))) }
}

func fold(f func(a, b uint32) uint32) func(*vm.Call) int {
	return func(c *vm.Call) int {
		result := word(c, 1)
		for i := 2; i <= c.Count(); i++ {
			result = f(result, word(c, i))
		}
		return returnWord(c, result)
	}
}

func tohex(c *vm.Call) int {
	digits, width := fmt.Sprintf("%08x", word(c, 1)), 8
	if c.Arg(2) != vm.Nil {
		width = int(int32(word(c, 2)))
	}
	if width < 0 {
		digits, width = strings.ToUpper(digits), -width
	}
	const widest = 254
	digits = strings.Repeat("0", max(min(width, widest)-len(digits), 0)) + digits
	return c.Return(vm.String(digits[max(len(digits)-width, 0):]))
}
