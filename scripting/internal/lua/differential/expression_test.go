package differential

import (
	"strconv"
	"strings"
)

// expression gives an expression of a kind, or of one of the other forms that a template may ask for.
func (g *generator) expression(form string, depth int) string {
	leaves, branches := g.templates(form)
	if len(branches) == 0 || depth <= 0 || g.oneIn(4) {
		return g.fill(pick(g, leaves...), 0)
	}
	return g.fill(pick(g, branches...), depth-1)
}

func (g *generator) templates(form string) (leaves, branches []string) {
	switch form {
	case "number":
		return g.numbers()
	case "text":
		return []string{"@text", `"a"`, `"b c"`, `""`, `"10"`, `'\65\t'`, "[[x]]"},
			[]string{"(<text> .. <text>)", "(<text> .. <small> .. <text>)", "(<text>):upper()", "type(<any>)",
				"(<box> .. <text>)", "(<text> .. <box>)", "(<condition> and <text> or <text>)", "(<text>):sub(<index>, <index>)"}
	case "any":
		return []string{"@any", "@any", "nil", "false", "true", "anything", "@record.a", "<small>", "<text>", "@record"},
			[]string{"<condition>", "<condition>", "<small>", "(<values>)", "traced(<any>)", "select(2, <number>, <any>, nil) or nil",
				"<any> and <any>", "<any> or <any>", "(<any> or <any>) and <any>", "<any> and (<any> or <any>)"}
	case "condition":
		return []string{"@any", "true", "false", "nil", "(@number > 5)"},
			[]string{"(<number> <order> <number>)", "(<text> <order> <text>)", "(<box> <order> <box>)",
				"(<box> == <box>)", "((<any>) == (<any>))", "((<any>) ~= (<any>))", "(not <condition>)", "(not (<any>))",
				"(<condition> and <condition>)", "(<condition> or <condition>)", "(<any>)"}
	case "record":
		return []string{"@record", "record(<small>)"},
			[]string{"(<condition> and <record> or <record>)", "({<small>, x = <small>, 2, a = <any>, y = 1; 3})"}
	case "box":
		return []string{"@box", "box(<small>)"},
			[]string{"(<box> + <box>)", "(<small> - <box>)", "(<box> * <small>)", "(- <box>)"}
	case "values":
		return g.values()
	case "order":
		return []string{"<", "<=", ">", ">="}, nil
	case "small": // no zero with a sign, and nothing that can grow
		return []string{strconv.Itoa(g.random.IntN(10)), "(@number % 97)"}, []string{"(<number> % 97)"}
	case "index":
		return []string{strconv.Itoa(g.random.IntN(17) - 8)}, nil
	default:
		return g.libraryTemplates(form), nil
	}
}

func (g *generator) numbers() (leaves, branches []string) {
	leaves = []string{"@number", "@number", "number", "@record.x", "@record[2]", "<small>", "010", "0x1F", "1e2"}
	if name := g.variable(counter); name != "" {
		leaves = append(leaves, name, name)
	}
	branches = []string{"(<number> + <number>)", "(<number> - <number> - <number>)", "(<number> + <number> * <number>)",
		"(<number> % -7)", "(- <number>)", "(<small> % 5) ^ 2", "#<text>", "('3' * <number>)",
		"(<condition> and <number> or <number>)", "<record>.y", "<box>.missing", "<box>:plus(<number>)", "(<box>(<any>))",
		"traced(<number>)", "select('#', <values>)", "(function() @number = <small> return <number> end)()"}
	if g.hasVarargs {
		branches = branches[:len(branches)-1] // the inner function could not see "..."
	}
	if !g.luaJIT { // which rounds a tie in the last printed digit the other way
		leaves, branches = append(leaves, "2.5"), append(branches, "(<number> / 4)")
	}
	if name := g.variable(function); name != "" {
		branches = append(branches, "("+name+"(<small>, <values>))")
	}
	return leaves, branches
}

// values gives expressions that have any number of values.
func (g *generator) values() (leaves, branches []string) {
	leaves = []string{"pass()", "pass(<any>, <any>)", "unpack(@record, 1, 2)", "<any>"}
	if g.hasVarargs {
		leaves = append(leaves, "...", "...")
	}
	branches = append([]string{"pass(<any>, <values>)", "<box>(<values>)"}, leaves...)
	if name := g.variable(function); name != "" {
		branches = append(branches, name+"(<small>, <values>)")
	}
	return leaves, branches
}

// constructor gives a table with keyed items among a list, whose length is often near a batch's.
func (g *generator) constructor() (table string, length int) {
	length = pick(g, 0, 1, 2, 3, 49, 50, 51, 100)
	var items []string
	keyed := []string{"a = <values>", "[ <text> .. '!'] = <any>", "[-1] = <any>", "b = <values>"} // no key twice
	for i := 0; i <= length; i++ {
		if (i < 3 || i > length-3) && len(keyed) > 0 && g.oneIn(3) {
			items, keyed = append(items, keyed[0]), keyed[1:]
		}
		if i < length {
			items = append(items, pick(g, "<any>", "<values>", "1", "2", "3", "4", "5", "6", "7", "8"))
		}
	}
	if g.oneIn(2) {
		items = append(items, "<values>")
	}
	return "{" + strings.Join(items, ", ") + "}", length
}
