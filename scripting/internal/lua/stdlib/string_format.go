package stdlib

import (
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
	out, rest, argument := builder{m: c.Machine()}, c.String(1), 1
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
		if d.verb == 'q' {
			addQuoted(&out, c.String(argument))
		} else {
			out.add(d.convert(c, argument))
		}
	}
}

func readDirective(c *vm.Call, text string) (d directive, rest string) {
	const flags = "-+ #0"
	rest = strings.TrimLeft(text, flags)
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
	case 's':
		s := c.String(argument)
		if d.precision >= 0 {
			s = s[:min(len(s), d.precision)]
		}
		return d.pad("", s, false)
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
	case 'e', 'E', 'f', 'g', 'G':
		text := d.inCase(d.float(c.Number(argument)))
		c.Machine().Spend(len(text)) // many digits need long arithmetic
		return text
	}
	c.Errorf("invalid option '%%%s' to 'format'", []byte{d.verb})
	return ""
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
	missing := max(d.width-len(prefix)-len(body), 0)
	switch {
	case d.has('-'):
		return prefix + body + strings.Repeat(" ", missing)
	case d.has('0') && zerosAllowed:
		return prefix + strings.Repeat("0", missing) + body
	}
	return strings.Repeat(" ", missing) + prefix + body
}

func addQuoted(out *builder, s string) {
	const special = "\"\\\n\r\x00"
	escapes := [len(special)]string{`\"`, `\\`, "\\\n", `\r`, `\000`}
	out.m.Spend(len(s) / bytesScannedPerStep)
	out.add(`"`)
	for i := strings.IndexAny(s, special); i >= 0; i = strings.IndexAny(s, special) {
		out.add(s[:i])
		out.add(escapes[strings.IndexByte(special, s[i])])
		s = s[i+1:]
	}
	out.add(s)
	out.add(`"`)
}
