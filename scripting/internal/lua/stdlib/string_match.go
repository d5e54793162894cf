package stdlib

import (
	"strings"

	"sandbox/scripting/internal/lua/pattern"
	"sandbox/scripting/internal/lua/vm"
)

// Bounds on the cache of compiled patterns.
const (
	cachedPatterns      = 256
	cachedPatternLength = 256
)

func (l *Library) compile(source string) *pattern.Pattern {
	if p, ok := l.patterns[source]; ok {
		return p
	}
	l.m.Spend(len(source))
	p := pattern.Compile(source)
	l.m.Charge(p.Size())
	if len(source) <= cachedPatternLength {
		if len(l.patterns) == cachedPatterns {
			clear(l.patterns)
		}
		l.patterns[source] = p
	}
	return p
}

// search leaves its match in l.matcher, which is good until the next call of any Lua code.
func (l *Library) search(c *vm.Call, p *pattern.Pattern, subject string, from int) bool {
	found, err := l.matcher.Find(p, subject, from, l.m)
	if err != nil {
		c.Errorf("%v", err)
	}
	return found
}

// resumeAt is where the search goes on after the latest match.
func (l *Library) resumeAt() int { return max(l.matcher.End, l.matcher.Start+1) }

func (l *Library) capture(c *vm.Call, subject string, i int) vm.Value {
	span, isPosition, err := l.matcher.Capture(i)
	if err != nil {
		c.Errorf("%v", err)
	}
	if isPosition {
		return vm.Number(span.Start + 1)
	}
	return substring(l.m, subject, span.Start, span.End)
}

func (l *Library) pushCaptures(c *vm.Call, subject string, count int) int {
	for i := range count {
		c.Push(l.capture(c, subject, i))
	}
	return count
}

func searchArguments(c *vm.Call) (subject, source string, from int) {
	subject, source = c.String(1), c.String(2)
	from, _ = offsets(subject, c.OptInt(3, 1), -1)
	return subject, source, from
}

func (l *Library) find(c *vm.Call) int {
	subject, source, from := searchArguments(c)
	l.m.Spend(len(source) / bytesScannedPerStep)
	if vm.Truthy(c.Arg(4)) || pattern.IsPlain(source) {
		if at := pattern.FindPlain(source, subject, from, l.m); at >= 0 {
			return c.Return(vm.Number(at+1), vm.Number(at+len(source)))
		}
		return c.Return(vm.Nil)
	}
	p := l.compile(source)
	if !l.search(c, p, subject, from) {
		return c.Return(vm.Nil)
	}
	c.Push(vm.Number(l.matcher.Start + 1))
	c.Push(vm.Number(l.matcher.End))
	return 2 + l.pushCaptures(c, subject, p.Captures())
}

func (l *Library) match(c *vm.Call) int {
	subject, source, from := searchArguments(c)
	p := l.compile(source)
	if !l.search(c, p, subject, from) {
		return c.Return(vm.Nil)
	}
	return l.pushCaptures(c, subject, max(p.Captures(), 1))
}

func (l *Library) gmatch(c *vm.Call) int {
	subject, source, from := c.String(1), c.String(2), 0
	if strings.HasPrefix(source, "^") {
		reserve(l.m, len(source))
		source = "%" + source // an anchor would stop the iteration, so Lua reads it as text
	}
	// The iterator keeps only the two strings, which the memory limit can see.
	return c.Return(l.m.NewFunction("gmatch iterator", func(c *vm.Call) int {
		p := l.compile(source)
		if !l.search(c, p, subject, from) {
			return 0
		}
		from = l.resumeAt()
		return l.pushCaptures(c, subject, max(p.Captures(), 1))
	}, c.Arg(1), c.Arg(2)).Value())
}

func (l *Library) gsub(c *vm.Call) int {
	subject, p := c.String(1), l.compile(c.String(2))
	limit := c.OptInt(4, len(subject)+1)
	template, isTemplate := vm.ToText(c.Arg(3))
	if kind := vm.TypeName(c.Arg(3)); !isTemplate && kind != "function" && kind != "table" {
		c.ArgError(3, "string/function/table expected")
	}
	if p.Anchored() {
		limit = min(limit, 1)
	}
	out, count, copied := builder{m: l.m}, 0, 0
	for from := 0; count < limit && l.search(c, p, subject, from); count++ {
		out.add(subject[copied:l.matcher.Start])
		copied, from = l.matcher.End, l.resumeAt()
		if isTemplate {
			l.expand(c, &out, subject, template)
		} else {
			out.expose(c)
			out.add(l.lookUpReplacement(c, subject, p))
		}
	}
	if count == 0 {
		return c.Return(vm.String(subject), vm.Number(0))
	}
	out.add(subject[copied:])
	return c.Return(out.value(), vm.Number(count))
}

// expand writes template with the captures of the latest match in place of %0 to %9.
func (l *Library) expand(c *vm.Call, out *builder, subject, template string) {
	for {
		plain, rest, escaped := strings.Cut(template, "%")
		out.add(plain)
		switch {
		case !escaped:
			return
		case rest == "":
			out.add("\x00") // Lua 5.1 reads the string's terminator
			return
		case rest[0] == '0':
			out.add(subject[l.matcher.Start:l.matcher.End])
		case '1' <= rest[0] && rest[0] <= '9':
			text, _ := vm.ToText(l.capture(c, subject, int(rest[0]-'1')))
			out.add(text)
		default:
			out.add(rest[:1])
		}
		template = rest[1:]
	}
}

// lookUpReplacement asks gsub's table or function what replaces the latest match.
func (l *Library) lookUpReplacement(c *vm.Call, subject string, p *pattern.Pattern) string {
	original, replacer := subject[l.matcher.Start:l.matcher.End], c.Arg(3)
	var replacement vm.Value
	if _, isTable := vm.AsTable(replacer); isTable {
		replacement = l.m.Index(replacer, l.capture(c, subject, 0))
	} else {
		captures := make([]vm.Value, 0, 4)
		for i := range max(p.Captures(), 1) {
			captures = append(captures, l.capture(c, subject, i))
		}
		replacement = l.m.Call1(replacer, captures...)
	}
	if !vm.Truthy(replacement) {
		return original
	}
	text, ok := vm.ToText(replacement)
	if !ok {
		c.Errorf("invalid replacement value (a %s)", vm.TypeName(replacement))
	}
	return text
}
