package differential

import (
	"cmp"
	"strings"
)

func (g *generator) statements(most int) {
	for range 1 + most/2 + g.random.IntN(most/2) {
		choices := []func(){g.declareAny, g.assign, g.assign, g.showValues, g.showVariables, g.capture, g.construct, g.leave}
		if g.depth < 3 {
			choices = append(choices, g.branch, g.loop, g.loop, g.defineFunction, g.protectedCall, g.coroutine, g.fullFrame)
		}
		if g.inCoroutine {
			choices = append(choices, g.yield, g.yield)
		}
		if !g.luaJIT {
			choices = append(choices, g.libraryCall, g.libraryCall)
		} else if g.depth < 3 {
			choices = append(choices, g.forwardGoto, g.backwardGoto)
		}
		pick(g, choices...)()
	}
}

func (g *generator) block() { g.nested(func() { g.statements(4) }) }

// value gives a template for what may be stored in a variable of a kind, time after time.
func value(kind kind) string {
	switch kind {
	case number:
		return "<small>"
	case text:
		return "(<text>):sub(1, 12)"
	default:
		return "<" + string(kind) + ">"
	}
}

func (g *generator) declare(kind kind) {
	name := g.newName(string(kind))
	if shadowed := g.variable(kind); shadowed != "" && g.depth > 0 && g.oneIn(3) {
		name = shadowed
	}
	g.line("local %s = %s", name, value(kind))
	g.bind(name, kind)
}

func (g *generator) declareAny() {
	if g.oneIn(2) {
		g.declare(pick(g, number, text, anything, record, box))
		return
	}
	first, second := g.newName("any"), g.newName("any")
	g.line("local %s, %s%s", first, second, pick(g, "", " = <values>", " = <any>, <values>", " = <any>, <any>, <values>"))
	g.bind(first, anything)
	g.bind(second, anything)
}

func (g *generator) assign() {
	var targets, values []string
	for range pick(g, 1, 1, 2, 3, 4) {
		kind := pick(g, number, number, text, anything, anything, record, box)
		places := []string{"@" + string(kind)}
		switch kind {
		case number:
			places = append(places, "@number", "number", "@record.x", "<record>.y", "@record[2]")
		case anything:
			places = append(places, "@any", "anything", "@record.a", "@box[@number]", "@record[@text .. '!']")
		}
		targets = append(targets, pick(g, places...))
		values = append(values, pick(g, value(kind), "@"+string(kind)))
	}
	switch g.random.IntN(6) {
	case 0:
		values = append(values, "<values>")
	case 1:
		targets, values = append(targets, "@any", "@any"), append(values, "<values>")
	}
	g.line("do %s = %s end", strings.Join(targets, ", "), strings.Join(values, ", "))
}

func (g *generator) showValues() { g.line("show(<number>, <text>, <any>, <values>)") }

func (g *generator) showVariables() {
	g.line("show(@number, @number, @text, @any, @any, @record.x, @record.a, @box.n, number, anything)")
}

func (g *generator) capture() {
	name := g.variable(number)
	g.line("keep(function() %[1]s = %[1]s + 1 return %[1]s, @any, %[2]s end)", name, cmp.Or(g.variable(counter), "nil"))
}

func (g *generator) construct() {
	table, length := g.constructor()
	g.line("do local t = %s show(t.a, t[-1], t[1], t[2], unpack(t, %d, %d)) end", table, max(length-2, 1), length+3)
}

func (g *generator) defineFunction() {
	name, first, second := g.newName("f"), g.newName("number"), g.newName("any")
	varargs := pick(g, "", ", ...")
	g.line(pick(g, "local function %s(%s, %s%s)", "local %s = function(%s, %s%s)", "function %s(%s, %s%s)"), name, first, second, varargs)
	g.functionBody(varargs != "", false, func() {
		g.bind(first, number)
		g.bind(second, anything)
		g.line("if tired() then return 0 end")
	})
	g.line("end")
	g.line("show(%s(<small>, <values>))", g.bind(name, function))
}

func (g *generator) functionBody(hasVarargs, inCoroutine bool, begin func()) {
	g.nested(func() {
		g.inFunction, g.hasVarargs, g.inCoroutine, g.inLoop, g.labels = true, hasVarargs, inCoroutine, false, nil
		begin()
		g.statements(4)
		g.line("%s", g.returnStatement())
	})
}

func (g *generator) returnStatement() string {
	if name := g.variable(function); name != "" && g.oneIn(3) {
		return "return " + name + "(<small>, <values>)"
	}
	return pick(g, "return <small>", "return <small>, <values>", "return pass(<small>, <any>)", "return (pass(<small>, 1))")
}
