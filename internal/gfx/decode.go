package gfx

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/jpeg" // for image.Decode
	_ "image/png"

	_ "golang.org/x/image/bmp"
)

// DecodePixels reads a PNG, JPEG, BMP or TGA file, whatever its name. It asks admit whether there is room
// for an image of that size first. Transparent pixels keep their colours.
func DecodePixels(file []byte, admit func(width, height int) error) (*Pixels, error) {
	size, format, err := image.DecodeConfig(bytes.NewReader(file))
	if errors.Is(err, image.ErrFormat) {
		return decodeTGA(file, admit) // which has no signature
	}
	if err == nil && (size.Width < 1 || size.Height < 1) {
		err = errors.New("it has no pixels")
	}
	var decoded image.Image
	if err == nil {
		if err := admit(size.Width, size.Height); err != nil {
			return nil, err
		}
		decoded, _, err = image.Decode(bytes.NewReader(file))
	}
	if err != nil {
		return nil, fmt.Errorf("not a valid %s file (%w)", format, err)
	}
	return &Pixels{picture: &Picture{Width: size.Width, Height: size.Height, Pixels: straightBytes(decoded), straight: true}}, nil
}

// straightBytes does not leave images with transparency to package draw, which would premultiply on the way.
func straightBytes(decoded image.Image) []byte {
	switch decoded := decoded.(type) {
	case *image.NRGBA:
		return decoded.Pix
	case *image.NRGBA64:
		pixels := make([]byte, len(decoded.Pix)/2)
		for i := range pixels {
			pixels[i] = decoded.Pix[2*i]
		}
		return pixels
	case *image.Paletted:
		var palette [256][4]byte
		for i, entry := range decoded.Palette {
			c := color.NRGBAModel.Convert(entry).(color.NRGBA)
			palette[i] = [4]byte{c.R, c.G, c.B, c.A}
		}
		pixels := make([]byte, 0, 4*len(decoded.Pix))
		for _, index := range decoded.Pix {
			pixels = append(pixels, palette[index][:]...)
		}
		return pixels
	}
	opaque := image.NewRGBA(decoded.Bounds())
	draw.Draw(opaque, opaque.Rect, decoded, opaque.Rect.Min, draw.Src)
	return opaque.Pix
}
