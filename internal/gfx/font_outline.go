package gfx

import "math"

// A sizedFace is a typeface at a size.
type sizedFace struct {
	*Typeface
	size float64
	// round gives whole pixels. It is nil for a font whose measures are not rounded.
	round  func(float64) float64
	hinted bool
}

// NewFont returns a typeface at a whole size from 1 to MostFontSize. As in LÖVE, the widths of letters are
// rounded to the nearest pixel if it is hinted, and down if not.
func NewFont(t *Typeface, size int, hinted bool) *Font {
	face := sizedFace{t, float64(size), math.Floor, hinted}
	if hinted {
		face.round = roundHalfUp
	}
	return &Font{
		face: face, size: face.size, LineHeight: 1,
		ascent: math.Ceil(face.scaled(t.ascent)), descent: math.Floor(face.scaled(t.descent)), height: roundHalfUp(face.scaled(t.height)),
	}
}

// Revise gives a font from [NewFont] another typeface, or with nil the same, and has it look its letters up
// again, since those of its fallbacks may have changed.
func (f *Font) Revise(t *Typeface) {
	if face, ok := f.face.(sizedFace); ok && t != nil {
		fresh := NewFont(t, int(f.size), face.hinted)
		f.face, f.ascent, f.descent, f.height = fresh.face, fresh.ascent, fresh.descent, fresh.height
	}
	f.SetFallbacks(f.fallbacks)
}

// Scalable returns the typeface's one font whose size is 1 and whose measures are not rounded. A painter
// stretches it to any size.
func (t *Typeface) Scalable() *Font {
	if t.scalable == nil {
		t.scalable = &Font{
			face: sizedFace{Typeface: t, size: 1}, size: 1, scalable: true, LineHeight: 1,
			ascent: t.ascent / t.em, descent: t.descent / t.em, height: t.height / t.em,
		}
	}
	return t.scalable
}

func roundHalfUp(x float64) float64 { return math.Floor(float64(x) + 0.5) }

// scaled turns the file's units into pixels. Like FreeType, it keeps 64ths of a pixel.
func (f sizedFace) scaled(units float64) float64 { return math.Round(units*f.size*64/f.em) / 64 }

func (f sizedFace) find(r rune) (int, bool) {
	index := f.index(r)
	return int(index), index != 0
}

func (f sizedFace) advance(index int) float64 {
	units := f.Typeface.advance(glyphIndex(index))
	if f.round == nil {
		return units / f.em
	}
	return f.round(f.scaled(units))
}

func (f sizedFace) kerning(left, right int) float64 {
	const fullFrom = 25 // FreeType lessens the kerning of smaller text
	if len(f.pairs) == 0 {
		return 0
	}
	units := f.Typeface.kerning(glyphIndex(left), glyphIndex(right))
	if f.round == nil {
		return units / f.em
	}
	return roundHalfUp(math.Round(f.scaled(units)*64*min(f.size, fullFrom)/fullFrom) / 64)
}

func (f sizedFace) glyph(index int, factor float64, phase int) Glyph {
	return f.Typeface.glyph(glyphIndex(index), f.size*factor, phase, f.hinted)
}
