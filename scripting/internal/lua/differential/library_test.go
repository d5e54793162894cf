package differential

import (
	"strconv"
	"strings"
)

// libraryCall calls the string, table or math library, with arguments that it may refuse.
func (g *generator) libraryCall() {
	g.line("show(pcall(function() %s end))", pick(g,
		"show(string.find(<subject>, <pattern>, <index>))",
		"show(string.find(<subject>, <subject>, <index>, true))",
		"show(string.match(<subject>, <pattern>))",
		"show(string.gsub(<subject>, <pattern>, <replacement>))",
		"show(string.gsub(<subject>, <pattern>, <replacement>, <index>))",
		"for x, y in string.gmatch(<subject>, <pattern>) do show(x, y) end",
		"show(string.format(<format>))", "show(string.format(<format>))",
		"show(string.byte(<subject>, <index>, <index>)) show(string.rep(<subject>, <index>):reverse())",
		"show(tonumber(<numeral>), tonumber(string.gsub(<numeral>, '-', '+'), 16)) show(<numeral> + 0)",
		"show(<real> .. '', <real> / <real>, <real> % <real>, math.floor(<real>), math.fmod(<real>, <real>), math.modf(<real>))",
		"show(select(<index>, 1, 2, 3, 4))",
		"local t = {5, 3, 8, 1} table.insert(t, 2, 7) show(table.remove(t, <index>)) table.sort(t) show(table.concat(t, ',', 2))",
		"show(table.concat({1, 'b', 2.5, true}, <subject>, <index>, <index>))",
	))
}

func (g *generator) libraryTemplates(form string) []string {
	switch form {
	case "subject":
		return []string{strconv.Quote(g.pieces(7, "a", "a", "b", "ab", "A", "1", "23", " ", "(", ")", ".", "-", "%", "\n"))}
	case "pattern":
		return []string{strconv.Quote(pick(g, "", "", "", "^") + g.pattern() + pick(g, "", "", "", "$"))}
	case "replacement":
		return []string{`"x"`, `"%0%0"`, `"[%1]"`, `"%2"`, `"%%"`, "7", "{a = 'A', b = false, ['1'] = 2}", "pass", "function() end"}
	case "numeral":
		return []string{strconv.Quote(g.pieces(4, "1", "0", "25", ".", "e", "-", " ", "0x", "a"))}
	case "real":
		return []string{"1", "(-7)", "0.1", "2.5", "(-1/3)", "1e15", "123456789012", "1e100", "1e-5", "2^53", "255"}
	case "format":
		return []string{g.format()}
	default:
		panic("no templates for " + form)
	}
}

func (g *generator) pieces(most int, choices ...string) string {
	var joined strings.Builder
	for range g.random.IntN(most + 1) {
		joined.WriteString(pick(g, choices...))
	}
	return joined.String()
}

func (g *generator) pattern() string {
	var pattern strings.Builder
	for range 1 + g.random.IntN(3) {
		item := pick(g, "a", "b", ".", "%a", "%d", "%s", "%w", "%p", "%U", "%.", "[ab]", "[^a]", "[%d(-]", "[a-z]") +
			pick(g, "", "", "*", "+", "-", "?")
		switch g.random.IntN(12) {
		case 0, 1, 2:
			item = "(" + item + ")"
		case 3:
			item = pick(g, "()", "%b()", "%f[%w]", "%f[%W]", "%1", "(", ")", "[a", "%")
		}
		pattern.WriteString(item)
	}
	return pattern.String()
}

// format gives the arguments of string.format.
func (g *generator) format() string {
	conversion := pick(g, "d", "i", "x", "X", "o", "c", "e", "E", "f", "g", "G", "s", "q")
	argument := "<real>"
	switch conversion {
	case "d", "i":
		argument = pick(g, "0", "42", "-7", "3.7", "2^40", "'12'", "{}")
	case "x", "X", "o", "c":
		argument = pick(g, "65", "97.5", "126")
	case "s", "q":
		argument = pick(g, "<subject>", "<real>")
	}
	directive := "%" + g.pieces(2, "-", "+", " ", "#", "0") + pick(g, "", "", "3", "12") + pick(g, "", "", ".0", ".2", ".10") + conversion
	return strconv.Quote("["+directive+"]%%") + ", " + argument
}
