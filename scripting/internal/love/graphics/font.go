package graphics

import (
	"strings"
	"unicode/utf8"

	"sandbox/internal/gfx"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A font is a Font.
type font struct {
	core.Thing
	Font      *gfx.Font
	filter    filter
	fileSize  int
	dpiScale  float64
	fallbacks []*gfx.Font
	reread    lettersReader
}

func (f *font) ExtraBytes() int { return f.fileSize + f.Font.Bytes() }

// setFilter has a font with more pixels than units painted at the size at which it shows.
func (f *font) setFilter(filter filter) {
	if f.filter, f.Font.Min, f.Font.Mag = filter, filter.min, filter.mag; f.dpiScale > 1 && f.Font.IsOutline() {
		f.Font.Mag = gfx.Smooth
	}
}

func (m *module) fontOf(r *rasterizer) *font {
	f := &font{Font: r.letters.Clone(), fileSize: r.fileSize, dpiScale: r.dpiScale, reread: r.reread}
	f.setFilter(m.filter)
	m.types.font.New(f)
	m.stats.track(f)
	return f
}

// newFont makes a font from a Rasterizer, or from what read makes one of.
func (m *module) newFont(c *vm.Call, read func(*vm.Call) *rasterizer) *font {
	const cost = 200
	m.M.Spend(cost)
	r, ok := core.As[*rasterizer](c.Arg(1))
	if !ok {
		r = read(c)
	}
	m.NoteMade("Font", r.file)
	f := m.fontOf(r)
	if f.reread != nil {
		m.NoteFile(f, c.Arg(1))
	}
	return f
}

// Reload gives a font new letters, and keeps its settings.
func (f *font) Reload(c *vm.Call, name string, file []byte) {
	letters := f.reread(c, name, file)
	letters.Sampling, letters.LineHeight = f.Font.Sampling, f.Font.LineHeight
	letters.SetFallbacks(f.fallbacks)
	f.Font = letters
}

func (m *module) setFont(f *font) {
	m.font = f
	m.Held.Keep("font", f)
}

func (m *module) currentFont() *font {
	if m.font != nil {
		return m.font
	}
	if m.fonts.standard == nil {
		m.fonts.standard = m.fontOf(&rasterizer{letters: gfx.NewFont(m.builtInTypeface(), defaultFontSize, true), dpiScale: 1})
		m.Held.Keep("default_font", m.fonts.standard)
	}
	return m.fonts.standard
}

func (m *module) openFonts() []core.Function {
	m.types.font = core.NewType[*font](m.Game, "Font").Methods([]core.Method[*font]{
		getter("getHeight", func(f *font) float64 { return f.Font.Height() }),
		getter("getAscent", func(f *font) float64 { return f.Font.Ascent() }),
		getter("getDescent", func(f *font) float64 { return f.Font.Descent() }),
		getter("getBaseline", func(f *font) float64 { return max(f.Font.Baseline(), f.Font.Ascent()) }),
		getter("getDPIScale", func(f *font) float64 { return f.dpiScale }),
		getter("getLineHeight", func(f *font) float64 { return f.Font.LineHeight }),
		setter("setLineHeight", func(c *vm.Call, f *font) { f.Font.LineHeight = c.Number(2) }),
		setter("setFilter", func(c *vm.Call, f *font) { f.setFilter(filterArgs(c, 2)) }),
		{Name: "getFilter", Call: func(c *vm.Call, f *font) int { return f.filter.give(c) }},
		{Name: "getWidth", Call: func(c *vm.Call, f *font) int { return core.ReturnNumbers(c, f.Font.Width(checkText(c, c.String(2)))) }},
		{Name: "getKerning", Call: func(c *vm.Call, f *font) int {
			return core.ReturnNumbers(c, f.Font.Kerning(letterArg(c, 2), letterArg(c, 3)))
		}},
		{Name: "getWrap", Call: m.getWrap},
		{Name: "hasGlyphs", Call: func(c *vm.Call, f *font) int { return hasGlyphs(c, f.Font) }},
		setter("setFallbacks", setFallbacks),
	})
	return []core.Function{
		{Name: "newFont", Call: func(c *vm.Call) int { return c.Return(m.newFont(c, m.rasterizerArgs).Value()) }},
		{Name: "newImageFont", Call: func(c *vm.Call) int { return c.Return(m.newFont(c, m.imageRasterizerArgs).Value()) }},
		{Name: "setNewFont", Call: func(c *vm.Call) int {
			m.setFont(m.newFont(c, m.rasterizerArgs))
			return c.Return(m.font.Value())
		}},
		procedure("setFont", func(c *vm.Call) { m.setFont(core.Arg[*font](c, 1, "Font")) }),
		{Name: "getFont", Call: func(c *vm.Call) int { return c.Return(m.currentFont().Value()) }},
	}
}

// letterArg reads a code point, or the first letter of a string.
func letterArg(c *vm.Call, i int) rune {
	if text, isText := vm.AsString(c.Arg(i)); isText {
		letter, _ := utf8.DecodeRuneInString(checkText(c, text))
		return letter
	}
	return rune(c.Int(i))
}

func hasGlyphs(c *vm.Call, f *gfx.Font) int {
	for i := 2; i <= max(c.Count(), 2); i++ {
		text, isText := vm.AsString(c.Arg(i))
		if !isText {
			text = string(letterArg(c, i))
		}
		if text == "" || strings.ContainsFunc(checkText(c, text), func(r rune) bool { return !f.Has(r) }) {
			return c.Return(vm.False)
		}
	}
	return c.Return(vm.True)
}

func (m *module) getWrap(c *vm.Call, f *font) int {
	var joined strings.Builder
	for _, span := range m.spansArg(c, 2) {
		joined.WriteString(span.Text)
	}
	text, lines, width := joined.String(), m.M.NewTable(0, 0), 0.0
	for line := range f.Font.Wrap(text, c.Number(3)) {
		m.M.SetInt(lines, lines.Len()+1, vm.String(strings.ReplaceAll(text[line.From:line.To], "\r", "")))
		width = max(width, line.Width)
	}
	return c.Return(vm.Number(width), lines.Value())
}

func setFallbacks(c *vm.Call, f *font) {
	var fonts []*gfx.Font
	for i := 2; i <= c.Count(); i++ {
		if fonts = append(fonts, core.Arg[*font](c, i, "Font").Font); fonts[i-2].IsOutline() != f.Font.IsOutline() {
			c.Errorf("Font fallbacks must be of the same font type.")
		}
	}
	f.fallbacks = fonts
	f.Font.SetFallbacks(fonts)
	f.Drop("fallbacks")
	for i := 2; i <= c.Count(); i++ {
		f.Add("fallbacks", core.Arg[*font](c, i, "Font"))
	}
}
