package assets

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"

	"sandbox/internal/gfx"
)

// An Image is the content of an image file.
type Image struct{ *gfx.Picture }

// Bytes returns the size of the pixels.
func (i Image) Bytes() int { return len(i.Pixels) }

func decodePNG(s *Source) (Content, error) {
	return decodeImage(s, "PNG", png.DecodeConfig, png.Decode)
}

func decodeJPEG(s *Source) (Content, error) {
	return decodeImage(s, "JPEG", jpeg.DecodeConfig, jpeg.Decode)
}

// decodeImage decodes by a format of the standard library, once the size is known to be within the limit.
func decodeImage(s *Source, format string, measure func(io.Reader) (image.Config, error), decode func(io.Reader) (image.Image, error)) (Content, error) {
	size, err := measure(s.Reader())
	if err != nil {
		return nil, damaged(format, err)
	}
	if most := s.Limits.ImageSide; max(size.Width, size.Height) > most {
		return nil, fmt.Errorf("the image is %d by %d, more than %d pixels a side (limits.image_size)", size.Width, size.Height, most)
	}
	if size.Width == 0 || size.Height == 0 {
		return nil, errors.New("the image has no pixels")
	}
	decoded, err := decode(s.Reader())
	if err != nil {
		return nil, damaged(format, err)
	}
	return Image{&gfx.Picture{Width: size.Width, Height: size.Height, Pixels: premultiplied(decoded).Pix}}, nil
}

func premultiplied(decoded image.Image) *image.RGBA {
	var rgba *image.RGBA
	switch decoded := decoded.(type) {
	case *image.RGBA:
		return decoded
	case *image.NRGBA: // in place, so that a large image is not in memory twice
		rgba = &image.RGBA{Pix: decoded.Pix, Stride: decoded.Stride, Rect: decoded.Rect}
	default:
		rgba = image.NewRGBA(decoded.Bounds())
	}
	draw.Draw(rgba, rgba.Rect, decoded, rgba.Rect.Min, draw.Src)
	return rgba
}

func damaged(format string, err error) error {
	// The decoders have their own words for pixels that stop early.
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) || errors.Is(err, jpeg.FormatError("short Huffman data")) ||
		errors.Is(err, png.FormatError("not enough pixel data")) || errors.Is(err, png.FormatError(io.ErrUnexpectedEOF.Error())) {
		return fmt.Errorf("the %s file is truncated", format)
	}
	return fmt.Errorf("not a valid %s file (%w)", format, err)
}
