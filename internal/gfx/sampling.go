package gfx

import "math"

// A Filter says how an image is enlarged or shrunk.
type Filter uint8

// The filters.
const (
	// Smooth keeps enlarged pixels square but evenly sized, and averages shrunken ones.
	Smooth Filter = iota
	// Linear fades from each pixel to the next.
	Linear
	// Nearest takes one pixel of the image for each of the target's.
	Nearest
)

// FilterNames returns what scripts call the filters, in their order.
func FilterNames() []string { return []string{"smooth", "linear", "nearest"} }

// A Wrap says what lies beyond an image's edge.
type Wrap uint8

// The wraps.
const (
	Clamp Wrap = iota
	Repeat
	MirroredRepeat
	// ClampZero has nothing there.
	ClampZero
)

// WrapNames returns what scripts call the wraps, in their order.
func WrapNames() []string { return []string{"clamp", "repeat", "mirroredrepeat", "clampzero"} }

// Sampling says how an image is read.
type Sampling struct {
	// Min is the filter where the image is shrunk, and Mag where it is not.
	Min, Mag     Filter
	WrapX, WrapY Wrap
}

// FilterFor returns the filter for drawing so many pixels of an image on so many of the target.
func (s Sampling) FilterFor(imageArea, targetArea float32) Filter {
	const roundingError = 1.001
	if imageArea > targetArea*roundingError {
		return s.Min
	}
	return s.Mag
}

// A Source is an image as it was at the moment when it was drawn. The zero Source is plain white.
type Source struct {
	// Texture is nil for a bare picture.
	Texture *Texture
	// Picture is nil for a canvas, which has a Layer unless it is blank.
	Picture *Picture
	Layer   *Layer
	Sampling
}

// IsPlain reports whether there is no image.
func (s *Source) IsPlain() bool { return s.Picture == nil && s.Texture == nil }

// Size returns the image's size in pixels.
func (s *Source) Size() (width, height int) {
	switch {
	case s.Picture != nil:
		return s.Picture.Width, s.Picture.Height
	case s.Texture != nil:
		return s.Texture.Size()
	}
	return 1, 1
}

// IsStraight reports whether the image's colours count as not premultiplied.
func (s *Source) IsStraight() bool {
	if s.Picture != nil {
		return s.Picture.straight
	}
	return s.Texture != nil && s.Texture.straight
}

// Region returns the pixels that may be read to draw a part of the image, and how to read them. A part
// inside the image is cut off from its neighbours, so that they cannot bleed into it.
func (s *Source) Region(part Area) (Area, Sampling) {
	const roundingError = 1.0 / 512
	width, height := s.Size()
	left, top := math.Floor(float64(part.X)+roundingError), math.Floor(float64(part.Y)+roundingError)
	right, bottom := math.Ceil(float64(part.X+part.W)-roundingError), math.Ceil(float64(part.Y+part.H)-roundingError)
	region, sampling := Area{W: float32(width), H: float32(height)}, s.Sampling
	if left >= 0 && right <= float64(width) && right > left {
		region.X, region.W, sampling.WrapX = float32(left), float32(right-left), Clamp
	}
	if top >= 0 && bottom <= float64(height) && bottom > top {
		region.Y, region.H, sampling.WrapY = float32(top), float32(bottom-top), Clamp
	}
	return region, sampling
}

// A Sheet is something whose parts can be drawn: a [*Picture] or a [*Texture].
type Sheet interface {
	// Size returns the width and the height in pixels.
	Size() (width, height int)
	source(p *Painter) Source
}

// Size returns the width and the height in pixels.
func (p *Picture) Size() (width, height int) { return p.Width, p.Height }

func (p *Picture) source(painter *Painter) Source {
	return Source{Picture: p, Sampling: painter.DefaultSampling}
}
