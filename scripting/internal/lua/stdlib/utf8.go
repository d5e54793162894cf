package stdlib

import (
	"unicode/utf16"
	"unicode/utf8"

	"sandbox/scripting/internal/lua/vm"
)

// UTF8 returns a new copy of Lua 5.3's utf8 library, which LÖVE has.
func (l *Library) UTF8() *vm.Table {
	next := l.m.NewFunction("codes", nextCode).Value()
	t := l.newTable([]binding{{"char", utf8Char}, {"codepoint", utf8Codepoint}, {"len", utf8Len}, {"offset", utf8Offset}})
	l.m.SetByEngine(t, vm.String("codes"), l.m.NewFunction("codes", func(c *vm.Call) int {
		return c.Return(next, vm.String(c.String(1)), vm.Number(0))
	}, next).Value())
	l.m.SetByEngine(t, vm.String("charpattern"), vm.String("[%z\x01-\x7F\xC2-\xF4][\x80-\xBF]*"))
	return t
}

// Lua takes the surrogates for characters, and Go does not. Each differs in one bit of its second byte
// from a character that Go does take.
const surrogateBit, surrogateDistance = 0x20, 0x800

// decode returns the character that s starts with, and a size of 0 if it starts with none.
func decode(s string) (code rune, size int) {
	if len(s) >= 3 && s[0] == 0xED && s[1]&surrogateBit != 0 {
		code, size = decode(string([]byte{s[0], s[1] &^ surrogateBit, s[2]}))
		return code + surrogateDistance, size
	}
	if code, size = utf8.DecodeRuneInString(s); code == utf8.RuneError && size < 2 {
		return 0, 0
	}
	return code, size
}

func utf8Char(c *vm.Call) int {
	var bytes []byte
	c.Machine().Spend(c.Count())
	for i := 1; i <= c.Count(); i++ {
		code := c.Int(i)
		switch {
		case code < 0 || code > utf8.MaxRune:
			c.ArgError(i, "value out of range")
		case utf16.IsSurrogate(rune(code)):
			bytes = utf8.AppendRune(bytes, rune(code-surrogateDistance))
			bytes[len(bytes)-2] |= surrogateBit
		default:
			bytes = utf8.AppendRune(bytes, rune(code))
		}
	}
	reserve(c.Machine(), len(bytes))
	return c.Return(vm.String(bytes))
}

func utf8Codepoint(c *vm.Call) int {
	s := c.String(1)
	first := fromStart(s, c.OptInt(2, 1))
	last := fromStart(s, c.OptInt(3, first))
	if first < 1 {
		c.ArgError(2, "out of range")
	}
	if last > len(s) {
		c.ArgError(3, "out of range")
	}
	if last-first >= maxResults {
		c.Errorf("stack overflow (string slice too long)")
	}
	count := 0
	for at := first - 1; at < last; count++ {
		code, size := decode(s[at:])
		if size == 0 {
			c.Errorf("invalid UTF-8 code")
		}
		c.Push(vm.Number(code))
		at += size
	}
	return count
}

func utf8Len(c *vm.Call) int {
	s := c.String(1)
	first, last := fromStart(s, c.OptInt(2, 1)), fromStart(s, c.OptInt(3, -1))
	if first < 1 || first > len(s)+1 {
		c.ArgError(2, "initial position out of string")
	}
	if last > len(s) {
		c.ArgError(3, "final position out of string")
	}
	c.Machine().Spend(max(last-first, 0) / bytesScannedPerStep)
	count := 0
	for at := first - 1; at < last; count++ {
		_, size := decode(s[at:])
		if size == 0 {
			return c.Return(vm.Nil, vm.Number(at+1))
		}
		at += size
	}
	return c.Return(vm.Number(count))
}

func isContinuation(s string, at int) bool { return at < len(s) && !utf8.RuneStart(s[at]) }

func utf8Offset(c *vm.Call) int {
	s, n, start := c.String(1), c.Int(2), 1
	if n < 0 {
		start = len(s) + 1
	}
	from := fromStart(s, c.OptInt(3, start)) - 1
	if from < 0 || from > len(s) {
		c.ArgError(3, "position out of range")
	}
	at := from
	switch {
	case n == 0:
		at = startOfCharacter(s, at)
	case isContinuation(s, at):
		c.Errorf("initial position is a continuation byte")
	case n < 0:
		for ; n < 0 && at > 0; n++ {
			at = startOfCharacter(s, at-1)
		}
	default:
		for n--; n > 0 && at < len(s); n-- {
			at = nextCharacter(s, at)
		}
	}
	c.Machine().Spend(max(at-from, from-at) / bytesScannedPerStep)
	if n != 0 {
		return c.Return(vm.Nil)
	}
	return c.Return(vm.Number(at + 1))
}

func startOfCharacter(s string, at int) int {
	for at > 0 && isContinuation(s, at) {
		at--
	}
	return at
}

func nextCharacter(s string, at int) int {
	for at++; isContinuation(s, at); {
		at++
	}
	return at
}

// nextCode is the iterator of utf8.codes.
func nextCode(c *vm.Call) int {
	s, at := c.String(1), 0
	if last := c.OptInt(2, 0); last > 0 {
		at = nextCharacter(s, last-1)
		c.Machine().Spend((at - last) / bytesScannedPerStep)
	}
	if at >= len(s) {
		return 0
	}
	code, size := decode(s[at:])
	if size == 0 || isContinuation(s, at+size) {
		c.Errorf("invalid UTF-8 code")
	}
	return c.Return(vm.Number(at+1), vm.Number(code))
}
