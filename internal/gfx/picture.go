package gfx

import (
	"image"
	"slices"
)

// A Picture is a decoded image. It never changes, so a backend may keep a copy for as long as the
// Picture exists.
type Picture struct {
	Width, Height int
	// Pixels has R, G, B and A bytes, row by row from the top, with no padding. They are premultiplied,
	// except in a picture that a script has made, for which IsStraight is true.
	Pixels []byte

	straight bool
}

// IsStraight reports whether the pixels are not premultiplied by their alpha.
func (p *Picture) IsStraight() bool { return p.straight }

// At returns the pixel at a place in the picture, as it is stored.
func (p *Picture) At(x, y int) Color { return colorOf(p.Pixels[4*(y*p.Width+x):]) }

// Image returns the picture as package image has them. The two share their pixels.
func (p *Picture) Image() image.Image {
	bounds := image.Rect(0, 0, p.Width, p.Height)
	if p.straight {
		return &image.NRGBA{Pix: p.Pixels, Stride: 4 * p.Width, Rect: bounds}
	}
	return &image.RGBA{Pix: p.Pixels, Stride: 4 * p.Width, Rect: bounds}
}

func blankPicture(width, height int, straight bool) *Picture {
	return &Picture{Width: width, Height: height, Pixels: make([]byte, 4*width*height), straight: straight}
}

func (p *Picture) clone() *Picture {
	c := *p
	c.Pixels = slices.Clone(p.Pixels)
	return &c
}

// Pixels is an image that scripts read and change, and is not premultiplied. It copies itself when it is
// changed after a snapshot, so snapshots are free.
type Pixels struct {
	picture *Picture
	// shared is set while a snapshot has the picture.
	shared bool
	// isCopy is set once a change has left an earlier picture to a snapshot. targets has the first few
	// canvases that the present picture has been drawn on since.
	isCopy  bool
	targets []*Texture
}

// NewPixels returns transparent black pixels.
func NewPixels(width, height int) *Pixels { return &Pixels{picture: blankPicture(width, height, true)} }

// PixelsOf returns pixels that start as a picture's.
func PixelsOf(picture *Picture) *Pixels {
	if picture.straight {
		return &Pixels{picture: picture, shared: true}
	}
	picture = picture.clone()
	picture.straight = true
	for pixel := range slices.Chunk(picture.Pixels, 4) {
		if pixel[3] != 255 {
			*(*[4]byte)(pixel) = colorOf(pixel).Straight().bytes()
		}
	}
	return &Pixels{picture: picture}
}

// Size returns the width and the height.
func (p *Pixels) Size() (width, height int) { return p.picture.Width, p.picture.Height }

// Has reports whether there is a pixel at that place.
func (p *Pixels) Has(x, y int) bool {
	return x >= 0 && y >= 0 && x < p.picture.Width && y < p.picture.Height
}

// At returns a pixel that the image has.
func (p *Pixels) At(x, y int) Color { return p.picture.At(x, y) }

// Set changes a pixel that the image has.
func (p *Pixels) Set(x, y int, c Color) {
	*(*[4]byte)(p.Writable()[4*(y*p.picture.Width+x):]) = c.bytes()
}

// Bytes returns the pixels' bytes, which must not be changed.
func (p *Pixels) Bytes() []byte { return p.picture.Pixels }

// Writable returns the pixels' bytes, which may be changed until the next snapshot.
func (p *Pixels) Writable() []byte {
	if p.shared {
		*p = Pixels{picture: p.picture.clone(), isCopy: true}
	}
	return p.picture.Pixels
}

// noteDrawnOn returns the memory that a canvas's history takes on by drawing the pixels. An image that is
// changed between drawings leaves a picture with each.
func (p *Pixels) noteDrawnOn(target *Texture) (bytes int) {
	const mostTargets = 8
	if !p.isCopy || len(p.targets) == mostTargets || slices.Contains(p.targets, target) {
		return 0
	}
	p.targets = append(p.targets, target)
	return len(p.picture.Pixels)
}

// IsShared reports whether the next change will copy the pixels.
func (p *Pixels) IsShared() bool { return p.shared }

// Snapshot returns the pixels as they are at this moment.
func (p *Pixels) Snapshot() *Picture {
	p.shared = true
	return p.picture
}

// Paste copies a part of other pixels, with its top left at a place. What falls outside either is left out.
func (p *Pixels) Paste(from *Pixels, part image.Rectangle, to image.Point) {
	if from == p {
		from = PixelsOf(p.Snapshot())
	}
	source, shift := from.picture, to.Sub(part.Min)
	part = part.Intersect(source.Image().Bounds()).Intersect(p.picture.Image().Bounds().Sub(shift))
	for y := part.Min.Y; y < part.Max.Y; y++ {
		row := source.Pixels[4*(y*source.Width+part.Min.X):][:4*part.Dx()]
		copy(p.Writable()[4*((y+shift.Y)*p.picture.Width+part.Min.X+shift.X):], row)
	}
}
