package graphics

import (
	"strings"

	"sandbox/actors"
	"sandbox/internal/gfx"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A font is a Font. Its fields hold the asset that it was made from, and its fallbacks.
type font struct {
	actors.Object
	// Font is nil once the object has been collected.
	Font *gfx.Font
}

func (f *font) ExtraBytes() int {
	if f.Font == nil {
		return 0
	}
	return f.Font.Bytes()
}

func (f *font) Identify() lifetime.Identity { return weighed(&f.Object, f.ExtraBytes()) }

func (f *font) FinishDestroy() {
	f.Object.FinishDestroy()
	f.Font.Holder, f.Font = nil, nil
}

func (b *gfxAPI) newFont(made *gfx.Font, asset vm.Value) vm.Value {
	b.M.Charge(made.Bytes())
	o := &font{Font: made}
	v := b.admit(o, b.classes.font)
	made.Holder, made.Sampling = o, b.painter().DefaultSampling
	b.setField(o, "size", vm.Number(made.Size()))
	b.setField(o, "asset", asset)
	b.NoteMade("Font", "")
	return v
}

func (b *gfxAPI) luaNewFont(c *vm.Call) int {
	if _, isSize := vm.AsNumber(c.Arg(1)); isSize {
		return c.Return(b.newFont(gfx.NewFont(b.painter().GoRegular(), wholeArg(c, 1, 1, gfx.MostFontSize), true), vm.Nil))
	}
	typeface := typefaceOf(c.Arg(1))
	if typeface == nil {
		expectedAsset(c, 1, "font asset or size")
	}
	return c.Return(b.newFont(gfx.NewFont(typeface, wholeArg(c, 2, 1, gfx.MostFontSize), true), c.Arg(1)))
}

func (b *gfxAPI) luaNewImageFont(c *vm.Call) int {
	sheet := b.sheetArg(c, 1)
	b.reserve(sheet.Size())
	made, err := gfx.NewImageFont(Read(c, sheet), textArg(c, 2), c.OptInt(3, 0))
	if err != nil {
		c.Fail(err)
	}
	return c.Return(b.newFont(made, vm.Nil))
}

func (b *gfxAPI) fontMethods() []method[*font] {
	return []method[*font]{
		{"text_width", func(c *vm.Call, f *font) int { return returnWidth(c, writingIn(f), 2) }},
		{"text_height", func(c *vm.Call, f *font) int { return returnHeight(c, writingIn(f), 2) }},
		{"wrap_text", func(c *vm.Call, f *font) int { return returnWrapped(c, writingIn(f), 2) }},
		{"has_letters", func(c *vm.Call, f *font) int {
			return c.Return(vm.Bool(!strings.ContainsFunc(textArg(c, 2), func(r rune) bool { return !f.Font.Has(r) })))
		}},
		{"set_filter", func(c *vm.Call, f *font) int {
			setFilter(c, 2, &f.Font.Sampling)
			return 0
		}},
		{"set_line_height", func(c *vm.Call, f *font) int {
			f.Font.LineHeight = sizeArg(c, 2)
			return 0
		}},
		{"set_fallbacks", func(c *vm.Call, f *font) int {
			var fonts []*gfx.Font
			list := b.M.NewTable(c.Count()-1, 0)
			for i := 2; i <= c.Count(); i++ {
				fonts = append(fonts, payloadArg[*font](b, c, i, "font").Font)
				b.M.SetInt(list, i-1, c.Arg(i))
			}
			f.Font.SetFallbacks(fonts)
			b.setField(f, "fallbacks", list.Value())
			return 0
		}},
	}
}

// ReviseFonts gives each Font the letters that its asset has after a reload.
func ReviseFonts(rt *object.Runtime) {
	for managed := range rt.Heap.Objects() {
		if f, ok := managed.(*font); ok && f.IsLive() {
			f.Font.Revise(typefaceOf(object.InstanceFor(f).Table.GetString("asset")))
		}
	}
}

// writingIn returns a painter that measures in a font.
func writingIn(f *font) *gfx.Painter {
	var p gfx.Painter
	p.SetFont(f.Font)
	return &p
}
