package graphics

import (
	"bytes"
	"math"
	"path"
	"slices"

	"github.com/go-fonts/dejavu/dejavusans"

	"sandbox/internal/gfx"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A rasterizer is a Rasterizer: the letters of a font, without its settings.
type rasterizer struct {
	core.Thing
	letters *gfx.Font
	// file is the name of its file, if it has one, and fileSize what it keeps of that.
	file     string
	fileSize int
	dpiScale float64
	// reread makes the letters from a new version of the file. It is nil for a BMFont, which has several.
	reread lettersReader
}

type lettersReader func(c *vm.Call, name string, file []byte) *gfx.Font

func (r *rasterizer) ExtraBytes() int { return r.fileSize + r.letters.Bytes() }

// A fontCache has the typefaces that were used lately, so that a font that is made again and again finds
// its letters painted. The default one is DejaVu Sans, which is LÖVE's Vera Sans with more letters.
type fontCache struct {
	builtIn  *gfx.Typeface
	recent   []cachedTypeface
	standard *font
}

type cachedTypeface struct {
	file     []byte
	typeface *gfx.Typeface
}

func (m *module) typefaceOf(file []byte) (*gfx.Typeface, error) {
	const mostKept, largest = 16, 4 << 20
	cache := &m.fonts
	if i := slices.IndexFunc(cache.recent, func(t cachedTypeface) bool { return bytes.Equal(t.file, file) }); i >= 0 {
		return cache.recent[i].typeface, nil
	}
	typeface, err := gfx.ParseTypeface(file)
	if err == nil && len(file) <= largest {
		cache.recent = append(cache.recent[max(len(cache.recent)+1-mostKept, 0):], cachedTypeface{file, typeface})
	}
	return typeface, err
}

func (m *module) builtInTypeface() *gfx.Typeface {
	if m.fonts.builtIn == nil {
		m.fonts.builtIn, _ = gfx.ParseTypeface(dejavusans.TTF) // which the tests show cannot fail
	}
	return m.fonts.builtIn
}

const defaultFontSize = 12

// rasterizerArgs reads what newRasterizer takes: a size, or a file of either kind, and what follows that.
func (m *module) rasterizerArgs(c *vm.Call) *rasterizer {
	if _, isSize := vm.AsNumber(c.Arg(1)); isSize || c.Arg(1) == vm.Nil {
		return &rasterizer{letters: sizeArgs(c, 1)(m.builtInTypeface()), dpiScale: c.OptNumber(3, 1)}
	}
	name, file := m.FileArg(c, 1)
	if gfx.IsBMFont(file) {
		return m.described(c, name, file)
	}
	sized := sizeArgs(c, 2)
	read := func(c *vm.Call, name string, file []byte) *gfx.Font {
		typeface, err := m.typefaceOf(file)
		if err != nil {
			c.Errorf("Invalid font file: %s (%s)", name, err)
		}
		return sized(typeface)
	}
	return &rasterizer{letters: read(c, name, file), file: name, fileSize: len(file), dpiScale: c.OptNumber(4, 1), reread: read}
}

// sizeArgs reads a size and a hinting mode. Letters are laid out at a DPI scale of 1, whatever is asked for.
func sizeArgs(c *vm.Call, i int) func(*gfx.Typeface) *gfx.Font {
	size := c.OptInt(i, defaultFontSize)
	if size <= 0 || size > gfx.MostFontSize {
		c.Errorf("Invalid TrueType font size: %d", size)
	}
	hinted := c.Arg(i+1) == vm.Nil || nameArg(c, i+1, "TrueType font hinting mode", "normal", "light", "mono", "none") != "none"
	return func(typeface *gfx.Typeface) *gfx.Font { return gfx.NewFont(typeface, size, hinted) }
}

// described makes a BMFont. Its pages are the second argument, a list in that, or the files that it names.
func (m *module) described(c *vm.Call, name string, file []byte) *rasterizer {
	m.M.Spend(len(file))
	letters, err := gfx.NewBMFont(file, func(id int, page string) (*gfx.Picture, error) {
		given := vm.Nil
		if list, isList := vm.AsTable(c.Arg(2)); isList {
			given = list.GetInt(id + 1)
		} else if _, isSize := vm.AsNumber(c.Arg(2)); !isSize && id == 0 {
			given = c.Arg(2)
		}
		if given == vm.Nil {
			given = vm.String(path.Join(path.Dir(name), page))
		}
		picture, _, _ := m.pictureOf(c, 2, given)
		return picture, nil
	})
	if err != nil {
		c.Errorf("Invalid BMFont file %s: %s", name, err)
	}
	return &rasterizer{letters: letters, file: name, dpiScale: 1}
}

// imageRasterizerArgs reads an image, its letters and their spacing.
func (m *module) imageRasterizerArgs(c *vm.Call) *rasterizer {
	picture, name, _ := m.pictureOf(c, 1, c.Arg(1))
	glyphs, spacing := checkText(c, c.String(2)), c.OptInt(3, 0)
	cutOut := func(picture *gfx.Picture) *gfx.Font {
		m.Check(m.admit(picture.Width, picture.Height))
		letters, _ := gfx.NewImageFont(picture, glyphs, spacing) // LÖVE does without missing letters
		return letters
	}
	return &rasterizer{
		letters: cutOut(picture), file: name, dpiScale: c.OptNumber(4, 1),
		reread: func(c *vm.Call, name string, file []byte) *gfx.Font {
			return cutOut(m.decode(c, name, file).Snapshot())
		},
	}
}

func (m *module) openRasterizers() {
	m.types.rasterizer = core.NewType[*rasterizer](m.Game, "Rasterizer").Methods([]core.Method[*rasterizer]{
		getter("getHeight", func(r *rasterizer) float64 { return r.letters.Height() }),
		getter("getAscent", func(r *rasterizer) float64 { return r.letters.Ascent() }),
		getter("getDescent", func(r *rasterizer) float64 { return r.letters.Descent() }),
		getter("getAdvance", func(r *rasterizer) float64 { return r.letters.WidestAdvance() }),
		getter("getGlyphCount", func(r *rasterizer) int { return r.letters.LetterCount() }),
		getter("getLineHeight", func(r *rasterizer) float64 {
			const usual = 1.25
			if r.letters.IsOutline() {
				return math.Floor(r.letters.Height() * usual)
			}
			return r.letters.Height()
		}),
		{Name: "hasGlyphs", Call: func(c *vm.Call, r *rasterizer) int { return hasGlyphs(c, r.letters) }},
		{Name: "getGlyphData", Call: m.newGlyphData},
	})
	m.openGlyphData()
	maker := func(name string, read func(*vm.Call) *rasterizer) core.Function {
		return core.Function{Name: name, Call: func(c *vm.Call) int { return c.Return(m.types.rasterizer.New(read(c))) }}
	}
	m.Module("font").Add([]core.Function{
		maker("newRasterizer", m.rasterizerArgs), maker("newTrueTypeRasterizer", m.rasterizerArgs),
		maker("newBMFontRasterizer", m.rasterizerArgs), maker("newImageRasterizer", m.imageRasterizerArgs),
		{Name: "newGlyphData", Call: func(c *vm.Call) int { return m.newGlyphData(c, core.Arg[*rasterizer](c, 1, "Rasterizer")) }},
	})
}
