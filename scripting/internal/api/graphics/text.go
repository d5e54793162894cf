package graphics

import (
	"fmt"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

func (b *gfxAPI) textQuestions() []object.Function {
	return []object.Function{
		{Name: "get_font_size", Call: func(c *vm.Call) int { return c.Return(vm.Number(b.painter().FontSize)) }},
		{Name: "get_font", Call: func(c *vm.Call) int {
			if font := b.painter().Font; font != nil {
				return c.Return(valueOfHolder(font.Holder))
			}
			return c.Return(vm.Nil)
		}},
		{Name: "text_width", Call: func(c *vm.Call) int { return returnWidth(c, b.painter(), 1) }},
		{Name: "text_height", Call: func(c *vm.Call) int { return returnHeight(c, b.painter(), 1) }},
		{Name: "wrap_text", Call: func(c *vm.Call) int { return returnWrapped(c, b.painter(), 1) }},
	}
}

// returnWidth measures a text, and perhaps a size after it, in a painter's font.
func returnWidth(c *vm.Call, p *gfx.Painter, i int) int {
	width, _ := p.MeasureText(textArg(c, i), c.OptNumber(i+1, p.FontSize))
	return c.Return(vm.Number(width))
}

func returnHeight(c *vm.Call, p *gfx.Painter, i int) int {
	text := ""
	if c.Arg(i) != vm.Nil {
		text = textArg(c, i)
	}
	_, height := p.MeasureText(text, c.OptNumber(i+1, p.FontSize))
	return c.Return(vm.Number(height))
}

func returnWrapped(c *vm.Call, p *gfx.Painter, i int) int {
	m := c.Machine()
	lines, width, height := p.WrapText(textArg(c, i), c.Number(i+1))
	list := m.NewTable(len(lines), 0)
	for n, line := range lines {
		m.SetInt(list, n+1, vm.String(line))
	}
	return c.Return(list.Value(), vm.Number(width), vm.Number(height))
}

// luaSetFont takes a font, which brings its size, or a font asset or nil, which keep the present one.
func (b *gfxAPI) luaSetFont(c *vm.Call, p *gfx.Painter) {
	if typeface := typefaceOf(c.Arg(1)); typeface != nil {
		p.Font = typeface.Scalable()
		p.Font.Holder = object.AssetOf(c.Arg(1))
	} else if c.Arg(1) == vm.Nil {
		p.Font = nil
	} else {
		p.SetFont(payloadArg[*font](b, c, 1, "font or font asset").Font)
	}
	if c.Arg(2) != vm.Nil {
		p.FontSize = sizeArg(c, 2)
	}
	b.noteInUse()
}

func typefaceOf(v vm.Value) (typeface *gfx.Typeface) {
	if asset := object.AssetOf(v); asset != nil {
		typeface, _ = asset.Content().(*gfx.Typeface)
	}
	return typeface
}

// drawText draws the first argument: a string, or LÖVE's {color, text, color, text, ...}.
func drawText(c *vm.Call, p *gfx.Painter, at geom.Transform, limit float64, align gfx.Alignment) {
	list, isList := object.PlainTable(c.Arg(1))
	if !isList {
		p.Text(textArg(c, 1), at, limit, align)
		return
	}
	var spans []gfx.Span
	color := gfx.White()
	for i := 1; i <= max(list.Len(), 1); i++ {
		c.Machine().Spend(object.CallCost)
		item := list.GetInt(i)
		_, isString := vm.AsString(item)
		if _, isNumber := vm.AsNumber(item); isString || isNumber {
			text := c.Machine().ToString(item)
			c.Machine().Spend(len(text))
			spans = append(spans, gfx.Span{Text: text, Color: color})
		} else if t, ok := ColorTableOf(item); ok {
			color = t.Color()
		} else {
			c.ArgError(1, fmt.Sprintf("string or {color, text, ...} expected, got a table whose [%d] is %s", i, object.Describe(item)))
		}
	}
	p.Spans(spans, at, limit, align)
}
