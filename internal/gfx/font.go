package gfx

import (
	"encoding/binary"
	"unicode/utf8"
)

// MostFontSize is the largest size that a font may have, in pixels to the em.
const MostFontSize = 2048

// A Font is a typeface at a size, or letters cut from an image. Its measures are whole pixels, as LÖVE's are.
type Font struct {
	// Sampling says how the letters are stretched. With Smooth, those of a typeface are not: they are
	// painted at the size at which they show.
	Sampling
	// LineHeight multiplies the distance from one line to the next.
	LineHeight float64
	// Holder is the object that stands for the font in scripts.
	Holder Owner

	face                          face
	size, ascent, descent, height float64
	// scalable is set for a font from [Typeface.Scalable].
	scalable  bool
	fallbacks []*Font
	// ascii and others have the letters that have been looked up.
	ascii  [utf8.RuneSelf]letter
	others map[rune]letter
}

// A face gives a font's own letters, by indices of its choosing.
type face interface {
	// find returns a letter's index, or else false and the index of what stands for missing letters.
	find(r rune) (index int, found bool)
	advance(index int) float64
	kerning(left, right int) float64
	// glyph returns a letter's image, enlarged by a factor and moved by a phase if the face can do that.
	glyph(index int, factor float64, phase int) Glyph
	checksum() uint32
}

// A letter says which font draws a character, and how far it moves the pen.
type letter struct {
	font    *Font
	index   int
	advance float64
	blank   bool
}

// Size returns the pixels to the em, or the height of an image font.
func (f *Font) Size() float64 { return f.size }

// Height returns the height of a line, without LineHeight.
func (f *Font) Height() float64 { return f.height }

// Ascent returns how far letters reach above the baseline. It is 0 for an image font.
func (f *Font) Ascent() float64 { return f.ascent }

// Descent returns how far letters reach below the baseline, as a negative number.
func (f *Font) Descent() float64 { return f.descent }

// IsOutline reports whether the font is made from a typeface, and not from an image.
func (f *Font) IsOutline() bool {
	_, ok := f.face.(sizedFace)
	return ok
}

// Baseline returns how far below the top of a line the pen is.
func (f *Font) Baseline() float64 {
	const usualHeight = 1.25
	switch {
	case !f.IsOutline():
		return 0
	case f.ascent == 0:
		return roundHalfUp(f.height / usualHeight)
	}
	return f.ascent
}

// LetterCount returns how many glyphs the font has of its own.
func (f *Font) LetterCount() int {
	if face, ok := f.face.(sizedFace); ok {
		return face.GlyphCount()
	}
	return len(f.face.(*imageFace).glyphs) - 1
}

// WidestAdvance returns the most that a letter of a typeface moves the pen. It is 0 for an image font.
func (f *Font) WidestAdvance() float64 {
	const place = 10
	if face, ok := f.face.(sizedFace); ok {
		if header := face.table("hhea"); len(header) >= place+2 {
			return roundHalfUp(face.scaled(float64(binary.BigEndian.Uint16(header[place:]))))
		}
	}
	return 0
}

// Clone returns a font with the same letters, and settings of its own.
func (f *Font) Clone() *Font {
	return &Font{face: f.face, size: f.size, ascent: f.ascent, descent: f.descent, height: f.height, LineHeight: 1}
}

// Bytes estimates the memory that the font takes, with its letters painted and without its typeface.
func (f *Font) Bytes() int {
	const letters, own = 96, 5000
	if image, ok := f.face.(*imageFace); ok {
		return own + image.bytes
	}
	return own + letters*int(min(f.size, 256)*min(f.size, 256))
}

// SetFallbacks names the fonts that are tried in turn for a letter that this one lacks.
func (f *Font) SetFallbacks(fonts []*Font) {
	f.fallbacks, f.others = fonts, nil
	clear(f.ascii[:])
}

// Has reports whether the font or a fallback has a letter.
func (f *Font) Has(r rune) bool {
	_, found := f.letter(r).font.face.find(r)
	return found
}

func (f *Font) letter(r rune) letter {
	if r >= 0 && r < utf8.RuneSelf {
		if f.ascii[r].font == nil {
			f.ascii[r] = f.lookUp(r)
		}
		return f.ascii[r]
	}
	l, known := f.others[r]
	if !known {
		const mostKept = 1 << 13
		if f.others == nil || len(f.others) > mostKept {
			f.others = map[rune]letter{}
		}
		l = f.lookUp(r)
		f.others[r] = l
	}
	return l
}

func (f *Font) lookUp(r rune) letter {
	const spacesInATab = 4
	index, found := f.face.find(r)
	switch {
	case r == '\r':
		return letter{font: f, blank: true}
	case r == '\t' && !found:
		return letter{font: f, advance: spacesInATab * f.letter(' ').advance, blank: true}
	}
	for i := 0; !found && i < len(f.fallbacks); i++ {
		if index, found := f.fallbacks[i].face.find(r); found {
			return letter{font: f.fallbacks[i], index: index, advance: f.fallbacks[i].face.advance(index)}
		}
	}
	return letter{font: f, index: index, advance: f.face.advance(index)}
}

// Glyph returns a letter's image at the font's own size, and how far it moves the pen.
func (f *Font) Glyph(r rune) (glyph Glyph, advance float64) {
	l := f.letter(r)
	if !l.blank {
		glyph = l.font.face.glyph(l.index, 1, 0)
	}
	return glyph, l.advance
}

// Kerning returns what is added to the distance between two letters.
func (f *Font) Kerning(left, right rune) float64 { return kerning(f.letter(left), f.letter(right)) }

func kerning(left, right letter) float64 {
	if left.font != right.font || left.blank || right.blank {
		return 0
	}
	return left.font.face.kerning(left.index, right.index)
}
