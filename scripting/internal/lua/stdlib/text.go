package stdlib

import (
	"math/bits"
	"strings"

	"sandbox/scripting/internal/lua/vm"
)

// What one step of the instruction budget buys.
const (
	bytesComparedPerStep = 256
	bytesCopiedPerStep   = 64
	bytesScannedPerStep  = 8
)

// reserve pays for a new string before it is allocated.
func reserve(m *vm.Machine, length int) {
	m.CheckString(length)
	m.Charge(length)
	m.Spend(length / bytesCopiedPerStep)
}

// A builder makes a string within the limits.
type builder struct {
	m    *vm.Machine
	text strings.Builder
	// exposed is how much of the text is on the Lua stack.
	exposed int
}

// expose lets the memory limit see a long text. Call it before running Lua code, which could
// otherwise recurse with one unfinished string at each level.
func (b *builder) expose(c *vm.Call) {
	const small = 1 << 16
	if b.text.Len() > 2*b.exposed+small {
		b.exposed = b.text.Len()
		c.Push(b.value())
	}
}

func (b *builder) add(s string) {
	b.m.CheckString(b.text.Len() + len(s))
	b.m.Charge(len(s))
	b.m.Spend(1 + len(s)/bytesCopiedPerStep)
	b.text.Grow(len(s)) // doubles, where append would copy a long string many more times
	b.text.WriteString(s)
}

func (b *builder) value() vm.Value { return vm.String(b.text.String()) }

// substring shares the bytes of s, unless a small piece would then keep a large string in memory. It
// goes by powers of two, so that a piece of a piece is never less than half of the bytes that it keeps.
func substring(m *vm.Machine, s string, start, end int) vm.Value {
	const small = 256
	piece := s[start:end]
	if len(s) > small && bits.Len(uint(len(piece))) < bits.Len(uint(len(s))) {
		reserve(m, len(piece))
		piece = strings.Clone(piece)
	}
	return vm.String(piece)
}

// toNumber is vm.ToNumber, paid for.
func toNumber(m *vm.Machine, v vm.Value) (float64, bool) {
	if s, isString := vm.AsString(v); isString {
		m.Spend(len(s) / bytesScannedPerStep)
	}
	return vm.ToNumber(v)
}
