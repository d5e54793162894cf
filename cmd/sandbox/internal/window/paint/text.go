package paint

import (
	"bytes"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
)

// A Face is one of the Go fonts.
type Face uint8

// The faces.
const (
	Regular Face = iota
	Mono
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

type fonts [faces]*text.GoTextFaceSource

func loadFonts() (f fonts, err error) {
	for face, file := range [faces][]byte{goregular.TTF, gomono.TTF, gomonobold.TTF} {
		if f[face], err = text.NewGoTextFaceSource(bytes.NewReader(file)); err != nil {
			return f, err
		}
	}
	return f, nil
}

// draw makes the glyphs at the size at which they show, so that they are sharp on any screen.
func (f *fonts) draw(target *ebiten.Image, l label, view Matrix, tint ebiten.ColorScale) {
	// Sizes come in steps, or text that grows smoothly would fill the glyph cache.
	const stepsPerPixel, fineUpTo, largest = 4, 32, 256
	to := l.at.Then(view)
	size := l.font.Size * to.scale()
	if isLegible := size >= 1 && size < math.MaxFloat32; !isLegible {
		return
	}
	if size <= fineUpTo {
		size = round(size*stepsPerPixel) / stepsPerPixel
	} else {
		size = min(round(size), largest)
	}
	magnified := size / l.font.Size
	to = Scaled(1/magnified, 0, 0).Then(to)
	face := &text.GoTextFace{Source: f[l.font.Face], Size: float64(size)}
	if to.isUpright() {
		to.X, to.Y = round(to.X), round(to.Y)
	}
	var options text.DrawOptions
	options.GeoM, options.ColorScale, options.Filter = to.geoM(), tint, ebiten.FilterLinear
	text.Draw(target, l.text, face, &options)
}
