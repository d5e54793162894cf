package stdlib

import (
	"fmt"
	"strings"

	"sandbox/scripting/internal/lua/vm"
)

// A directive is one of C's printf conversions, such as %-8.2f.
type directive struct {
	flags     string
	width     int
	precision int // -1 when absent
	verb      byte
}

func format(c *vm.Call) int {
	const likelyGrowth = 16
	out, rest, argument := builder{m: c.Machine()}, c.String(1), 1
	out.text.Grow(min(len(rest), 256) + likelyGrowth)
	for {
		plain, after, found := strings.Cut(rest, "%")
		out.add(plain)
		if !found {
			return c.Return(out.value())
		}
		if rest, found = strings.CutPrefix(after, "%"); found {
			out.add("%")
			continue
		}
		if argument++; argument > c.Count() {
			c.ArgError(argument, "no value")
		}
		var d directive
		d, rest = readDirective(c, after)
		switch d.verb {
		case 'q':
			addQuoted(&out, asShown(c, &out, argument))
		case 's':
			out.add(d.cut(asShown(c, &out, argument)))
		default:
			out.add(d.convert(c, argument))
		}
	}
}

func readDirective(c *vm.Call, text string) (d directive, rest string) {
	const flags = "-+ #0"
	for rest = text; rest != "" && rest[0] <= '0' && strings.IndexByte(flags, rest[0]) >= 0; {
		rest = rest[1:]
	}
	if d.flags = text[:len(text)-len(rest)]; len(d.flags) > len(flags) {
		c.Errorf("invalid format (repeated flags)")
	}
	d.width, rest = readSize(c, rest)
	d.precision = -1
	if after, found := strings.CutPrefix(rest, "."); found {
		d.precision, rest = readSize(c, after)
	}
	if rest == "" {
		c.Errorf("invalid option '%%' to 'format'")
	}
	d.verb = rest[0]
	return d, rest[1:]
}

func readSize(c *vm.Call, text string) (size int, rest string) {
	i := 0
	for ; i < len(text) && '0' <= text[i] && text[i] <= '9'; i++ {
		if i == 2 {
			c.Errorf("invalid format (width or precision too long)")
		}
		size = 10*size + int(text[i]-'0')
	}
	return size, text[i:]
}

func (d directive) convert(c *vm.Call, argument int) string {
	switch d.verb {
	case 'c':
		return d.pad("", string([]byte{byte(toInt64(c.Number(argument)))}), false)
	case 'p':
		if serial := c.Machine().Serial(c.Arg(argument)); serial != 0 {
			return d.pad("", fmt.Sprintf("0x%08x", serial), false)
		}
		return d.pad("", "NULL", false)
	case 'd', 'i':
		n := toInt64(c.Number(argument))
		if n < 0 {
			return d.integer("-", -uint64(n), 10)
		}
		return d.integer(d.sign(false), uint64(n), 10)
	case 'o':
		return d.integer("", toUint64(c.Number(argument)), 8)
	case 'u':
		return d.integer("", toUint64(c.Number(argument)), 10)
	case 'x', 'X':
		return d.inCase(d.integer("", toUint64(c.Number(argument)), 16))
	case 'a', 'A', 'e', 'E', 'f', 'F', 'g', 'G':
		text := d.inCase(d.float(c.Number(argument)))
		c.Machine().Spend(len(text)) // many digits need long arithmetic
		return text
	}
	c.Errorf("invalid option '%%%s' to 'format'", []byte{d.verb})
	return ""
}

// asShown returns any argument as tostring would. That may run a script, while out is unfinished.
func asShown(c *vm.Call, out *builder, argument int) string {
	if text, ok := vm.ToText(c.Arg(argument)); ok {
		return text
	}
	out.expose(c)
	return c.Machine().ToString(c.Arg(argument))
}

// cut fits a string to the directive's precision and width.
func (d directive) cut(s string) string {
	if d.precision >= 0 {
		s = s[:min(len(s), d.precision)]
	}
	return d.pad("", s, false)
}

func (d directive) has(flag byte) bool { return strings.IndexByte(d.flags, flag) >= 0 }

func (d directive) inCase(text string) string {
	if d.verb < 'a' {
		return strings.ToUpper(text)
	}
	return text
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has('+'):
		return "+"
	case d.has(' '):
		return " "
	}
	return ""
}

// pad fills the width, counting bytes. Zeros go between the prefix and the body.
func (d directive) pad(prefix, body string, zerosAllowed bool) string {
	missing := d.width - len(prefix) - len(body)
	switch {
	case missing <= 0:
		return prefix + body
	case d.has('-'):
		return prefix + body + strings.Repeat(" ", missing)
	case d.has('0') && zerosAllowed:
		return prefix + strings.Repeat("0", missing) + body
	}
	return strings.Repeat(" ", missing) + prefix + body
}

// addQuoted writes a string as source. A control character becomes its number, with three digits if
// another digit follows.
func addQuoted(out *builder, s string) {
	out.m.Spend(len(s) / bytesScannedPerStep)
	out.add(`"`)
	plainFrom := 0
	for i := range len(s) {
		var escape string
		switch b := s[i]; {
		case b == '"' || b == '\\' || b == '\n':
			escape = `\` + s[i:i+1]
		case b >= ' ' && b != 0x7F:
			continue
		case i+1 < len(s) && '0' <= s[i+1] && s[i+1] <= '9':
			escape = fmt.Sprintf(`\%03d`, b)
		default:
			escape = fmt.Sprintf(`\%d`, b)
		}
		out.add(s[plainFrom:i])
		out.add(escape)
		plainFrom = i + 1
	}
	out.add(s[plainFrom:])
	out.add(`"`)
}
