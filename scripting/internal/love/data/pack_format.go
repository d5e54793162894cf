package data

import (
	"strings"

	"sandbox/scripting/internal/lua/vm"
)

// A packedKind is what one option of a format stands for. The formats are those of Lua 5.3's string.pack.
type packedKind uint8

const (
	signed packedKind = iota
	unsigned
	floating
	fixedText
	countedText
	endedText
	padding
	// noValue is an option that only changes how the later ones are laid out.
	noValue
)

// A format reads the options of a format string, one at a time.
type format struct {
	c    *vm.Call
	arg  int
	rest string
	// bigEndian and alignment are as the options so far have set them.
	bigEndian bool
	alignment int
}

func formatOf(c *vm.Call, arg int) *format {
	c.Machine().Spend(len(c.String(arg)))
	return &format{c: c, arg: arg, rest: c.String(arg), alignment: 1}
}

func (f *format) number(fallback int) int {
	const largest = 1 << 30
	digits := len(f.rest) - len(strings.TrimLeft(f.rest, "0123456789"))
	if digits == 0 {
		return fallback
	}
	n := 0
	for _, digit := range f.rest[:digits] {
		n = min(10*n+int(digit-'0'), largest)
	}
	f.rest = f.rest[digits:]
	return n
}

func (f *format) width(fallback int) int {
	const widest = 16
	size := f.number(fallback)
	if size < 1 || size > widest {
		f.c.Errorf("integral size (%d) out of limits [1,%d]", size, widest)
	}
	return size
}

func (f *format) option() (kind packedKind, size int) {
	letter := f.rest[0]
	f.rest = f.rest[1:]
	if i := strings.IndexByte("bhljBHLJT", letter); i >= 0 {
		return packedKind(min(i/4, 1)), [...]int{1, 2, 8, 8, 1, 2, 8, 8, 8}[i]
	}
	switch letter {
	case 'i':
		return signed, f.width(4)
	case 'I':
		return unsigned, f.width(4)
	case 'f':
		return floating, 4
	case 'd', 'n':
		return floating, 8
	case 's':
		return countedText, f.width(8)
	case 'z':
		return endedText, 0
	case 'x':
		return padding, 1
	case 'c':
		if size = f.number(-1); size < 0 {
			f.c.Errorf("missing size for format option 'c'")
		}
		return fixedText, size
	case '<', '=', '>':
		f.bigEndian = letter == '>'
	case '!':
		f.alignment = f.width(8)
	case ' ':
	default:
		f.c.Errorf("invalid format option '%c'", letter)
	}
	return noValue, 0
}

// next returns the next option, and the bytes to skip before it when offset bytes have gone by.
func (f *format) next(offset int) (kind packedKind, size, skip int) {
	onlyAligns := f.rest[0] == 'X'
	if onlyAligns {
		f.rest = f.rest[1:]
	}
	if f.rest != "" {
		kind, size = f.option()
	}
	if onlyAligns && (size == 0 || kind == fixedText) {
		f.c.ArgError(f.arg, "invalid next option for option 'X'")
	}
	if boundary := min(size, f.alignment); boundary > 1 && kind != fixedText {
		if boundary&(boundary-1) != 0 {
			f.c.ArgError(f.arg, "format asks for alignment not power of 2")
		}
		skip = -offset & (boundary - 1)
	}
	if onlyAligns {
		return noValue, 0, skip
	}
	return kind, size, skip
}
