package data

import (
	"bytes"
	"math"
	"slices"
	"strings"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// appendInteger adds the low bytes of n. Those past the eighth repeat the sign.
func (f *format) appendInteger(out []byte, n uint64, size int, negative bool) []byte {
	start := len(out)
	for i := range size {
		b := byte(n >> (8 * i))
		if i >= 8 && negative {
			b = 0xFF
		}
		out = append(out, b)
	}
	if f.bigEndian {
		slices.Reverse(out[start:])
	}
	return out
}

func (f *format) readInteger(in []byte, isSigned bool) uint64 {
	if in = bytes.Clone(in); f.bigEndian {
		slices.Reverse(in)
	}
	var n uint64
	for i, b := range in[:min(len(in), 8)] {
		n |= uint64(b) << (8 * i)
	}
	if unused := 64 - 8*len(in); isSigned && unused > 0 {
		n = uint64(int64(n<<unused) >> unused)
	}
	for _, b := range in[min(len(in), 8):] {
		if isSigned && b != byte(int64(n)>>63) || !isSigned && b != 0 {
			f.c.Errorf("%d-byte integer does not fit into Lua Integer", len(in))
		}
	}
	return n
}

func (m *module) pack(c *vm.Call) int {
	core.WantsData(c, 1)
	var out []byte
	for f, arg := formatOf(c, 2), 3; f.rest != ""; {
		kind, size, skip := f.next(len(out))
		m.M.CheckString(len(out) + skip + size)
		m.Reserve(size)
		out = append(out, make([]byte, skip)...)
		if kind >= padding {
			out = append(out, make([]byte, size)...)
			continue
		}
		out = f.appendValue(out, kind, size, arg)
		arg++
	}
	return m.contain(c, out)
}

func (f *format) appendValue(out []byte, kind packedKind, size, arg int) []byte {
	c := f.c
	switch kind {
	case signed:
		n := int64(c.Int(arg))
		if size < 8 && (n < -1<<(8*size-1) || n >= 1<<(8*size-1)) {
			c.ArgError(arg, "integer overflow")
		}
		return f.appendInteger(out, uint64(n), size, n < 0)
	case unsigned:
		n := uint64(c.Int(arg))
		if size < 8 && n >= 1<<(8*size) {
			c.ArgError(arg, "unsigned overflow")
		}
		return f.appendInteger(out, n, size, false)
	case floating:
		if size == 4 {
			return f.appendInteger(out, uint64(math.Float32bits(float32(c.Number(arg)))), size, false)
		}
		return f.appendInteger(out, math.Float64bits(c.Number(arg)), size, false)
	}
	text := c.String(arg)
	switch {
	case kind == fixedText && len(text) > size:
		c.ArgError(arg, "string longer than given size")
	case kind == fixedText:
		return append(append(out, text...), make([]byte, size-len(text))...)
	case kind == endedText && strings.Contains(text, "\x00"):
		c.ArgError(arg, "string contains zeros")
	case kind == endedText:
		return append(append(out, text...), 0)
	case size < 8 && len(text) >= 1<<(8*size):
		c.ArgError(arg, "string length does not fit in given size")
	}
	return append(f.appendInteger(out, uint64(len(text)), size, false), text...)
}

func (m *module) unpack(c *vm.Call) int {
	f, in, offset := formatOf(c, 1), core.BytesArg(c, 2), c.OptInt(3, 1)-1
	if offset < -1 {
		offset += len(in) + 1
	}
	if offset < 0 || offset > len(in) {
		c.ArgError(3, "initial position out of string")
	}
	take := func(size uint64) []byte {
		if size > uint64(len(in)-offset) {
			c.ArgError(2, "data string too short")
		}
		offset += int(size)
		return in[offset-int(size) : offset]
	}
	var values []vm.Value
	for f.rest != "" {
		kind, size, skip := f.next(offset)
		taken := take(uint64(skip + size))[skip:]
		switch kind {
		case signed, unsigned:
			values = append(values, vm.Number(float64(int64(f.readInteger(taken, kind == signed)))))
		case floating:
			n := math.Float64frombits(f.readInteger(taken, false))
			if size == 4 {
				n = float64(math.Float32frombits(uint32(f.readInteger(taken, false))))
			}
			values = append(values, vm.Number(n))
		case fixedText:
			values = append(values, m.NewString(taken))
		case countedText:
			values = append(values, m.NewString(take(f.readInteger(taken, false))))
		case endedText:
			text, _, _ := bytes.Cut(in[offset:], []byte{0})
			take(uint64(len(text) + 1))
			values = append(values, m.NewString(text))
		}
	}
	return c.Return(append(values, vm.Number(float64(offset+1)))...)
}

func packedSize(c *vm.Call) int {
	total := 0
	for f := formatOf(c, 1); f.rest != ""; {
		kind, size, skip := f.next(total)
		if kind == countedText || kind == endedText {
			c.ArgError(1, "variable-length format")
		}
		total += skip + size
	}
	return core.ReturnNumbers(c, total)
}
