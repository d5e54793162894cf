package graphics

import (
	"image"

	"sandbox/internal/gfx"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A glyphData is a GlyphData.
type glyphData struct {
	core.Thing
	glyph
}

type glyph struct {
	letter  rune
	advance float64
	// area is around the pen, with y growing downwards.
	area   image.Rectangle
	format string
	bytes  []byte
}

func (g *glyphData) Bytes() []byte { return g.bytes }

func (g *glyphData) ExtraBytes() int { return len(g.bytes) }

func (m *module) newGlyphData(c *vm.Call, r *rasterizer) int {
	g := glyph{letter: letterArg(c, 2), format: "rgba8"}
	painted, advance := r.letters.Glyph(g.letter)
	part := gfx.PixelsIn(painted.Part)
	g.advance, g.area = advance, part.Sub(part.Min).Add(image.Pt(int(painted.Offset.X), int(painted.Offset.Y)))
	skipped := 0
	if r.letters.IsOutline() { // whose letters are white, with a margin
		g.format, skipped, part, g.area = "la8", 2, part.Inset(1), g.area.Inset(1)
	}
	m.M.Spend(part.Dx() * part.Dy())
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			g.bytes = append(g.bytes, painted.Picture.Pixels[4*(y*painted.Picture.Width+x):][skipped:4]...)
		}
	}
	return c.Return(m.types.glyphData.New(&glyphData{glyph: g}))
}

func (m *module) openGlyphData() {
	m.types.glyphData = core.AddDataMethods(core.NewType[*glyphData](m.Game, "GlyphData", "Data")).Methods([]core.Method[*glyphData]{
		getter("getWidth", func(g *glyphData) int { return g.area.Dx() }),
		getter("getHeight", func(g *glyphData) int { return g.area.Dy() }),
		getter("getAdvance", func(g *glyphData) float64 { return g.advance }),
		getter("getGlyph", func(g *glyphData) int { return int(g.letter) }),
		{Name: "getDimensions", Call: func(c *vm.Call, g *glyphData) int { return core.ReturnNumbers(c, g.area.Dx(), g.area.Dy()) }},
		{Name: "getBearing", Call: func(c *vm.Call, g *glyphData) int { return core.ReturnNumbers(c, g.area.Min.X, -g.area.Min.Y) }},
		{Name: "getBoundingBox", Call: func(c *vm.Call, g *glyphData) int {
			return core.ReturnNumbers(c, g.area.Min.X, g.area.Max.Y, g.area.Dx(), -g.area.Min.Y-g.area.Max.Y)
		}},
		{Name: "getGlyphString", Call: func(c *vm.Call, g *glyphData) int { return c.Return(vm.String(string(g.letter))) }},
		{Name: "getFormat", Call: func(c *vm.Call, g *glyphData) int { return c.Return(vm.String(g.format)) }},
		{Name: "clone", Call: func(c *vm.Call, g *glyphData) int { return c.Return(m.types.glyphData.New(&glyphData{glyph: g.glyph})) }},
	})
}
