package differential

func (g *generator) branch() {
	g.line("if <condition> then")
	g.block()
	for g.oneIn(3) {
		g.line("elseif <condition> then")
		g.block()
	}
	if g.oneIn(2) {
		g.line("else")
		g.block()
	}
	g.line("end")
}

func (g *generator) loop() {
	i := g.newName("i")
	opening, closing := "", "end"
	switch g.random.IntN(4) {
	case 0:
		opening = "for " + i + " = " + pick(g, "1, 3", "3, 1, -1", "1, 6, 2", "2, 1", "'1', <small> % 3") + " do"
	case 1: // never four expressions, which Lua 5.1.5 itself miscompiles
		opening = "for " + i + pick(g, "", ", _", ", _, _, _") + " in " +
			pick(g, "upto, 2", "upto, 3, 1", "upto, pass(3, 1)", "upto, 2, pass(0, <values>)", "ipairs(<record>)", "next, {1, 2}") + " do"
	case 2:
		g.line("local %s = 0", i)
		opening = "while " + pick(g, "", "(false and a) or ", "<condition> and ") + i + " < 3 do " + i + " = " + i + " + 1"
	case 3:
		g.line("local %s = 0", i)
		opening, closing = "repeat "+i+" = "+i+" + 1 local done = "+i+" > 2", "until done or <condition>"
	}
	g.line("%s", opening)
	g.nested(func() {
		g.inLoop = true
		g.bind(i, counter)
		if g.luaJIT && closing == "end" {
			g.untilLabel()
		} else {
			g.statements(4)
		}
	})
	g.line("%s", closing)
}

// leave jumps out of where it is, if there is anywhere to go.
func (g *generator) leave() {
	var exits []string
	if g.inLoop {
		exits = append(exits, "break")
	}
	if g.inFunction {
		exits = append(exits, g.returnStatement())
	}
	for _, label := range g.labels {
		exits = append(exits, "goto "+label)
	}
	if len(exits) > 0 {
		g.line("if <condition> then %s%s end", pick(g, "", "local z = <small> keep(function() return z end) "), pick(g, exits...))
	}
}

// untilLabel writes statements that may go to a label at the end of their block.
func (g *generator) untilLabel() {
	label := g.newName("label")
	g.labels = append(g.labels, label)
	g.statements(4)
	g.line("::%s::", label)
}

func (g *generator) forwardGoto() {
	g.line("do")
	g.nested(g.untilLabel)
	g.line("end")
}

func (g *generator) backwardGoto() {
	i, label := g.newName("i"), g.newName("label")
	g.line("do local %s = 0 ::%s::", i, label)
	g.nested(func() { g.statements(4) })
	g.line("%[1]s = %[1]s + 1 if %[1]s < 3 then goto %[2]s end end", i, label)
}

func (g *generator) protectedCall() {
	opening, closing := "show(pcall(function()", "end))"
	if g.oneIn(3) {
		opening, closing = "show(xpcall(function()", "end, function(e) show('handling', @number) return e end))"
	}
	g.line("%s", opening)
	g.functionBody(false, g.inCoroutine && g.luaJIT, g.mayFail)
	g.line("%s", closing)
}

// mayFail writes some statements, and then one that often raises an error.
func (g *generator) mayFail() {
	g.statements(2)
	faults := []string{"error(<text>)", "error(<text>, 0)", "error(<record>)", "error()"}
	if !g.luaJIT { // which words these its own way
		faults = append(faults, "@any()", "missing(<any>)", "@record.a.b.c = 1", "@record:missing()", "show(@any.x.y)",
			"show(@any + <small>)", "show(<small> * @record.a)", "show(-@any)", "show(#@any)", "show(<text> .. @any)",
			"show(anything .. <text>)", "show(@any <order> @any)", "record(1)[@any] = 1", "for _ = 1, @record do end",
			"assert(<condition>)", "assert(<any>, <text>)", "pass(function() error('up', 2) end)()")
	}
	g.line("if <condition> or <condition> then %s end", pick(g, faults...))
}

func (g *generator) coroutine() {
	name := g.newName("co")
	wrap := g.oneIn(3)
	g.line("local %s = coroutine.%s(function(...)", name, map[bool]string{true: "wrap", false: "create"}[wrap])
	g.functionBody(true, true, pick(g, g.yield, g.yield, g.mayFail))
	g.line("end)")
	for range 1 + g.random.IntN(4) {
		if wrap {
			g.line("show(pcall(%s, <values>))", name)
		} else {
			g.line("show(coroutine.resume(%[1]s, <values>)) show(coroutine.status(%[1]s))", name)
		}
		g.assign()
	}
}

// fullFrame calls a function whose highest register takes just one kind of value, at each of many depths
// of a fresh coroutine. A frame that is counted too small goes unseen unless it ends where the stack does,
// and the other statements all run near the bottom of a roomy one.
func (g *generator) fullFrame() {
	locals := ""
	for range g.random.IntN(4) {
		locals += "local " + g.newName("filler") + " "
	}
	g.line("do local function full(...) %s%s end", locals, pick(g, "pass(1, function() end)", "pass(1, function() return @number end)",
		"local f = function() end", "pass(1, {})", "pass(1, nil)", "pass(1, (...))", "for _ = 1, 1 do end", "for _, _, _, _ in upto, 1 do end",
		"local _, _, _ = pass()", "('x'):len()"))
	g.line("local function dive(n) if n > 0 then dive(n - 1) else full() end end")
	g.line("for depth = 0, 12 do quietly(coroutine.wrap(dive), depth) end end")
}

func (g *generator) yield() {
	g.line("%s", pick(g, "show(coroutine.yield(<values>))", "@any, @any = coroutine.yield(<any>)",
		"show(<any>, (coroutine.yield()), <any>)", "show(pass(function(...) return coroutine.yield(...) end)(<values>))"))
}
