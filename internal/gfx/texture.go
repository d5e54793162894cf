package gfx

import "errors"

// A Texture is an image with a filter and a wrap of its own. It is either pixels or a canvas, which is
// drawn on and keeps what it is given.
type Texture struct {
	Sampling
	// Holder is the object that stands for the texture in scripts.
	Holder Owner

	width, height int
	pixels        *Pixels
	released      bool

	// The rest is for a canvas. Its top layer is nil while it is blank.
	top      *Layer
	straight bool
	// credit is how many pixels may be painted to shorten its history.
	credit int
}

// NewImage returns a texture that shows pixels, with whatever changes are made to them.
func NewImage(pixels *Pixels, sampling Sampling) *Texture {
	width, height := pixels.Size()
	return &Texture{Sampling: sampling, width: width, height: height, pixels: pixels}
}

// NewCanvas returns a transparent canvas. What is drawn on one ends up premultiplied. If straight is
// set it is drawn as if it were not, as in LÖVE, where the game picks the blend mode that suits.
func NewCanvas(width, height int, sampling Sampling, straight bool) *Texture {
	return &Texture{Sampling: sampling, width: width, height: height, straight: straight, credit: mostCredit}
}

// Size returns the width and the height in pixels.
func (t *Texture) Size() (width, height int) { return t.width, t.height }

// Pixels returns an image's pixels, or nil for a canvas.
func (t *Texture) Pixels() *Pixels { return t.pixels }

// IsCanvas reports whether the texture can be drawn on.
func (t *Texture) IsCanvas() bool { return t.pixels == nil }

// Bytes returns the memory that the texture takes with a window, and so counts for without one.
func (t *Texture) Bytes() int {
	bytes := 4 * t.width * t.height
	if t.top != nil {
		bytes += t.top.weight()
	}
	return bytes
}

// Release says that nothing will use the texture again, so that the window can free its copy.
func (t *Texture) Release() { t.released, t.top, t.Holder = true, nil, nil }

// IsReleased reports whether Release has been called.
func (t *Texture) IsReleased() bool { return t.released }

func (t *Texture) source(p *Painter) Source {
	if t.pixels != nil {
		if p.target != nil {
			p.list.pictures += t.pixels.noteDrawnOn(p.target)
		}
		return Source{Texture: t, Picture: t.pixels.Snapshot(), Sampling: t.Sampling}
	}
	if t.top != nil && p.target != nil && t.top.depth > deepestHistory {
		t.shortenHistory()
	}
	return Source{Texture: t, Layer: t.top, Sampling: t.Sampling}
}

// MostToRead is the highest cost of a canvas that can be read.
const MostToRead = 200 << 20

// ErrTooMuchToRead is the error for a canvas whose pixels would take many seconds to work out.
var ErrTooMuchToRead = errors.New("too much has been drawn on the canvas since it was last cleared or read to work out its pixels")

// ReadCost estimates how many pixels [Texture.Read] would paint.
func (t *Texture) ReadCost() int {
	if t.top == nil {
		return 0
	}
	return t.top.cost()
}

// Read returns the texture's pixels as they are at this moment.
func (t *Texture) Read() (*Picture, error) {
	switch {
	case t.pixels != nil:
		return t.pixels.Snapshot(), nil
	case t.ReadCost() > MostToRead:
		return nil, ErrTooMuchToRead
	case t.top == nil:
		t.top = &Layer{canvas: t, sealed: true}
	}
	t.top.flatten()
	return t.top.flat, nil
}
