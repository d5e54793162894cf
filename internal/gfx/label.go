package gfx

import (
	"math"

	"sandbox/internal/geom"
)

// A Label is a line of text in a list. Its letters are painted only when the list is drawn.
type Label struct {
	Font *Font
	Line string
	// At leads to the target from the font's pixels, which start at the line's top left.
	At       geom.Transform
	Width    float64
	Sampling Sampling
}

// Bounds returns the least rectangle around the line, in the target's units.
func (l *Label) Bounds() geom.Rect { return l.At.Bounds(geom.Rect{W: l.Width, H: l.Font.height}) }

// Glyphs gives a quad for each letter that shows, in pixels. View leads to those from the target's units.
func (l *Label) Glyphs(view geom.Transform, color Color, draw func(*Source, *PlacedQuad)) {
	font, to, sampling := l.Font, view.After(l.At), l.Sampling
	// A glyph is painted factor times the size of the font. A pixel of the font is stretch of the glyph's.
	factor, stretch := 1.0, 1.0
	if sampling.Mag == Smooth && font.IsOutline() {
		var legible bool
		if factor, stretch, legible = sharpSize(font.size, to.Magnification()); !legible {
			return
		}
		if to, sampling.Min, sampling.Mag = to.Scale(1/stretch, 1/stretch), Linear, Linear; to.IsUpright() {
			to.X, to.Y = RoundToPixel(to.X), RoundToPixel(to.Y)
		}
	}
	pen, source := textPen{font: font}, Source{Sampling: sampling}
	var quad PlacedQuad
	for _, r := range l.Line {
		x := math.Round(pen.pass(r) * stretch * phases)
		if r == '\r' || pen.last.blank {
			continue
		}
		own, left := pen.last.font, math.Floor(x/phases)
		glyph := own.face.glyph(pen.last.index, factor, int(x-float64(left*phases)))
		if glyph.Picture == nil {
			continue
		}
		baseline := font.Baseline()
		if own.IsOutline() != font.IsOutline() {
			baseline = own.Baseline()
		}
		at := to.Translate(left, math.Round(baseline*stretch))
		if !own.IsOutline() {
			at = at.Scale(stretch, stretch)
		}
		at = at.Translate(glyph.Offset.X, glyph.Offset.Y)
		source.Picture = glyph.Picture
		quad.place(&glyph.Part, &at, color)
		draw(&source, &quad)
	}
}

const largestSharpSize = 256

// sharpSize says how to paint a font that shows magnified. Sizes come in steps, or text that grows
// smoothly would fill the cache, and very large letters are stretched.
func sharpSize(size, magnification float64) (factor, stretch float64, legible bool) {
	const stepsPerPixel, fineUpTo = 4, 32
	pixels := size * magnification
	switch {
	case !(pixels >= 1 && pixels < math.MaxFloat32):
		return 0, 0, false
	case pixels <= fineUpTo:
		return math.Round(pixels*stepsPerPixel) / stepsPerPixel / size, magnification, true
	case pixels <= largestSharpSize:
		return math.Round(pixels) / size, magnification, true
	}
	return largestSharpSize / size, largestSharpSize / size, true
}

// RoundToPixel does not split at a half, where edges often fall, and a rounding error would decide.
func RoundToPixel(x float64) float64 { return math.Floor(x + 0.5137) }
