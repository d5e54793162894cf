package paint

import (
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"sandbox/internal/lean"
)

// A Face is one of the Go fonts.
type Face uint8

// The faces.
const (
	Mono Face = iota
	MonoBold
	faces
)

// MonoAdvance is the width of a character of Mono or MonoBold, as a share of the size.
const MonoAdvance = 1229.0 / 2048

// A Font is a face at a size.
type Font struct {
	Face Face
	Size float32
}

// fonts draws the tools' text a letter at a time. Ebitengine's own package for text would shape it too, which
// these fonts do not need, at the cost of a megabyte in every game for the web.
type fonts struct {
	files [faces]*opentype.Font
	sized map[Font]*sizedFont
}

type sizedFont struct {
	font.Face
	glyphs map[glyphKey]glyph
}

type glyphKey struct {
	letter rune
	// phase is where in a pixel the letter starts.
	phase fixed.Int26_6
}

type glyph struct {
	// image is nil for a letter that shows nothing.
	image *ebiten.Image
	// offset leads to its top left from the pen, which is on the baseline.
	offset image.Point
}

func loadFonts() (f fonts, err error) {
	f.sized = map[Font]*sizedFont{}
	bold := gomono.TTF
	if !lean.Build { // which would have it for one heading
		bold = gomonobold.TTF
	}
	for face, file := range [faces][]byte{gomono.TTF, bold} {
		if f.files[face], err = opentype.Parse(file); err != nil {
			return f, err
		}
	}
	return f, nil
}

// draw makes the glyphs at the size at which they show, so that they are sharp on any screen.
func (f *fonts) draw(target *ebiten.Image, l label, view Matrix, tint ebiten.ColorScale) {
	const phases = 4
	to := l.at.Then(view)
	size := l.font.Size * to.scale()
	sized := f.at(Font{l.font.Face, size})
	x, baseline := round(to.X), round(to.Y)+float32(sized.Metrics().Ascent.Round())
	for _, letter := range l.text {
		pen := fixed.Int26_6(round(x*phases)) * (64 / phases)
		if g := sized.glyph(glyphKey{letter, pen % 64}); g.image != nil {
			options := ebiten.DrawImageOptions{ColorScale: tint}
			options.GeoM.Translate(float64(int(pen/64)+g.offset.X), float64(baseline)+float64(g.offset.Y))
			target.DrawImage(g.image, &options)
		}
		x += size * MonoAdvance
	}
}

func (f *fonts) at(size Font) *sizedFont {
	if f.sized[size] == nil {
		face, _ := opentype.NewFace(f.files[size.Face], &opentype.FaceOptions{Size: float64(size.Size), DPI: 72}) // it never fails
		f.sized[size] = &sizedFont{face, map[glyphKey]glyph{}}
	}
	return f.sized[size]
}

func (s *sizedFont) glyph(key glyphKey) glyph {
	g, isKnown := s.glyphs[key]
	if isKnown {
		return g
	}
	if area, mask, from, _, _ := s.Glyph(fixed.Point26_6{X: key.phase}, key.letter); !area.Empty() {
		pixels := image.NewRGBA(image.Rectangle{Max: area.Size()})
		draw.Draw(pixels, pixels.Rect, mask, from, draw.Src)
		g = glyph{ebiten.NewImageFromImage(pixels), area.Min}
	}
	const mostKept = 4096 // a script may print any letters
	if len(s.glyphs) == mostKept {
		clear(s.glyphs)
	}
	s.glyphs[key] = g
	return g
}
