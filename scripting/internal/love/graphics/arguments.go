package graphics

import (
	"slices"
	"strings"
	"unicode/utf8"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// choiceArg returns the index of an argument among the service's names. LÖVE's own list, in the order in
// which its error has them, is given with spaces between.
func choiceArg(c *vm.Call, i int, what, lovesNames string, names []string) int {
	name := c.String(i)
	index := slices.Index(names, name)
	if index < 0 || !strings.Contains(lovesNames, name) {
		core.Enum{What: what, Names: strings.Fields(lovesNames)}.Find(c, name)
	}
	return max(index, 0)
}

// nameArg returns an argument that must be one of some names.
func nameArg(c *vm.Call, i int, what string, names ...string) string {
	return names[core.Enum{What: what, Names: names}.Arg(c, i)]
}

// usageArg checks a hint that only a graphics card has a use for.
func usageArg(c *vm.Call, i int) {
	if c.Arg(i) != vm.Nil {
		nameArg(c, i, "usage hint", "stream", "dynamic", "static")
	}
}

func comparisonArg(c *vm.Call, i int) gfx.Comparison {
	return gfx.Comparison(choiceArg(c, i, "compare mode", "less lequal equal gequal greater notequal always never", gfx.ComparisonNames()))
}

func alignmentArg(c *vm.Call, i int) gfx.Alignment {
	return gfx.AlignmentAt(choiceArg(c, i, "alignment", "left center right justify", gfx.AlignmentNames()))
}

// numberAt returns an entry of a list that is an argument.
func numberAt(c *vm.Call, i int, list *vm.Table, index int) float64 {
	n, ok := vm.ToNumber(list.GetInt(index))
	if !ok {
		c.ArgError(i, "number expected, got "+vm.TypeName(list.GetInt(index)))
	}
	return n
}

func optNumberAt(c *vm.Call, i int, list *vm.Table, index int, fallback float64) float64 {
	if list.GetInt(index) == vm.Nil {
		return fallback
	}
	return numberAt(c, i, list, index)
}

func partsIn(c *vm.Call, i int, list *vm.Table) [4]float64 {
	return [4]float64{numberAt(c, i, list, 1), numberAt(c, i, list, 2), numberAt(c, i, list, 3), optNumberAt(c, i, list, 4, 1)}
}

// partsArg reads r, g, b [, a], or a list of them, as they are.
func partsArg(c *vm.Call, i int) [4]float64 {
	if list, ok := vm.AsTable(c.Arg(i)); ok {
		return partsIn(c, i, list)
	}
	return [4]float64{c.Number(i), c.Number(i + 1), c.Number(i + 2), c.OptNumber(i+3, 1)}
}

func colorOf(parts [4]float64) gfx.Color { return gfx.NewColor(parts[0], parts[1], parts[2], parts[3]) }

func returnColor(c *vm.Call, color gfx.Color) int {
	return core.ReturnNumbers(c, color.R, color.G, color.B, color.A)
}

func pointArg(c *vm.Call, i int) geom.Point { return geom.Point{X: c.Number(i), Y: c.Number(i + 1)} }

func rectArg(c *vm.Call, i int) geom.Rect {
	return geom.Rect{X: c.Number(i), Y: c.Number(i + 1), W: c.Number(i + 2), H: c.Number(i + 3)}
}

// checkText raises LÖVE's error for text that is not UTF-8, and spends budget for going through it.
func checkText(c *vm.Call, text string) string {
	if c.Machine().Spend(len(text)); utf8.ValidString(text) {
		return text
	}
	for i, r := range text {
		if r == utf8.RuneError && !utf8.FullRuneInString(text[i:]) {
			c.Errorf("UTF-8 decoding error: Not enough space")
		}
	}
	c.Errorf("UTF-8 decoding error: Invalid UTF-8")
	return ""
}

// spansArg reads a string or {color, text, color, text, ...}. The result lasts until the next call.
func (m *module) spansArg(c *vm.Call, i int) []gfx.Span {
	clear(m.spans)
	m.spans = m.spans[:0]
	list, isList := vm.AsTable(c.Arg(i))
	if !isList {
		m.spans = append(m.spans, gfx.Span{Text: checkText(c, c.String(i)), Color: gfx.White()})
		return m.spans
	}
	color := gfx.White()
	m.M.Spend(list.Len())
	for n := 1; n <= list.Len(); n++ {
		item := list.GetInt(n)
		if parts, isColor := vm.AsTable(item); isColor {
			color = colorOf(partsIn(c, i, parts))
		} else if text, isText := vm.ToText(item); isText {
			m.spans = append(m.spans, gfx.Span{Text: checkText(c, text), Color: color})
		} else {
			c.ArgError(i, "string expected, got "+vm.TypeName(item))
		}
	}
	return m.spans
}

// settingsArg returns an optional table of settings, which may have only those names.
func (m *module) settingsArg(c *vm.Call, i int, what string, names ...string) *vm.Table {
	if c.Arg(i) == vm.Nil {
		return m.M.NewTable(0, 0)
	}
	settings := c.Table(i)
	for key := range settings.All() {
		if name, _ := vm.ToText(key); !slices.Contains(names, name) {
			c.Errorf("Invalid %s setting name: %s", what, name)
		}
	}
	return settings
}
