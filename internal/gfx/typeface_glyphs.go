package gfx

import (
	"image"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"sandbox/internal/geom"
)

// A Glyph is the image of a letter.
type Glyph struct {
	// Picture is nil for a letter that shows nothing.
	Picture *Picture
	Part    geom.Rect
	// Offset leads to the part's top left from the pen, which is on the baseline.
	Offset geom.Point
}

// phases is how many places within a pixel a glyph may start at.
const phases = 4

type glyphKey struct {
	index  sfnt.GlyphIndex
	size   fixed.Int26_6
	phase  int
	hinted bool
}

// A glyphCache has the glyphs that have been painted lately. Only the readers of lists fill it.
type glyphCache struct {
	byKey map[glyphKey]Glyph
	bytes int
}

// glyph returns a glyph at a size in pixels to the em, moved right by so many phases.
func (t *Typeface) glyph(index sfnt.GlyphIndex, size float64, phase int, hinted bool) Glyph {
	const mostBytes, overhead = 32 << 20, 200
	key, cache := glyphKey{index, fixed.Int26_6(math.Round(size * 64)), phase, hinted}, &t.glyphs
	glyph, known := cache.byKey[key]
	if !known {
		if cache.byKey == nil || cache.bytes > mostBytes {
			*cache = glyphCache{byKey: map[glyphKey]Glyph{}}
		}
		glyph = t.paint(key)
		cache.byKey[key], cache.bytes = glyph, cache.bytes+overhead+4*int(glyph.Part.W*glyph.Part.H)
	}
	return glyph
}

// paint gives a glyph in white, with an empty pixel all round for filters to fade into.
func (t *Typeface) paint(key glyphKey) Glyph {
	const longestSide = 4096
	var levels []level
	if key.hinted {
		levels = t.levelsAt(key.size)
	}
	outline, err := t.font.LoadGlyph(&t.buffer, key.index, key.size, nil)
	if err != nil || len(outline) == 0 {
		return Glyph{}
	}
	fitToLevels(outline, levels)
	shift := fixed.Int26_6(64 * key.phase / phases)
	bounds := outline.Bounds().Add(fixed.Point26_6{X: shift})
	area := image.Rect(bounds.Min.X.Floor(), bounds.Min.Y.Floor(), bounds.Max.X.Ceil(), bounds.Max.Y.Ceil()).Inset(-1)
	if area.Dx() > longestSide || area.Dy() > longestSide {
		return Glyph{}
	}
	path := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, segment := range outline {
		var x, y [3]float32
		for i, point := range segment.Args {
			x[i], y[i] = float32(point.X+shift-fixed.I(area.Min.X))/64, float32(point.Y-fixed.I(area.Min.Y))/64
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path.ClosePath()
			path.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			path.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	path.ClosePath()
	coverage := image.NewAlpha(path.Bounds())
	path.Draw(coverage, coverage.Rect, image.Opaque, image.Point{})
	picture := blankPicture(area.Dx(), area.Dy(), true)
	for i, alpha := range coverage.Pix {
		*(*[4]byte)(picture.Pixels[4*i:]) = [4]byte{255, 255, 255, alpha}
	}
	return Glyph{picture, geom.Rect{W: float64(area.Dx()), H: float64(area.Dy())}, geom.Point{X: float64(area.Min.X), Y: float64(area.Min.Y)}}
}
